use super::{CURVE, Study, has_reference};
use crate::components::{Drag, Pointing, RateControl, button, drawing, page_link, prose};
use crate::content::estimates::intervals_in_words;
use crate::content::{GuessedPpv, SPECTRUM_EFFECT, Text};
use crate::link::Inputs;
use crate::pages::explore::Explore;
use crate::screen::State;
use crate::view::El;
use charts::PrevalenceCurve;
use leptos::prelude::*;
use metrics::{Method, Metric, Scale};
use std::rc::Rc;

pub fn sentence(study: &Study) -> Text {
    let [ppv, npv] = study.predictive_values();
    Text::new(format!("At {}, the ", study.prevalence_in_words()))
        .strong("PPV")
        .plain(" is ")
        .then(ppv.text())
        .plain(" and the ")
        .strong("NPV")
        .plain(" is ")
        .then(npv.text())
        .plain(".")
}

pub fn method_note(study: &Study) -> String {
    let is_corrected = study
        .predictive_values()
        .iter()
        .any(|value| value.estimate.interval.is_some_and(|its| its.method == Method::FromCorrectedRatio));
    let how = match study.prevalence {
        Some(_) => format!(
            "{}% intervals from those of LR+ and LR−{}",
            study.confidence.level.name(),
            if is_corrected { ", with a 0.5 correction" } else { "" }
        ),
        None => intervals_in_words(study.confidence),
    };
    format!("These are {how}. {SPECTRUM_EFFECT}")
}

pub fn panel(state: State<Study>) -> El {
    let (held_log_start, guess) = (RwSignal::new(None), GuessedPpv::nearby());
    let rates = move || state.read().rates_in_use().unwrap_or(Explore::default().rates);
    let curve = move || {
        let study = state.read();
        let ratio = study.counts.predictive_ratio(Metric::LrPositive, study.confidence.level);
        PrevalenceCurve {
            second_prevalence: study.prevalence.and(study.counts.rates()).map(|rates| rates.prevalence),
            held_log_start: held_log_start.get(),
            guess: guess(),
            band: Some([ratio.low, ratio.high]),
            ..PrevalenceCurve::new(rates())
        }
    };
    let set_prevalence = move |prevalence| state.edit(|study| study.prevalence = Some(prevalence));
    let on_drag = move |Drag { x, .. }| {
        held_log_start.set(Some(curve().log_start()));
        set_prevalence(Scale::prevalence().nearest(x));
    };
    let has_reference = has_reference(state);
    let applies = move || has_reference() && state.read().counts.rates().is_some();
    CURVE.view_if(
        Box::new(applies),
        Box::new(move |panel| {
            let control = RateControl::prevalence(
                "Prevalence",
                Box::new(move || state.read().prevalence_as_shown()),
                Rc::new(set_prevalence),
            );
            let pointing = Pointing {
                on_release: Box::new(move || held_log_start.set(None)),
                ..Pointing::drag_only(on_drag)
            };
            panel
                .width("half")
                .tool(page_link(
                    "Open in Explore",
                    Box::new(move || Explore { rates: rates(), ..Explore::default() }.link()),
                ))
                .child(control.view())
                .child(prose("p.result", move || sentence(&state.read())))
                .plot(drawing(curve), Some(pointing))
                .note(move || format!("The band is from the interval of LR+. {}", method_note(&state.read())))
                .child(
                    button("Use this study’s prevalence", move || {
                        state.edit(|study| study.prevalence = None)
                    })
                    .live_flag("disabled", move || state.read().prevalence.is_none())
                    .attr("class", "aside"),
                )
        }),
    )
}
