//! The controls: as the first two steps, or as one panel for a link that picks its own.

use super::examples::Examples;
use super::failure::{FailureNotice, RefusalNotice};
use super::lists::DecisionLists;
use super::opening::{EarlierFiles, FileChooser, PasteBox, Progress};
use super::preview::PreviewPanel;
use super::question::OpenQuestion;
use super::rows_used::RowsUsedNote;
use super::steps::{NumberedStep, ResultShortcut, Step};
use super::threshold::ThresholdChoice;
use super::unusual::UnusualChoices;
use super::{Analysis, wording};
use crate::components::{Disclosure, LabelledSelect, NameField, Panel, PanelRole};
use crate::state::{PanelInfo, Screen};
use import::file::Place;
use leptos::either::Either;
use leptos::html::Section;
use leptos::prelude::*;
use words::t;

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("data-controls") };

/// Choosing a file, and confirming how it was read.
#[component]
pub fn FirstSteps(
    /// The step that follows them.
    result: NodeRef<Section>,
) -> impl IntoView {
    let file = Analysis::get().reader.file;
    view! {
        <NumberedStep step=Step::Choose>
            <FailureNotice />
            <Panel info=CONTROLS role=PanelRole::Controls>
                <FileChoices />
                <ResultShortcut target=result />
            </Panel>
        </NumberedStep>
        <NumberedStep step=Step::Confirm>
            <OpenQuestion />
            <RefusalNotice />
            <Show when=move || file.read().is_open()>
                <div class="file-reading">
                    <ReadingChoices />
                    <PreviewPanel />
                    <RowsUsedNote />
                    <UnusualChoices />
                </div>
            </Show>
        </NumberedStep>
    }
}

/// Every control in one panel, and what must be said whichever panels are shown.
#[component]
pub fn ControlsAndNotices() -> impl IntoView {
    let analysis = Analysis::get();
    view! {
        <FailureNotice />
        <RowsUsedNote />
        <OpenQuestion />
        <RefusalNotice />
        <Panel info=CONTROLS role=PanelRole::Controls>
            <Show when=move || analysis.has_scores()>
                <ThresholdChoice />
            </Show>
            <Show when=move || analysis.reader.file.read().is_open()>
                <div class="columns">
                    <ReadingChoices />
                    <UnusualChoices />
                </div>
            </Show>
            <div class="columns">
                <FileChoices />
            </div>
        </Panel>
    }
}

/// The ways to open a file, with the name and title of the one that is open.
#[component]
fn FileChoices() -> impl IntoView {
    let file = Analysis::get().reader.file;
    // A lesson cannot hold a user's own rows.
    if Screen::get().is_nested {
        return Either::Left(Examples);
    }
    Either::Right(view! {
        <FileChooser />
        <PasteBox />
        <Progress />
        <Show when=move || file.read().is_own()>
            <p class="open-file">{move || wording::file_name(&file.read().origin)}</p>
            <NameField
                label=t!("data-title")
                hint=t!("data-title-hint")
                value=move || file.read().title.clone()
                on_change=move |title: String| file.update(|file| file.title = title)
            />
        </Show>
        <EarlierFiles />
        <Disclosure class="small" summary=t!("data-examples")>
            <Examples />
        </Disclosure>
    })
}

/// A workbook's sheets if it has several, and the decisions that are always in sight.
#[component]
fn ReadingChoices() -> impl IntoView {
    let reader = Analysis::get().reader;
    let has_several = move || reader.file.read().overview.sheets.len() > 1;
    let options = move || {
        reader.file.read().overview.sheets.iter().map(|name| (name.clone(), name.clone())).collect::<Vec<_>>()
    };
    view! {
        <div class="decisions screen-only">
            <Show when=has_several>
                <div class="columns">
                    <LabelledSelect
                        label=t!("data-sheet")
                        options
                        value=move || reader.file.read().overview.sheet.clone()
                        on_change=move |sheet: String| reader.reopen(Place { sheet: Some(sheet), header: None })
                    />
                </div>
            </Show>
            <DecisionLists />
        </div>
    }
}
