use super::sentences::{self, INDEPENDENCE};
use super::{ANSWER, COMBINED, DECISION, LINE, NOMOGRAM, ODDS, Patient};
use crate::components::{Drag, Pointing, card, drawing, optional_rate_field, prose};
use crate::content::{Grid, Hook, Text, Tone};
use crate::screen::{Change, State};
use crate::view::{El, el, memo, region, when};
use charts::{Nomogram, ProbabilityLine};
use leptos::prelude::*;
use metrics::bedside::Accuracy;
use metrics::{Metric, Scale};
use numbers::english::print;
use std::rc::Rc;

fn has_several(state: State<Patient>) -> bool {
    state.read().tests.len() > 1
}

pub fn answer_panel(state: State<Patient>) -> El {
    let headline = move || {
        let hook = state.read().posttest_hook();
        Text::toned(Tone::Strong, hook.value.map_or("no answer".into(), |value| state.read().percent(value)))
            .hooked(hook)
            .plain(" after testing")
    };
    ANSWER.view(move |panel| {
        panel
            .untitled()
            .child(card(
                "div.answer.pinned",
                Box::new(headline),
                Box::new(move || sentences::in_people(&state.read())),
            ))
            .child(when(move || has_several(state), || el("p.remark.note").text(INDEPENDENCE)))
    })
}

pub fn line_panel(state: State<Patient>) -> El {
    let figure = move || {
        let patient = state.read();
        let names = patient.tests.iter().enumerate().map(|(place, test)| match patient.tests.len() {
            1 => format!("After a {}", test.result()),
            _ => format!("Test {} {}", place + 1, test.result()),
        });
        let steps = ["Before".into()].into_iter().chain(names).zip(patient.probabilities()).collect();
        ProbabilityLine {
            steps,
            thresholds: if patient.has_crossed_thresholds() { [None; 2] } else { patient.thresholds },
        }
    };
    LINE.view(move |panel| {
        panel
            .width("half")
            .plot(drawing(figure), None)
            .legend(Rc::new(move || if has_several(state) { INDEPENDENCE } else { "" }.into()))
    })
}

pub fn decision_panel(state: State<Patient>) -> El {
    let field = move |(place, label): (usize, &'static str)| {
        let on_rate = move |rate| {
            state.edit(|patient| patient.thresholds[place] = rate);
            Ok(())
        };
        optional_rate_field(label.into(), Box::new(move || state.read().thresholds[place]), Box::new(on_rate))
    };
    DECISION.view(move |panel| {
        panel
            .width("half")
            .child(el("div.pairs").children([(0, "Test threshold"), (1, "Treat threshold")].map(field)))
            .note(|| {
                "Below the test threshold you would rule it out. From the treat threshold you would treat."
                    .into()
            })
            .child(prose("p.result", move || sentences::decision(&state.read())))
    })
}

pub fn nomogram_panel(state: State<Patient>) -> El {
    let figure = move || {
        let patient = state.read();
        let ratio = patient
            .tests
            .iter()
            .map(|test| test.ratio())
            .product::<Option<f64>>()
            .filter(|ratio| !ratio.is_nan());
        Nomogram {
            pretest: patient.pretest,
            ratio,
            can_drag_ratio: patient.tests.len() == 1,
            thresholds: patient.thresholds,
        }
    };
    let on_drag = move |Drag { handle, y, .. }| {
        let test = state.read().tests[0];
        if handle == 0 {
            return state
                .edit(|patient| patient.pretest = Scale::prevalence().nearest(Nomogram::pretest_at(y)));
        }
        let mut ratios = [true, false].map(|result| test.accuracy.ratio(result).unwrap_or(1.0));
        ratios[usize::from(!test.is_positive)] = Nomogram::ratio_at(y);
        let accuracy = Accuracy::Ratios(
            ratios.map(|ratio| print::to_two_digits(ratio.min(super::inputs::RATIO_RANGE.1))),
        );
        // Back brings the test's own rates again.
        let change = if matches!(test.accuracy, Accuracy::Rates(_)) { Change::Jump } else { Change::Edit };
        state.change(change, |patient| patient.change_tests(|tests| tests[0].accuracy = accuracy));
    };
    let note = move || {
        let off_scale = if figure().is_on_scale() { "" } else { " This line does not fit on the scales." };
        let meaning = if has_several(state) {
            "The likelihood ratio is that of all the results multiplied."
        } else {
            "A straight line through the likelihood ratio gives the answer."
        };
        format!("{meaning}{off_scale}")
    };
    NOMOGRAM.view(move |panel| {
        panel
            .width("half")
            .hint("drag a marker")
            .plot(drawing(figure), Some(Pointing { needs_handle: true, ..Pointing::drag_only(on_drag) }))
            .note(note)
    })
}

pub fn odds_panel(state: State<Patient>) -> El {
    ODDS.view(move |panel| {
        let lines = memo(move || sentences::arithmetic(&state.read()));
        let count = memo(move || lines.read().len());
        let line = move |place: usize| prose("li", move || lines.read().get(place).cloned().unwrap_or_default());
        let list = region(move || {
            let places = 0..count.get();
            Some(el("ol.sum").children(places.map(line)))
        });
        panel.width("half").child(list).note(|| "LR+ is sensitivity ÷ (1 − specificity). LR− is (1 − sensitivity) ÷ specificity. Each step is worked from unrounded numbers.".into())
    })
}

pub fn combined_panel(state: State<Patient>) -> El {
    const METRICS: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv];
    let grid = move || {
        let mut grid = Grid::with_headings(
            &[&["Positive if"][..], &METRICS.map(|metric| metric.definition().short_name)].concat(),
        );
        for ((class, name), rates) in [("both", "Both positive"), ("either", "Either positive")]
            .into_iter()
            .zip(state.read().combined().into_iter().flatten())
        {
            let cell = |metric: Metric| {
                Text::metric(metric, metric.of(rates)).hooked(
                    Hook::new(metric.definition().slug, metric.of(rates)).of_class(Some(class.into())),
                )
            };
            grid.push([Text::new(name)].into_iter().chain(METRICS.map(cell)));
        }
        grid
    };
    let note = || {
        "Needing both gives fewer false alarms and more misses. Accepting either does the opposite. This too assumes independent errors.".into()
    };
    COMBINED.view_if(
        Box::new(move || state.read().combined().is_some()),
        Box::new(move |panel| panel.table("table.wide", "Two tests combined", Rc::new(grid)).note(note)),
    )
}
