use crate::components::{OwnRefusals, Panel, Prose, WholeNumberField};
use crate::state::study::{Study, USUAL_SURVEY};
use crate::state::{PanelInfo, State};
use leptos::context::Provider;
use leptos::prelude::*;
use metrics::{Estimate, Probability, Unit, planning};
use words::estimates::Reported;
use words::{Text, print, t, text};

pub const SURVEY: PanelInfo = PanelInfo { name: "survey", title: || t!("study-survey") };

/// A survey's prevalence, corrected for the errors of the test in this study.
#[component]
pub fn SurveyPanel() -> impl IntoView {
    let state = State::<Study>::get();
    let subtitle =
        move || if state.read().survey == USUAL_SURVEY { t!("study-survey-example") } else { String::new() };
    let class = super::printed_if_used(|study| study.survey == USUAL_SURVEY);
    let refusals = RwSignal::new(0);
    let is_impossible = move || {
        let [positives, tested] = state.read().survey;
        refusals.get() == 0 && (positives > tested || tested == 0)
    };
    let result =
        move || if refusals.get() > 0 { text!("study-survey-waits") } else { true_prevalence(&state.read()) };
    view! {
        <Panel info=SURVEY subtitle class>
            <div class="two-up">
                <div>
                    <div class="pairs">
                        <Provider value=OwnRefusals(refusals)>
                            <WholeNumberField
                                label=t!("study-survey-positives")
                                value=move || state.read().survey[0]
                                on_change=move |count: u64| state.edit(|study| study.survey[0] = count)
                            />
                            <WholeNumberField
                                label=t!("study-survey-tested")
                                value=move || state.read().survey[1]
                                on_change=move |count: u64| state.edit(|study| study.survey[1] = count)
                            />
                        </Provider>
                    </div>
                </div>
                <div class="broad">
                    <Show when=is_impossible fallback=move || view! { <p class="result lead"><Prose text=result /></p> }>
                        <p class="notice" role="alert">{t!("study-survey-too-few")}</p>
                    </Show>
                </div>
            </div>
            <p class="note"><Prose text=text!("study-survey-note") /></p>
        </Panel>
    }
}

fn true_prevalence(study: &Study) -> Text {
    let [positives, tested] = study.survey;
    let Some(test) = study.counts.rates() else { return text!("study-survey-one-group") };
    let Some((value, interval)) = planning::true_prevalence(test, positives, tested, study.confidence) else {
        return text!("study-survey-chance");
    };
    let clip = |value| Probability::nearest(value).get();
    let report = Reported::new(
        "true_prevalence",
        Estimate::new(Ok(clip(value)), Some(interval.map(clip)), Unit::Percent),
    );
    let oddity = match value {
        ..0.0 => text!("study-survey-below"),
        ..=1.0 => Text::default(),
        _ => text!("study-survey-above"),
    };
    let level = study.confidence.level.name();
    let conclusion = match report.estimate.interval {
        Some(_) => {
            text!("study-survey-result", estimate = report.text(), level = level, method = report.method())
        }
        None => text!("study-survey-no-fit"),
    };
    let share = print::percent(positives as f64 / tested as f64);
    Text::sentences([text!("study-survey-share", share = share), oddity, conclusion])
}
