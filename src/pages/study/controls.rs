use crate::components::paste::PasteBox;
use crate::components::{Checkbox, CountField, Keyed, MethodChoice, Panel, PanelRole, Prose};
use crate::state::link::tidy_name;
use crate::state::study::{MOST_SUBGROUPS, Study};
use crate::state::{Change, PanelInfo, State};
use import::paste::{self, Studies};
use leptos::prelude::*;
use metrics::{Cell, Confidence, Counts, Group, Metric};
use words::{t, text};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("study-controls") };

/// From here a count needs smaller type to fit its box.
const LONG_COUNT: u64 = 100_000;

/// The four counts, and how they are to be read.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Study>::get();
    let is_agreement = move || state.read().is_agreement;
    let rearrange = move |order: [usize; 4]| state.edit(|study| study.rearrange(order));
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <Keyed value=is_agreement let:is_agreement>
                <CountBoxes is_agreement />
            </Keyed>
            <Origin />
            <PastedTable />
            <p class="row turns">
                <button type="button" class="quiet" on:click=move |_| rearrange([0, 2, 1, 3])>
                    {t!("table-swap")}
                </button>
                <button type="button" class="quiet" on:click=move |_| rearrange([3, 2, 1, 0])>
                    {t!("study-swap-signs")}
                </button>
            </p>
            <MethodChoice
                value=move || state.read().confidence
                on_change=move |choice: Confidence| state.edit(|study| study.confidence = choice)
            >
                <Checkbox
                    label=t!("study-is-agreement")
                    is_on=is_agreement
                    on_press=move |()| state.edit(|study| study.is_agreement ^= true)
                />
                <p class="note"><Prose text=text!("study-agreement-note") /></p>
            </MethodChoice>
        </Panel>
    }
}

/// The four boxes, with both axes in words.
#[component]
fn CountBoxes(
    /// Whether the columns are another test's results.
    is_agreement: bool,
) -> impl IntoView {
    let state = State::<Study>::get();
    let [left, right] = if is_agreement {
        [t!("table-comparator-positive"), t!("table-comparator-negative")]
    } else {
        [t!("table-disease"), t!("table-no-disease")]
    };
    let has_long_count = move || state.read().counts.0.0.iter().any(|&count| count >= LONG_COUNT);
    view! {
        <div class="count-boxes" class:long=has_long_count>
            <span></span>
            <span class="disease">{left}</span>
            <span class="healthy">{right}</span>
            <b>{t!("table-test-positive")}</b>
            <CellField cell=Cell::TruePositive />
            <CellField cell=Cell::FalsePositive />
            <b>{t!("table-test-negative")}</b>
            <CellField cell=Cell::FalseNegative />
            <CellField cell=Cell::TrueNegative />
        </div>
    }
}

/// The box for one count of the main table.
#[component]
fn CellField(
    /// Which count.
    cell: Cell,
) -> impl IntoView {
    let state = State::<Study>::get();
    let (row, column) = (cell as usize / 2, cell as usize % 2);
    let on_change = move |rows: Vec<Vec<u64>>| {
        state.edit(|study| {
            for (cells, counts) in Cell::ALL.chunks(2).skip(row).zip(rows) {
                cells.iter().skip(column).zip(counts).for_each(|(&cell, count)| study.enter(cell, count));
            }
        });
    };
    let (label, room) = (state.read().cell_name(cell), Signal::stored((2 - row, 2 - column)));
    view! { <CountField label value=move || state.read().counts.0[cell] room on_change /> }
}

/// Says whose counts these are. It keeps its height, so that typing moves nothing.
#[component]
fn Origin() -> impl IntoView {
    let state = State::<Study>::get();
    let adopt = move |_| state.edit(|study| study.set_counts(study.counts));
    let words = move || {
        let study = state.read();
        if study.is_example() {
            t!("study-type-over")
        } else if study.is_mixed() || study.is_pooled() {
            study.origin()
        } else {
            t!("study-total", people = study.counts.people(Group::EVERYONE))
        }
    };
    view! {
        <p class="origin note">
            <span>{words}</span>
            <button type="button" hidden=move || !state.read().is_mixed() on:click=adopt>
                {t!("study-adopt")}
            </button>
        </p>
    }
}

/// Takes one table as the main counts, or several as subgroups.
#[component]
fn PastedTable() -> impl IntoView {
    let state = State::<Study>::get();
    let on_reading = Callback::new(move |(studies, change): (Studies, Change)| {
        if studies.len() > MOST_SUBGROUPS {
            return Err(t!("study-paste-too-many", count = studies.len().to_string(), most = MOST_SUBGROUPS));
        }
        state.change(change, |study| take_pasted(study, &studies));
        Ok(())
    });
    let counts = move || state.read().counts.0.0.to_vec();
    let outcome = move || reading_in_words(&state.read());
    view! { <PasteBox hint=t!("study-paste-hint") read=paste::two_by_two on_reading counts outcome /> }
}

fn take_pasted(study: &mut Study, studies: &[(String, Counts)]) {
    let named = |(name, counts): &(String, Counts)| {
        (tidy_name(&name.chars().take(60).collect::<String>()).unwrap_or_default(), *counts)
    };
    if let [(_, only)] = studies {
        study.subgroups.clear();
        study.set_counts(*only);
    } else {
        (study.subgroups, study.entered) = (studies.iter().map(named).collect(), [None; 4]);
    }
}

fn reading_in_words(study: &Study) -> String {
    let ([found, cases], is_agreement) = (study.fraction(Metric::Sensitivity), study.is_agreement);
    match study.subgroups.len() {
        0 => t!("study-paste-table", is_agreement = is_agreement, cases = cases, found = found),
        count => t!(
            "study-paste-subgroups",
            is_agreement = is_agreement,
            count = count,
            cases = cases,
            found = found
        ),
    }
}
