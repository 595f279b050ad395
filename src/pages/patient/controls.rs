use super::inputs::{MOST_TESTS, RATIO_RANGE, Test};
use super::{CONTROLS, Patient};
use crate::components::{RateControl, button, choice, number_field, rate_field, remove_button, select};
use crate::content::examples::Example;
use crate::screen::{Change, State};
use crate::view::{El, el, memo, region};
use leptos::prelude::*;
use metrics::Probability;
use metrics::bedside::Accuracy;
use numbers::english::print;
use std::rc::Rc;

pub fn panel(state: State<Patient>) -> El {
    let count = memo(move || state.read().tests.len());
    CONTROLS.view(move |panel| {
        let on_rate = move |rate| state.edit(|patient| patient.pretest = rate);
        let pretest = RateControl {
            hint: |pretest| format!("Before testing: {} such patients", print::frequency(pretest)),
            ..RateControl::prevalence(
                "Pre-test probability",
                Box::new(move || state.read().pretest),
                Rc::new(on_rate),
            )
        };
        let add = button("Add a test", move || state.edit(|patient| patient.tests.push(Test::USUAL)));
        let neighbour = add.clone();
        let tests = region(move || {
            let count = count.get();
            Some(untrack(|| {
                el("div.tests").children((0..count).map(|place| test(state, place, count, &neighbour)))
            }))
        });
        panel
            .untitled()
            .for_input()
            .child(pretest.view())
            .child(tests)
            .child(add.live_flag("disabled", move || count.get() >= MOST_TESTS))
    })
}

fn test(state: State<Patient>, place: usize, count: usize, neighbour: &El) -> El {
    let now = move || state.read().tests.get(place).copied().unwrap_or(Test::USUAL);
    let edit = move |change: &dyn Fn(&mut Test)| {
        state.edit(|patient| patient.change_tests(|tests| tests.get_mut(place).into_iter().for_each(change)))
    };
    let kind = move || match now().accuracy {
        Accuracy::Ratios(_) => "ratios",
        Accuracy::Rates(_) => now().example().map_or("rates", |example| example.id),
    };
    let kinds = || {
        let published = Example::all()
            .iter()
            .filter(|example| example.study.is_some())
            .map(|example| (example.id, example.label));
        [("rates", "Sensitivity and specificity"), ("ratios", "Likelihood ratios")]
            .into_iter()
            .chain(published)
            .map(|(id, label)| (id.into(), label.into()))
            .collect()
    };
    let unconverted = RwSignal::new(None);
    let on_kind = move |kind: String| match converted(now().accuracy, &kind) {
        Some(accuracy) => state.change(Change::Jump, |patient| {
            let source = Example::with_id(&kind).map(|example| example.id);
            patient.change_tests(|tests| tests[place] = Test { accuracy, source, ..tests[place] })
        }),
        None => unconverted.set(Some(now().accuracy)),
    };

    let has_ratios = memo(move || matches!(now().accuracy, Accuracy::Ratios(_)));
    let ratio = move |(side, label): (usize, &'static str)| {
        let on_ratio = move |ratio| {
            edit(&|test| {
                if let Accuracy::Ratios(ratios) = &mut test.accuracy {
                    ratios[side] = ratio
                }
            })
        };
        number_field(
            label,
            RATIO_RANGE,
            Box::new(move || now().accuracy.ratio(side == 0).unwrap_or(1.0)),
            Box::new(on_ratio),
        )
    };
    let rate = move |(side, label): (usize, &'static str)| {
        let on_rate = move |rate| {
            edit(&|test| {
                if let Accuracy::Rates(rates) = &mut test.accuracy {
                    rates[side] = rate
                }
            })
        };
        rate_field(
            label,
            Box::new(move || now().accuracy.rates().map_or(Probability::HALF, |rates| rates[side])),
            Box::new(on_rate),
        )
    };
    let fields = region(move || {
        let has_ratios = has_ratios.get();
        Some(untrack(|| {
            el("div.pairs").children(if has_ratios {
                [(0, "LR+"), (1, "LR−")].map(ratio)
            } else {
                [(0, "Sensitivity"), (1, "Specificity")].map(rate)
            })
        }))
    });
    let remove = move || {
        let mut patient = state.read().clone();
        patient.change_tests(|tests| _ = tests.remove(place));
        state.jump(&patient);
    };
    let source = move || {
        match now().accuracy {
        accuracy if unconverted.get() == Some(accuracy) => "No sensitivity and specificity give these ratios, so they are kept. One must be above 1 and the other below it.".into(),
        Accuracy::Ratios([positive, negative]) if (positive - 1.0) * (negative - 1.0) > 0.0 => {
            "No real test has both ratios on the same side of 1. Only the one for this result is used.".into()
        }
        _ => now().example().and_then(Example::source).unwrap_or_default(),
    }
    };
    let name = format!("Test {}", place + 1);
    let heading = el("div.examples").child(select(
        &format!("{name} is given by"),
        Box::new(kinds),
        Box::new(move || kind().into()),
        Box::new(on_kind),
    ));
    el("div.test").attr("role", "group").attr("aria-label", &name).children([
        heading.children((count > 1).then(|| remove_button("Remove", neighbour, remove))),
        fields,
        el("p.note").live_text(source),
        choice(
            "Result",
            &["Positive", "Negative"],
            move || usize::from(!now().is_positive),
            move |result| edit(&|test| test.is_positive = result == 0),
        ),
    ])
}

/// The same test in another form, to the digits that its fields will show, or a published one.
fn converted(accuracy: Accuracy, kind: &str) -> Option<Accuracy> {
    let shown = |number: f64| {
        numbers::english::read::number_between(&print::number(number.min(RATIO_RANGE.1)), 0.0, RATIO_RANGE.1)
            .unwrap_or(1.0)
    };
    match kind {
        "ratios" => {
            Some(Accuracy::Ratios([true, false].map(|result| shown(accuracy.ratio(result).unwrap_or(1.0)))))
        }
        "rates" => Some(Accuracy::Rates(
            accuracy.rates()?.map(|rate| numbers::english::read::rate(&print::rate(rate)).unwrap_or(rate)),
        )),
        _ => Some(Test::like(Example::with_id(kind)?).accuracy),
    }
}
