use crate::components::paste::PasteBox;
use crate::components::{Checkbox, CountField, Keyed, MethodChoice, Panel, PanelRole, Prose};
use crate::state::link::tidy_name;
use crate::state::study::{MOST_SUBGROUPS, Study};
use crate::state::{Change, PanelInfo, State};
use import::paste::{self, Studies};
use leptos::prelude::*;
use metrics::indeterminate::Indeterminate;
use metrics::{Cell, Confidence, Counts, Metric};
use words::{sentences, t, text};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("study-controls") };

/// From here a count needs smaller type to fit its box.
const LONG_COUNT: u64 = 100_000;

/// The four counts, and how they are to be read.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Study>::get();
    let is_agreement = move || state.read().is_agreement;
    let transpose = move |_| state.edit(|study| study.rearrange([0, 2, 1, 3]));
    let swap_signs = move |_| {
        state.edit(|study| {
            study.rearrange([3, 2, 1, 0]);
            study.entered_indeterminate.reverse();
        });
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <Keyed value=is_agreement let:is_agreement>
                <CountBoxes is_agreement />
            </Keyed>
            <Origin />
            <PastedTable />
            <p class="row turns">
                <button type="button" class="quiet" on:click=transpose>
                    {t!("table-swap")}
                </button>
                <button type="button" class="quiet" on:click=swap_signs>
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
            <b class="optional">{t!("study-neither")}</b>
            <IndeterminateField column=0 is_agreement />
            <IndeterminateField column=1 is_agreement />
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

/// The box for the indeterminate results in one column. It may stay empty.
#[component]
fn IndeterminateField(
    /// 0 with the disease, and 1 without.
    column: usize,
    /// Whether the columns are another test's results.
    is_agreement: bool,
) -> impl IntoView {
    let state = State::<Study>::get();
    let count = move || state.read().entered_indeterminate.get(column).copied().flatten();
    let enter = move |counts: Vec<Option<u64>>| {
        state.edit(|study| {
            study.entered_indeterminate.iter_mut().skip(column).zip(counts).for_each(|(old, new)| *old = new);
        });
    };
    let on_change = move |rows: Vec<Vec<u64>>| enter(rows.concat().into_iter().map(Some).collect());
    view! {
        <CountField
            label=t!("study-indeterminate-box", is_agreement = is_agreement, is_first = column == 0)
            value=move || count().unwrap_or(0)
            is_blank=move || count().is_none()
            room=Signal::stored((1, 2 - column))
            on_change
            on_clear=move |()| enter(vec![None])
        />
    }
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
            t!("study-total", people = study.tested())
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
    let on_reading =
        Callback::new(move |((studies, third), change): ((Studies, Option<Indeterminate>), Change)| {
            if studies.len() > MOST_SUBGROUPS {
                return Err(t!(
                    "study-paste-too-many",
                    count = studies.len().to_string(),
                    most = MOST_SUBGROUPS
                ));
            }
            state.change(change, |study| take_pasted(study, &studies, third));
            Ok(())
        });
    let counts = move || {
        let study = state.read();
        study
            .counts
            .0
            .0
            .into_iter()
            .chain(study.entered_indeterminate.into_iter().flatten())
            .collect::<Vec<_>>()
    };
    let outcome = move || reading_in_words(&state.read());
    view! { <PasteBox hint=t!("study-paste-hint") read=paste::two_by_two on_reading counts outcome /> }
}

/// Nothing of the last study stays beside a pasted one.
fn take_pasted(study: &mut Study, studies: &[(String, Counts)], third: Option<Indeterminate>) {
    study.entered_indeterminate = [third.map(|it| it.diseased), third.map(|it| it.healthy)];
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
    let cases = cases + study.indeterminate().diseased;
    match study.subgroups.len() {
        0 => sentences([
            t!("study-paste-table", is_agreement = is_agreement, cases = cases, found = found),
            study.left_out(),
        ]),
        count => t!(
            "study-paste-subgroups",
            is_agreement = is_agreement,
            count = count,
            cases = cases,
            found = found
        ),
    }
}
