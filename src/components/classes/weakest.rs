//! Which classes the averages hide.

use crate::state::classes::Classes;
use metrics::{Cell, Counts, Metric};
use words::{Hook, Text, estimates, print, t, text};

/// A class this far below the accuracy is one that the averages hide.
const HIDDEN_GAP: f64 = 0.1;

/// The classes that share the lowest value of a metric.
struct Lowest {
    metric: Metric,
    rate: f64,
    /// Each with its table against the rest.
    classes: Vec<(usize, Counts)>,
}

impl Lowest {
    fn of(inputs: &Classes, metric: Metric) -> Option<Self> {
        let tables = inputs.matrix.against_the_rest();
        let rate = tables.iter().filter_map(|&table| metric.of(table).ok()).reduce(f64::min)?;
        let classes = tables.into_iter().enumerate().filter(|&(_, table)| metric.of(table) == Ok(rate));
        Some(Self { metric, rate, classes: classes.collect() })
    }

    fn names(&self, inputs: &Classes) -> String {
        print::list(&self.classes.iter().map(|&(class, _)| inputs.name_in_words(class)).collect::<Vec<_>>())
    }

    /// With the digits that it has beside its interval.
    fn printed(&self, inputs: &Classes) -> String {
        let Some(&(_, table)) = self.classes.first() else { return print::percent(self.rate) };
        let [rate, ..] = estimates::printed(self.metric.estimate(table, inputs.confidence));
        rate
    }

    /// As in "3 of 10", or a percentage where several classes share it.
    fn share(&self) -> String {
        let [(_, table)] = self.classes[..] else { return print::percent(self.rate) };
        let whole = table.people(self.metric.definition().fraction.denominator);
        t!("classes-share", part = table.people(Cell::TruePositive), whole = whole)
    }
}

/// The accuracy, and then the classes that fall short of it.
pub fn weakest_in_words(inputs: &Classes) -> Text {
    let Some((missed, accuracy)) = Lowest::of(inputs, Metric::Sensitivity).zip(inputs.accuracy().value)
    else {
        return Text::default();
    };
    let [overall, ..] = inputs.accuracy_with_interval().cells();
    let opening = text!("classes-accuracy", is_example = inputs.is_example(), accuracy = overall);
    Text::sentences([opening, shortfall(inputs, &missed, accuracy)])
}

fn shortfall(inputs: &Classes, missed: &Lowest, accuracy: f64) -> Text {
    let rate = Text::result(Hook::new("lowest_sensitivity", Some(missed.rate)), missed.printed(inputs));
    if accuracy == 1.0 {
        return text!("classes-all-right", rate = rate);
    }
    let is_hidden = |lowest: &Lowest| accuracy - lowest.rate >= HIDDEN_GAP;
    let overcalled = Lowest::of(inputs, Metric::Ppv).filter(is_hidden);
    let (names, found, count) = (missed.names(inputs), missed.share(), missed.classes.len());
    let wrong_calls = |lowest: Lowest| {
        text!(
            "classes-overcalled",
            is_also = is_hidden(missed),
            names = lowest.names(inputs),
            count = lowest.classes.len(),
            right = lowest.share(),
            ppv = lowest.printed(inputs),
        )
    };
    match overcalled {
        _ if is_hidden(missed) => {
            let others = overcalled.filter(|lowest| lowest.classes != missed.classes);
            Text::sentences([
                text!("classes-hidden", names = names, count = count, found = found, rate = rate),
                others.map(wrong_calls).unwrap_or_default(),
            ])
        }
        Some(lowest) => {
            Text::sentences([text!("classes-lowest", names = names, rate = rate), wrong_calls(lowest)])
        }
        None if count == inputs.matrix.classes() => text!("classes-all-alike", rate = rate),
        None => text!("classes-none-hidden", names = names, rate = rate),
    }
}
