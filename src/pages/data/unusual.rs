//! The choices that most files do not need.

use super::lists::{DecisionList, ListGroup};
use super::{Analysis, wording};
use crate::components::{Checkbox, Keyed, LabelledSelect, MoreChoices, Prose};
use import::file::Place;
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use words::{t, text};

/// Each file starts with them folded away, unless it uses one.
#[component]
pub fn UnusualChoices() -> impl IntoView {
    let file = Analysis::get().reader.file;
    view! { <Keyed value=move || file.read().origin.clone() children=|_| view! { <ChoicesForFile /> } /> }
}

/// Where the table is, which rows are for testing, and whether the scores are risks.
#[component]
fn ChoicesForFile() -> impl IntoView {
    let analysis = Analysis::get();
    let file = analysis.reader.file;
    let decision = move |subject: Subject| analysis.decision(&subject.of_file());
    let differs = move |subject, usual: Choice| decision(subject).is_some_and(|it| it.chosen != usual);
    let is_split = move || differs(Subject::Split, Choice::None);
    let is_in_use = move || {
        is_split()
            || differs(Subject::Layout, Choice::RowForEachPerson)
            || analysis.with_scores(|summary, _| summary.is_risk) == Some(true)
            || file.read().overview.opening.header != 1
    };
    view! {
        <MoreChoices summary=t!("data-more-choices") is_in_use>
            <div class="split-rows">
                <DecisionList topic=Subject::Split.of_file() />
                <ListGroup subjects=&[Subject::TestRows, Subject::TuningRows] />
            </div>
            <Show when=is_split>
                <p class="note"><Prose text=text!("data-split-note") /></p>
            </Show>
            <div class="decisions">
                <Show when=move || file.read().is_own()>
                    <HeaderList />
                </Show>
                <Show when=move || decision(Subject::Layout).is_some_and(|it| it.options.len() > 1)>
                    <DecisionList topic=Subject::Layout.of_file() />
                </Show>
            </div>
            <Show when=move || analysis.has_scores()>
                <RiskCheckbox />
            </Show>
        </MoreChoices>
    }
}

/// The line that has the columns' names.
#[component]
fn HeaderList() -> impl IntoView {
    let reader = Analysis::get().reader;
    let options = move || {
        let file = reader.file.read();
        let lines = file.overview.opening.lines.iter().map(|(line, text)| {
            (line.to_string(), t!("data-header-line", line = line.to_string(), text = wording::name(text)))
        });
        lines.chain([("0".into(), t!("data-no-header"))]).collect::<Vec<_>>()
    };
    let value = move || reader.file.read().overview.opening.header.to_string();
    let on_change = move |line: String| {
        let sheet = Some(reader.file.read().overview.sheet.clone()).filter(|sheet| !sheet.is_empty());
        reader.reopen(Place { sheet, header: line.parse().ok() });
    };
    view! { <LabelledSelect label=t!("data-header") options value on_change /> }
}

/// Whether the scores are predicted risks, where they could be.
#[component]
fn RiskCheckbox() -> impl IntoView {
    let analysis = Analysis::get();
    let topic = move || Subject::Risk.of(&analysis.column(Subject::Score), "");
    let is_on = move || match analysis.choices.read().answers.get(&topic()) {
        Some(key) => key == Choice::Yes.key(),
        None => analysis.decision(&topic()).is_some_and(|decision| decision.chosen == Choice::Yes),
    };
    let on_press =
        move |()| analysis.answer(vec![(topic(), if is_on() { Choice::No } else { Choice::Yes }.key())]);
    view! {
        <Show when=move || analysis.decision(&topic()).is_some()>
            <Checkbox label=wording::label(&Subject::Risk.of_file(), "") is_on on_press />
        </Show>
    }
}
