//! Predictive values where the test will be used.

use crate::components::{
    Drag, Exports, PageLink, Panel, Plot, Pointing, PrevalenceControl, Prose, TermHelp, drawing,
};
use crate::state::link::Link;
use crate::state::study::Study;
use crate::state::{GuessedPpv, PanelInfo, State};
use charts::PrevalenceCurve;
use leptos::prelude::*;
use metrics::{Method, Metric, Probability, Scale};
use words::estimates::intervals_in_words;
use words::examples::Example;
use words::{Text, sentences, t, text};

pub const CURVE: PanelInfo = PanelInfo { name: "curve", title: || t!("study-curve") };

/// PPV and NPV at every prevalence, for a study that has a reference standard and both groups.
#[component]
pub fn CurvePanel() -> impl IntoView {
    let (state, guess) = (State::<Study>::get(), GuessedPpv::nearby());
    let applies = move || state.read().has_predictive_values();
    // The figure may be asked for once more after the panel has ceased to apply.
    let rates = move || state.read().rates_in_use().unwrap_or(Example::FIRST.rates);
    let held_log_start = RwSignal::new(None::<f64>);
    let curve = move || {
        let study = state.read();
        let ratio = study.counts.predictive_ratio(Metric::LrPositive, study.confidence.level);
        PrevalenceCurve {
            second_prevalence: study.prevalence.and(study.counts.rates()).map(|rates| rates.prevalence),
            held_log_start: held_log_start.get(),
            guess: guess.get(),
            band: Some([ratio.low, ratio.high]),
            ..PrevalenceCurve::new(rates())
        }
    };

    let prevalence = move || state.read().prevalence_as_shown();
    let set_prevalence =
        move |prevalence: Probability| state.edit(|study| study.prevalence = Some(prevalence));
    let drag = move |Drag { x, .. }| {
        held_log_start.set(Some(curve().log_start()));
        set_prevalence(Scale::prevalence().nearest(x));
    };
    let on_release = Some(Callback::new(move |()| held_log_start.set(None)));
    let pointing = Pointing { on_release, ..Pointing::drag_only(drag) };
    let link = move || {
        let mut link = Link::to("explore");
        link.set_rates(rates());
        link
    };
    let tools = move || view! { <PageLink link>{t!("study-curve-explore")}</PageLink> };
    let figure = drawing(curve);
    let legend =
        Signal::derive(move || sentences([t!("study-curve-band"), predictive_method(&state.read())]));
    view! {
        <Show when=applies>
            <Panel info=CURVE tools explains=t!("prevalence") exports=Exports::figure(figure).with_legend(legend)>
                <div class="two-up">
                    <div>
                        <PrevalenceControl value=prevalence on_change=set_prevalence />
                        <p class="result lead"><Prose text=move || predictive_sentence(&state.read()) /></p>
                        <button
                            type="button"
                            class="aside"
                            disabled=move || state.read().prevalence.is_none()
                            on:click=move |_| state.edit(|study| study.prevalence = None)
                        >
                            {t!("study-curve-own")}
                        </button>
                    </div>
                    <div class="broad">
                        <Plot figure pointing />
                    </div>
                </div>
                <p class="note"><Prose text=move || Text::new(legend.get()) /> " " <TermHelp term=t!("study-term-spectrum") /></p>
            </Panel>
        </Show>
    }
}

/// PPV and NPV at the prevalence in use, with their intervals.
pub fn predictive_sentence(study: &Study) -> Text {
    let [ppv, npv] = study.predictive_values();
    text!("study-predictive", prevalence = study.prevalence_in_words(), ppv = ppv.text(), npv = npv.text())
}

/// Where those intervals come from, and what they assume.
pub fn predictive_method(study: &Study) -> String {
    let method = if study.prevalence.is_some() {
        let mut intervals = study.predictive_values().into_iter().filter_map(|value| value.estimate.interval);
        let is_corrected = intervals.any(|interval| interval.method == Method::FromCorrectedRatio);
        t!("study-predictive-from-ratios", level = study.confidence.level.name(), is_corrected = is_corrected)
    } else {
        t!("study-predictive-from-counts", intervals = intervals_in_words(study.confidence))
    };
    sentences([method, t!("spectrum-effect")])
}
