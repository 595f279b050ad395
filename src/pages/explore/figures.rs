//! The table and the four figures, each with its tools and its line of explanation.

use super::{CURVE, Explore, Lit, PEOPLE, ROC, TABLE, TREE, sentences};
use crate::components::{Drag, Drawing, Pointing, Sheet, button, choice, drawing, select, toggle};
use crate::content::two_by_two::two_by_two;
use crate::content::{GuessedPpv, SPECTRUM_EFFECT};
use crate::screen::State;
use crate::view::{El, el, memo, when};
use charts::{People, PrevalenceCurve, Roc, Tree};
use leptos::prelude::*;
use metrics::{Cohort, Metric, Probability, Scale, Terms};
use numbers::english::print;
use std::rc::Rc;

const COHORT_SIZES: [u64; 4] = [100, 1000, 10_000, 100_000];

fn terms(lit: Lit) -> Option<Terms> {
    lit.get().map(Metric::terms)
}

fn people(state: State<Explore>, lit: Lit) -> People {
    let inputs = state.read();
    People { cohort: inputs.cohort(), only_positive: inputs.shows_only_positive, lit: terms(lit) }
}

pub fn everyone(state: State<Explore>, lit: Lit) -> Drawing {
    drawing(move || People { only_positive: false, ..people(state, lit) })
}

pub fn tree(state: State<Explore>, lit: Lit) -> Drawing {
    drawing(move || {
        let inputs = state.read();
        Tree {
            rates: inputs.rates,
            cohort: inputs.cohort(),
            condition: inputs.names.condition().into(),
            lit: terms(lit),
            is_blank: false,
        }
    })
}

/// What a panel shows, where that needs saying: which of two settings, and `last`.
pub fn qualifiers(inputs: &Explore, last: &[&str]) -> String {
    let setting = inputs.second_prevalence.map(|_| format!("at {}", print::rate(inputs.rates.prevalence)));
    let all = setting.iter().map(String::as_str).chain(last.iter().copied());
    all.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(", ")
}

fn rounding(inputs: &Explore) -> &'static str {
    if inputs.cohort().has_rounding() { "rounded" } else { "" }
}

pub fn grid(state: State<Explore>, lit: Lit) -> Sheet {
    Rc::new(move || {
        let inputs = state.read();
        two_by_two(inputs.cohort().cells(), inputs.has_truth_in_rows, terms(lit))
    })
}

pub fn table_panel(state: State<Explore>, lit: Lit) -> El {
    let note = move || {
        let inputs = state.read();
        let accuracy = Metric::Accuracy.of(inputs.rates).map(print::percent).unwrap_or_default();
        format!("{}Accuracy is {accuracy}. {}", inputs.names.legend(), sentences::best_guess(inputs.rates))
    };
    let transpose = move || state.edit(|inputs| inputs.has_truth_in_rows ^= true);
    TABLE.view(move |panel| {
        panel
            .subtitle(move || qualifiers(&state.read(), &[rounding(&state.read())]))
            .tool(toggle("Transpose", move || state.read().has_truth_in_rows, transpose))
            .table("table.two-by-two", "People by test result and disease", grid(state, lit))
            .note(note)
            .width("third")
    })
}

pub fn people_panel(state: State<Explore>, lit: Lit) -> El {
    let subtitle = move || {
        let (people, inputs) = (people(state, lit), state.read());
        let key = match (people.per_mark(), people.has_icons()) {
            (1, true) => "one icon each".into(),
            (1, false) => "one dot each".into(),
            (several, _) => format!("one dot is up to {several} people"),
        };
        qualifiers(&inputs, &[&key, rounding(&inputs)])
    };
    let zoom = move || state.edit(|inputs| inputs.shows_only_positive ^= true);
    PEOPLE.view(move |panel| {
        panel
            .subtitle(subtitle)
            .tool(larger_cohort_offer(state))
            .tool(cohort_sizes(state))
            .tool(toggle("Positives only", move || state.read().shows_only_positive, zoom))
            .plot(drawing(move || people(state, lit)), None)
            .legend(Rc::new(move || {
                format!("Solid marks have {}, and hollow ones do not.", state.read().names.condition())
            }))
    })
}

