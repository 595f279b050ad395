//! What a study found, in a sentence or two.

use super::use_finding;
use crate::components::paste::ResultsWait;
use crate::components::{LoneIntervals, Panel, PanelRole, Statement};
use crate::state::study::Study;
use crate::state::subgroup_finding::SubgroupFinding;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Cell, Group, Metric};
use words::{Hook, Text, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("study-answer") };

const RATES: [Metric; 2] = [Metric::Sensitivity, Metric::Specificity];

/// The people that the test got right, and how far chance could have flattered it.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let (state, finding) = (State::<Study>::get(), use_finding());
    let rates = move || {
        let study = state.read();
        let name = |name: String| {
            if finding.read().differs() { text!("study-bar-overall", rate = name) } else { name.into() }
        };
        RATES.map(|metric| (name(study.name(metric)), study.report(metric))).to_vec()
    };
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Statement text=move || answer(&state.read(), &finding.read()) />
            <LoneIntervals rates confidence=move || state.read().confidence />
            <ResultsWait />
        </Panel>
    }
}

/// Groups that differ are not summed into one headline.
fn answer(study: &Study, finding: &SubgroupFinding) -> Text {
    let caution = study.indeterminate_caution();
    if finding.differs() {
        Text::sentences([finding.lead(), caution])
    } else if caution.is_empty() {
        Text::sentences([people_in_words(study), doubt(study)])
    } else if study.counts.people(Group::EVERYONE) == 0 {
        text!("study-answer-no-definite", count = study.tested())
    } else {
        Text::sentences([people_in_words(study), caution])
    }
}

/// How many the test got right, in each group that the study has.
pub fn people_in_words(study: &Study) -> Text {
    let [found, cleared] = [Cell::TruePositive, Cell::TrueNegative].map(|cell| {
        let count = study.counts.0[cell];
        Text::result(Hook::count(cell.slug(), count), print::count(count))
    });
    let [cases, others] = [Group::DISEASED, Group::HEALTHY].map(|group| study.counts.people(group));
    let (is_agreement, is_example) = (study.is_agreement, study.is_example());
    // An empty group may have had only indeterminate results.
    let with_reason = |result: Text, reason: Text| {
        let has_indeterminate = study.indeterminate().people() > 0;
        Text::sentences([result, if has_indeterminate { study.lack_of_definite_results() } else { reason }])
    };
    match (cases, others) {
        (0, 0) => Text::default(),
        (_, 0) => with_reason(
            text!("study-answer-only-cases", is_agreement = is_agreement, found = found, cases = cases),
            text!("study-answer-no-others", is_agreement = is_agreement),
        ),
        (0, _) => with_reason(
            text!(
                "study-answer-only-others",
                is_agreement = is_agreement,
                cleared = cleared,
                others = others
            ),
            text!("study-answer-no-cases", is_agreement = is_agreement),
        ),
        _ if is_agreement => text!(
            "study-answer-agreed",
            is_example = is_example,
            found = found,
            cases = cases,
            cleared = cleared,
            others = others,
        ),
        _ => text!(
            "study-answer-found",
            is_example = is_example,
            found = found,
            cases = cases,
            cleared = cleared,
            others = others,
        ),
    }
}

/// The lower limit of whichever rate could be worse. A rate of 0% can only be too low, so it gets its upper limit.
fn doubt(study: &Study) -> Text {
    if study.missing_group(Metric::Accuracy).is_some() {
        return Text::default();
    }
    let lower_limit = |metric: Metric| study.report(metric).estimate.interval.map_or(1.0, |it| it.low);
    let [first, second] = RATES;
    let metric = if lower_limit(second) < lower_limit(first) { second } else { first };
    let report = study.report(metric);
    let ([_, low, high], is_zero) = (report.cells(), report.estimate.value == Ok(0.0));
    let (name, limit) = (Text::term(study.name_in_sentence(metric)), if is_zero { high } else { low });
    text!("study-answer-doubt", is_zero = is_zero, name = name, limit = limit)
}

#[test]
fn the_answer_is_true_of_awkward_tables() {
    // The limits are Wilson's: z² ÷ (n + z²) for none of n, and n ÷ (n + z²) for all of them.
    for (keys, words) in [
        (
            "",
            "In this made-up example, the test found 88 of 100 cases and cleared 855 of 900 without the disease.",
        ),
        ("tp=0&fp=0&fn=12&tn=9", "sensitivity could be as high as 24.2%."),
        ("tp=10&fp=4&fn=0&tn=86&level=99", "sensitivity could be as low as 60.1%."),
        ("tp=200&fp=4&fn=1&tn=3", "specificity could be as low as 15.8%."),
        ("tp=1&fp=0&fn=0&tn=1", "The test found 1 of 1 case and cleared 1 of 1 without the disease."),
        (
            "tp=45&fp=0&fn=5&tn=0",
            "45 of 50 cases. With nobody free of the disease, this study cannot give its specificity.",
        ),
        (
            "tp=0&fp=3&fn=0&tn=7",
            "7 of 10 without the disease. With no cases, this study cannot give its sensitivity.",
        ),
        (
            "tp=43&fp=18&fn=7&tn=132&against=comparator",
            "on 43 of its 50 positives and 132 of its 150 negatives.",
        ),
        ("groups=A,95,5,5,95;B,40,5,60,95", "The lowest sensitivity was in “B”, at 40.0% (40 of 100;"),
        ("groups=A,45,5,5,95;B,42,5,8,95", "The test found 87 of 100 cases"),
        (
            "tp=80&fp=20&fn=5&tn=140&id=15&ih=40",
            "out 55 indeterminate results. Counted wrong, they bring sensitivity to 80.0% and specificity to 70.0%.",
        ),
        ("tp=0&fp=3&fn=0&tn=7&id=4", "Nobody with the disease had a definite result"),
        ("tp=0&fp=0&fn=0&tn=0&id=4&ih=5", "All 9 results were indeterminate"),
    ] {
        let study = Study::from_keys(keys);
        let answer = answer(&study, &study.subgroup_finding()).to_string();
        assert!(answer.contains(words), "{answer}");
    }
}
