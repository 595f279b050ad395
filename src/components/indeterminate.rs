//! The yield of a test, and its accuracy under each way of counting its indeterminate results.

use super::{Exports, Panel, Prose, RateBar, RateBars, drawing};
use crate::state::PanelInfo;
use crate::state::study::Study;
use charts::{Forest, ForestSection};
use leptos::prelude::*;
use metrics::indeterminate::{Handling, Indeterminate};
use metrics::{Confidence, Counts, Group, Metric};
use words::estimates::intervals_in_words;
use words::{Text, sentences, t, text};

pub const INDETERMINATE: PanelInfo = PanelInfo { name: "indeterminate", title: || t!("indeterminate-title") };

/// The whole panel, with its exports. A page lists [`INDETERMINATE`] among its panels.
#[component]
pub fn IndeterminateResults(
    /// Those who tested positive or negative.
    #[prop(into)]
    definite: Signal<Counts>,
    /// Those who did neither.
    #[prop(into)]
    indeterminate: Signal<Indeterminate>,
    /// The level and method of the intervals.
    #[prop(into)]
    confidence: Signal<Confidence>,
    /// Whether the comparator is just another test.
    #[prop(optional, into)]
    is_agreement: Signal<bool>,
    /// Goes after the notes, on the page and in a saved figure.
    #[prop(optional, into)]
    remark: Signal<String>,
) -> impl IntoView {
    let study = Memo::new(move |_| {
        let study = Study::of(definite.get(), confidence.get()).with_indeterminate(indeterminate.get());
        Study { is_agreement: is_agreement.get(), ..study }
    });
    let subtitle = move || intervals_in_words(confidence.get());
    let note = move || Text::sentences([notes(&study.read()), remark.get().into()]);
    let legend =
        Signal::derive(move || sentences([yield_in_words(&study.read()), note()].map(|it| it.to_string())));
    let grid = Signal::derive(move || study.read().indeterminate_grid());
    let exports =
        Exports::figure(drawing(move || forest(&study.read()))).with_legend(legend).with_table(grid);
    view! {
        <Panel info=INDETERMINATE subtitle explains=t!("indeterminate-term") exports>
            <p class="result lead"><Prose text=move || yield_in_words(&study.read()) /></p>
            <div class="handlings">
                <Handlings study metric=Metric::Sensitivity other=Metric::Specificity />
                <Handlings study metric=Metric::Specificity other=Metric::Sensitivity />
            </div>
            <p class="note"><Prose text=note /></p>
        </Panel>
    }
}

/// One rate under each handling.
#[component]
fn Handlings(
    /// With its indeterminate results.
    study: Memo<Study>,
    /// Sensitivity or specificity.
    metric: Metric,
    /// The one beside it, which has the same axis.
    other: Metric,
) -> impl IntoView {
    view! {
        <div role="group" aria-label=move || study.read().name(metric) data-whose=RateBar::whose(metric)>
            <h3><Prose text=move || study.read().full_term(metric) /></h3>
            <RateBars bars=move || bars(&study.read(), metric) beside=move || bars(&study.read(), other) />
        </div>
    }
}

fn bars(study: &Study, metric: Metric) -> Vec<RateBar> {
    let bar = |handling| {
        let (report, [part, whole]) = study.handled(metric, handling);
        let detail = t!("indeterminate-people", part = part, whole = whole);
        RateBar {
            whose: RateBar::whose(metric),
            ..RateBar::of(study.handling_name(handling).into(), detail, &report)
        }
    };
    Handling::ALL.map(bar).into()
}

fn forest(study: &Study) -> Forest {
    let sections = Study::RATES.map(|(metric, ink)| {
        let row = |handling| (study.handling_name(handling), study.handled(metric, handling).0.estimate);
        ForestSection {
            title: study.name(metric),
            ink,
            rows: Handling::ALL.map(row).into(),
            ends_in_summary: false,
        }
    });
    Forest(sections.into())
}

fn yield_in_words(study: &Study) -> Text {
    let (definite, share) = (study.counts.people(Group::EVERYONE), study.test_yield().text());
    text!("indeterminate-yield", definite = definite, tested = study.tested(), share = share)
}

/// Which row to trust, and why a rate is missing.
fn notes(study: &Study) -> Text {
    let advice = if study.indeterminate().people() == 0 {
        text!("indeterminate-none")
    } else {
        text!("indeterminate-note", is_agreement = study.is_agreement)
    };
    Text::sentences([study.lack_of_definite_results(), advice])
}
