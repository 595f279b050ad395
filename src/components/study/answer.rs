use crate::components::{Card, Panel, PanelRole};
use crate::state::study::Study;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::estimates::printed;
use words::{Text, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("study-answer") };

/// Sensitivity and specificity, with the people behind them.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <RateCard metric=Metric::Sensitivity />
            <RateCard metric=Metric::Specificity />
        </Panel>
    }
}

/// One rate, or its range where no one figure describes the subgroups.
#[component]
fn RateCard(
    /// Sensitivity or specificity.
    metric: Metric,
) -> impl IntoView {
    let state = State::<Study>::get();
    let headline = move || headline(&state.read(), metric);
    let sentence = move || sentence(&state.read(), metric);
    view! { <Card headline sentence /> }
}

struct Subgroup {
    name: String,
    rate: String,
}

/// The lowest and the highest subgroup, where the main table adds up groups that plainly differ.
fn extremes(study: &Study, metric: Metric) -> Option<[Subgroup; 2]> {
    let (names, [sensitivity, specificity]) = study.matches_subgroups().then(|| study.by_subgroup())?;
    let measure = if metric == Metric::Sensitivity { sensitivity } else { specificity };
    Some(measure.extremes_apart()?.map(|row| {
        let [rate, ..] = printed(measure.results[row].estimate);
        Subgroup { name: names[row].clone(), rate }
    }))
}

fn headline(study: &Study, metric: Metric) -> Text {
    let [overall, ..] = study.report(metric).cells();
    let value = match extremes(study, metric) {
        Some([lowest, highest]) => t!("range", low = lowest.rate, high = highest.rate).into(),
        None => overall,
    };
    text!("headline", value = value, name = study.term(metric))
}

fn sentence(study: &Study, metric: Metric) -> Text {
    if let Some([lowest, highest]) = extremes(study, metric) {
        return text!("study-answer-differs", lowest = lowest.name, highest = highest.name);
    }
    let (report, is_agreement) = (study.report(metric), study.is_agreement);
    let [part, whole] = study.fraction(metric);
    let people = match (metric, report.estimate.value) {
        (Metric::Sensitivity, Err(_)) => return text!("study-answer-no-cases", is_agreement = is_agreement),
        (_, Err(_)) => return text!("study-answer-no-others", is_agreement = is_agreement),
        (Metric::Sensitivity, _) => {
            text!("study-answer-cases", is_agreement = is_agreement, part = part, whole = whole)
        }
        _ => text!("study-answer-others", is_agreement = is_agreement, part = part, whole = whole),
    };
    let level = study.confidence.level.name();
    let interval =
        text!("study-answer-interval", level = level, range = report.range(), method = report.method());
    Text::sentences([people, interval])
}
