//! The way from two yes/no columns to Compare tests.

use super::lists::DecisionList;
use super::{Analysis, wording};
use crate::components::{Note, PageLink, Panel};
use crate::state::PanelInfo;
use crate::state::link::{Link, list};
use analysis::{Outcome, TwoTests};
use import::reading::Subject;
use leptos::prelude::*;
use metrics::paired::Pairs;
use words::{sentences, t};

pub const PAIRED: PanelInfo = PanelInfo { name: "paired", title: || t!("two-tests-title") };

pub fn has_two_tests(analysis: Analysis) -> bool {
    analysis.decision(&Subject::SecondTest.of_file()).is_some()
}

/// The choice of two columns, and the link that carries their paired counts.
#[component]
pub fn TwoTestsPanel() -> impl IntoView {
    let analysis = Analysis::get();
    let two = Memo::new(move |_| match &*analysis.reader.outcome.read() {
        Some((_, Outcome::Scores(scores))) => scores.0.two_tests.clone(),
        Some((_, Outcome::TwoByTwo { two_tests, .. })) => two_tests.as_deref().cloned(),
        _ => None,
    });
    let link = move || {
        let mut link = two.read().as_ref().map(link).unwrap_or_default();
        link.set_confidence(analysis.state.read().confidence);
        link
    };
    let label = move || {
        let [first, second] = two.get()?.names.map(|name| wording::quoted(&name));
        Some(t!("two-tests-open", first = first, second = second))
    };
    let can_open = move || two.read().as_ref().is_some_and(|two| people(two) > 0);
    let note = move || two.read().as_ref().map_or_else(|| t!("two-tests-hint"), in_words);
    view! {
        <Panel info=PAIRED class="screen-only" stale=move || !analysis.is_answered(&analysis.choices.read())>
            <div class="leads-on">
                <DecisionList topic=Subject::FirstTest.of_file() />
                <DecisionList topic=Subject::SecondTest.of_file() />
                <Show when=can_open>
                    <PageLink link class="as-button result">{label}</PageLink>
                </Show>
            </div>
            <Note text=note />
        </Panel>
    }
}

fn people(two: &TwoTests) -> u64 {
    two.tests.diseased.people() + two.tests.healthy.people()
}

fn link(TwoTests { names, tests, .. }: &TwoTests) -> Link {
    let mut link = Link::to("compare");
    for (key, Pairs { both, first_only, second_only, neither }) in
        [("d", tests.diseased), ("h", tests.healthy)]
    {
        link.set(key, &format!("{both},{first_only},{second_only},{neither}"));
    }
    link.set("names", &list::write(&[names.iter().map(|name| wording::name_for_a_link(name)).collect()]));
    link
}

fn in_words(two: &TwoTests) -> String {
    let rows = t!("two-tests-rows", people = people(two), left_out = two.left_out);
    if people(two) > 0 { sentences([rows, t!("two-tests-link")]) } else { rows }
}
