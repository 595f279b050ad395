use crate::components::study::use_finding;
use crate::components::{
    CountField, Exports, NameField, Note, Panel, Plot, Prose, RemoveButton, Table, drawing,
};
use crate::state::study::{MOST_SUBGROUPS, Study};
use crate::state::subgroups::{self, Measure};
use crate::state::{Change, PanelInfo, State};
use leptos::html::{Button, Div};
use leptos::prelude::*;
use metrics::{Cell, Counts};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use words::estimates::intervals_in_words;
use words::{Grid, people, sentences, t};

pub const SUBGROUPS: PanelInfo = PanelInfo { name: "subgroups", title: || t!("subgroups-title") };

/// A table of counts for each subgroup, and their rates side by side.
#[component]
pub fn SubgroupsPanel() -> impl IntoView {
    let (state, adder) = (State::<Study>::get(), NodeRef::<Button>::new());
    let count = Memo::new(move |_| state.read().subgroups.len());
    let has_any = Memo::new(move |_| count.get() > 0);
    let is_full = move || count.get() >= MOST_SUBGROUPS;
    let (editor, finding) = (NodeRef::<Div>::new(), use_finding());
    let add = move |_| {
        state.edit(|study| study.subgroups.push((String::new(), Counts::new(0, 0, 0, 0))));
        request_animation_frame(move || _ = focus_last_row(editor));
    };
    // A row is built again only for new labels, so that a refused count stays while another row is added.
    let rows = move || {
        let is_agreement = state.read().is_agreement;
        (0..count.get()).map(move |place| (place, is_agreement))
    };

    let figure = drawing(move || {
        let (names, measures) = state.read().by_subgroup();
        subgroups::forest(&names, &measures)
    });
    let arranged = move |arrange: fn(String, &[String], &[Measure]) -> Grid| {
        Signal::derive(move || {
            let (names, measures) = state.read().by_subgroup();
            arrange(t!("subgroups-heading"), &names, &measures)
        })
    };
    let (grid, numbers) = (arranged(subgroups::grid), arranged(subgroups::numbers));
    let note = Signal::derive(move || legend(&state.read()));
    let caption = Some(Signal::derive(move || caption(&state.read())));
    let legend = Signal::derive(move || {
        let finding = finding.read();
        sentences([finding.weakest().to_string(), finding.tests().to_string(), note.get()])
    });
    let results = Exports { caption, ..Exports::figure(figure).with_table(numbers).with_legend(legend) };
    let exports = move || if has_any.get() { results } else { Exports::default() };
    let class = move || String::from(if has_any.get() { "" } else { "screen-only" });
    view! {
        <Panel info=SUBGROUPS class exports>
            <div node_ref=editor class="subgroups">
                <For each=rows key=|row| *row children=move |(place, _)| view! { <SubgroupRow place neighbour=adder /> } />
            </div>
            <p class="row">
                <button node_ref=adder type="button" disabled=is_full on:click=add>
                    {t!("study-subgroups-add")}
                </button>
                <span class="note">{t!("study-subgroups-hint")}</span>
            </p>
            <Show when=move || has_any.get()>
                <p class="result lead verdict"><Prose text=move || finding.read().tests() /></p>
                <Plot figure />
                <Table class="unseen" label=t!("subgroups-label") grid />
                <Note text=note />
            </Show>
        </Panel>
    }
}

fn focus_last_row(editor: NodeRef<Div>) -> Option<()> {
    let name = editor.try_get_untracked()??.last_element_child()?.query_selector("input").ok()??;
    name.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// One subgroup's name and counts.
#[component]
fn SubgroupRow(
    /// From 0.
    place: usize,
    /// Takes the focus when the row is removed.
    neighbour: NodeRef<Button>,
) -> impl IntoView {
    let state = State::<Study>::get();
    let label = t!("study-subgroup", number = place + 1);
    let name = move || state.read().subgroups.get(place).map(|(name, _)| name.clone()).unwrap_or_default();
    let rename = move |new: String| {
        state.edit(|study| {
            if let Some((name, _)) = study.subgroups.get_mut(place) {
                *name = new;
            }
        });
    };
    let remove = move |()| {
        state.change(Change::Jump, |study| {
            if place < study.subgroups.len() {
                study.subgroups.remove(place);
            }
        });
    };
    view! {
        <div role="group" aria-label=label.clone()>
            <NameField label=label.clone() value=name on_change=rename />
            {Cell::ALL.into_iter().map(|cell| view! { <SubgroupCount place cell /> }).collect_view()}
            <RemoveButton neighbour on_press=remove />
        </div>
    }
}

/// The box for one count of a subgroup.
#[component]
fn SubgroupCount(
    /// The subgroup, from 0.
    place: usize,
    /// Which count.
    cell: Cell,
) -> impl IntoView {
    let state = State::<Study>::get();
    let label =
        if state.read().is_agreement { state.read().cell_name(cell) } else { people::cell_symbol(cell) };
    let value = move || state.read().subgroups.get(place).map_or(0, |(_, counts)| counts.0[cell]);
    let room = move || (state.read().subgroups.len().saturating_sub(place), 4 - cell as usize);
    let on_change = move |rows: Vec<Vec<u64>>| {
        state.edit(|study| {
            for ((_, counts), row) in study.subgroups.iter_mut().skip(place).zip(rows) {
                counts.0.0.iter_mut().skip(cell as usize).zip(row).for_each(|(count, new)| *count = new);
            }
        });
    };
    view! { <CountField label value room on_change /> }
}

fn caption(study: &Study) -> String {
    t!("study-subgroups-caption", counts = study.counts_in_words(study.pooled()))
}

fn legend(study: &Study) -> String {
    let legend = t!("study-subgroups-legend", intervals = intervals_in_words(study.confidence));
    let remarks = [
        (!study.matches_subgroups()).then(|| t!("study-subgroups-other-table")),
        (study.subgroups.len() > 1).then(|| t!("study-subgroups-separate")),
        (study.indeterminate().people() > 0).then(|| t!("study-subgroups-definite")),
    ];
    sentences([legend].into_iter().chain(remarks.into_iter().flatten()))
}