fn cohort_sizes(state: State<Explore>) -> El {
    let size = memo(move || state.read().cohort_size);
    let options = move || {
        let other = Some(size.get()).filter(|size| !COHORT_SIZES.contains(size));
        COHORT_SIZES
            .into_iter()
            .chain(other)
            .map(|size| (size.to_string(), format!("{} people", print::count(size))))
            .collect()
    };
    let on_choose = move |size: String| {
        state.edit(|inputs| inputs.cohort_size = size.parse().unwrap_or(inputs.cohort_size))
    };
    select("Cohort", Box::new(options), Box::new(move || size.get().to_string()), Box::new(on_choose))
}

fn larger_cohort_offer(state: State<Explore>) -> El {
    let larger = |inputs: &Explore| Cohort::larger_size(inputs.rates, inputs.cohort_size);
    let accept =
        move || state.edit(|inputs| inputs.cohort_size = larger(inputs).unwrap_or(inputs.cohort_size));
    el("p.offer")
        .live_text(move || sentences::too_rare(&state.read()).unwrap_or_default())
        .child(when(move || larger(&state.read()).is_some(), move || button("Show more people", accept)))
}

pub fn tree_panel(state: State<Explore>, lit: Lit) -> El {
    TREE.view(move |panel| {
        panel
            .width("third")
            .subtitle(move || qualifiers(&state.read(), &[rounding(&state.read())]))
            .plot(tree(state, lit), None)
    })
}

pub fn curve_panel(state: State<Explore>) -> El {
    let guess = GuessedPpv::nearby();
    let pointed_at = RwSignal::new(None::<Probability>);
    let held_log_start = RwSignal::new(None::<f64>);
    let curve = move || {
        let inputs = state.read();
        PrevalenceCurve {
            second_prevalence: inputs.second_prevalence,
            is_log: !inputs.has_linear_axis,
            held_log_start: held_log_start.get(),
            pointed_at: pointed_at.get(),
            guess: guess(),
            ..PrevalenceCurve::new(inputs.rates)
        }
    };
    let on_drag = move |Drag { handle, x, .. }| {
        held_log_start.set(Some(curve().log_start()));
        state.edit(|inputs| {
            let prevalence = round_prevalence(x, inputs.has_linear_axis);
            if handle == 0 {
                inputs.rates.prevalence = prevalence
            } else {
                inputs.second_prevalence = Some(prevalence)
            }
        });
    };
    let on_hover =
        move |x: Option<f64>| pointed_at.set(x.map(|x| round_prevalence(x, state.read().has_linear_axis)));
    let read_out = move || pointed_at.get().map(|at| curve().reading(at)).unwrap_or_default();
    let axis = move || usize::from(state.read().has_linear_axis);
    let on_axis = move |axis| state.edit(|inputs| inputs.has_linear_axis = axis == 1);
    CURVE.view(move |panel| {
        let read_out = when(move || pointed_at.get().is_some(), move || el("p.read-out").live_text(read_out));
        let pointing = Pointing {
            on_drag: Box::new(on_drag),
            on_release: Box::new(move || held_log_start.set(None)),
            on_hover: Box::new(on_hover),
            needs_handle: false,
            read_out: Some(read_out),
        };
        panel
            .width("third")
            .tool(choice("Axis", &["Log", "Linear"], axis, on_axis))
            .plot(drawing(curve), Some(pointing))
            .note(|| SPECTRUM_EFFECT.into())
    })
}

/// A round value near the pointer. A linear axis has room for every whole percentage.
fn round_prevalence(fraction: f64, is_linear: bool) -> Probability {
    if is_linear {
        Probability::percent((fraction * 100.0).round())
    } else {
        Scale::prevalence().nearest(fraction)
    }
}

pub fn roc_panel(state: State<Explore>) -> El {
    let roc = move || {
        let rates = state.read().rates;
        Roc { sensitivity: rates.sensitivity, specificity: rates.specificity }
    };
    let on_drag = move |Drag { x, y, .. }| {
        let scale = Scale::accuracy();
        state.edit(|inputs| {
            (inputs.rates.sensitivity, inputs.rates.specificity) = (scale.nearest(y), scale.nearest(1.0 - x))
        });
    };
    let note = move || match roc().model() {
        Some(_) => "One test is one point. The curve through it is a binormal model, not data.".into(),
        None => "No curve is drawn, because a binormal model never reaches exactly 0% or 100%.".into(),
    };
    ROC.view(move |panel| {
        let pointing = Pointing::drag_only(on_drag);
        panel.hint("drag the point").plot(drawing(roc), Some(pointing)).note(note).width("third")
    })
}
