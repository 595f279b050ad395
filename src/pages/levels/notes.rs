//! What must be said beside the grid.

use super::inputs::Levels;
use super::level::is_absolute;
use metrics::Group;
use metrics::levels::first_out_of_order;
use words::{print, sentences, t};

fn named(inputs: &Levels, is_wanted: impl Fn(Option<f64>) -> bool) -> Vec<String> {
    let ratios = inputs.ratios().into_iter().enumerate();
    ratios.filter(|&(_, ratio)| is_wanted(ratio)).map(|(level, _)| inputs.name(level)).collect()
}

/// Why some levels, or all, have no ratio.
pub fn missing_ratios(inputs: &Levels) -> Option<String> {
    let names = named(inputs, |ratio| ratio.is_none());
    let is_empty = |group| inputs.counts().is_some_and(|counts| counts.cut(0).people(group) == 0);
    let (count, list) = (names.len(), print::quoted_list(&names));
    (count > 0).then(|| match [Group::DISEASED, Group::HEALTHY].map(is_empty) {
        [true, true] => t!("levels-no-counts"),
        [is_diseased, is_healthy] if is_diseased || is_healthy => {
            t!("levels-empty-group", is_diseased = is_diseased)
        }
        _ if inputs.is_counted => t!("levels-empty-level", count = count, names = list),
        _ => t!("levels-no-ratio", names = list),
    })
}

/// Empty levels, zero cells and levels out of order.
pub fn cautions(inputs: &Levels) -> String {
    let absolute = named(inputs, |ratio| ratio.is_some_and(is_absolute));
    let zero_cells = (!absolute.is_empty()).then(|| match inputs.is_counted {
        true => t!("levels-zero-cells", names = print::quoted_list(&absolute)),
        false => t!("levels-given-certainty"),
    });
    let disorder = first_out_of_order(&inputs.ratios()).map(|levels| {
        let [first, second] = levels.map(|level| print::quoted(&inputs.name(level)));
        t!("levels-out-of-order", first = first, second = second)
    });
    sentences([missing_ratios(inputs), zero_cells, disorder].into_iter().flatten())
}

/// What the shading means, and whose thresholds it follows.
pub fn shading(inputs: &Levels) -> String {
    let [test, treat] = inputs.thresholds();
    let is_own = inputs.own_thresholds[0].is_some();
    sentences([
        test.map(|it| t!("levels-shaded-below", is_own = is_own, threshold = print::rate(it)))
            .unwrap_or_default(),
        treat.map(|it| t!("levels-shaded-from", threshold = print::rate(it))).unwrap_or_default(),
    ])
}

/// Where the ratios and their intervals come from.
pub fn method(inputs: &Levels) -> String {
    let Some(everyone) = inputs.counts().map(|counts| counts.cut(0)) else {
        return if inputs.source().is_some() { String::new() } else { t!("levels-no-intervals") };
    };
    t!("levels-method", ill = everyone.people(Group::DISEASED), well = everyone.people(Group::HEALTHY))
}

/// The source, for a saved figure.
pub fn credit(inputs: &Levels) -> String {
    inputs.source().map(|example| format!("{} {}.", example.caveat(), example.citation)).unwrap_or_default()
}
