use super::Analysis;
use super::examples::Examples;
use super::lists::DecisionLists;
use super::opening::{EarlierFiles, FileChooser, PasteBox, Progress};
use crate::components::{Disclosure, LabelledSelect, NameField, Panel, PanelRole};
use crate::state::PanelInfo;
use import::file::Place;
use leptos::prelude::*;
use words::t;

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("data-controls") };

/// The ways to open a file, and to change how it is read.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let file = Analysis::get().reader.file;
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <FileChooser />
            <Progress />
            <PasteBox />
            <EarlierFiles />
            <SheetList />
            <Show when=move || file.read().is_open()>
                <DecisionLists />
            </Show>
            <Show when=move || file.read().is_own()>
                <NameField
                    label=t!("data-title")
                    hint=t!("data-title-hint")
                    value=move || file.read().title.clone()
                    on_change=move |title: String| file.update(|file| file.title = title)
                />
            </Show>
            <Disclosure class="small" summary=t!("data-examples")>
                <Examples />
            </Disclosure>
        </Panel>
    }
}

/// A workbook's sheets, if it has several.
#[component]
fn SheetList() -> impl IntoView {
    let reader = Analysis::get().reader;
    let has_several = move || reader.file.read().overview.sheets.len() > 1;
    let options = move || {
        reader.file.read().overview.sheets.iter().map(|name| (name.clone(), name.clone())).collect::<Vec<_>>()
    };
    view! {
        <Show when=has_several>
            <LabelledSelect
                label=t!("data-sheet")
                options
                value=move || reader.file.read().overview.sheet.clone()
                on_change=move |sheet: String| reader.reopen(Place { sheet: Some(sheet), header: None })
            />
        </Show>
    }
}
