use super::inputs::MOST_SUBGROUPS;
use super::{CONTROLS, Study};
use crate::components::{PasteBox, button, checkbox, confidence_choice, count_field, refusal};
use crate::link::tidy_name;
use crate::screen::State;
use crate::view::{El, el, memo, region};
use import::paste::{self, Studies};
use leptos::prelude::*;
use metrics::{Cell, Counts, Group};
use numbers::english::print;

pub fn panel(state: State<Study>) -> El {
    let count = move |cell: Cell| {
        let (row, column) = (cell as usize / 2, cell as usize % 2);
        let on_counts = move |rows: Vec<Vec<u64>>| {
            state.edit(|study| {
                for (down, counts) in rows.into_iter().enumerate() {
                    counts.into_iter().enumerate().for_each(|(across, count)| {
                        study.enter(Cell::ALL[2 * (row + down) + column + across], count)
                    });
                }
            })
        };
        count_field(
            state.read().cell_name(cell),
            Box::new(move || state.read().counts.0[cell]),
            (2 - row, 2 - column),
            Box::new(on_counts),
        )
    };
    let is_agreement = memo(move || state.read().is_agreement);
    let rearrange = move |order: [usize; 4]| move || state.edit(|study| study.rearrange(order));
    CONTROLS.view(move |panel| {
        let counts = region(move || {
            is_agreement.track();
            Some(untrack(|| el("div.pairs").children(Cell::ALL.map(count))))
        });
        let swaps = el("p.row.swaps")
            .child(button("Swap rows and columns", rearrange([0, 2, 1, 3])))
            .child(button("Swap positive and negative", rearrange([3, 2, 1, 0])));
        let switch = move || state.edit(|study| study.is_agreement ^= true);
        panel
            .untitled()
            .for_input()
            .child(counts)
            .child(origin(state))
            .child(swaps)
            .child(paste_box(state))
            .child(confidence_choice(
                move || state.read().confidence,
                move |choice| state.edit(|study| study.confidence = choice),
            ))
            .child(checkbox(
                "The comparator is another test, not a reference standard",
                Box::new(move || is_agreement.get()),
                Box::new(switch),
            ))
    })
}

/// Says whose counts these are. It keeps its height, so that typing moves nothing.
fn origin(state: State<Study>) -> El {
    let adopt = move || state.edit(|study| study.set_counts(study.counts));
    el("p.origin.note")
        .child(el("span").live_text(move || state.read().origin()))
        .child(button("They are mine", adopt).live_flag("hidden", move || !state.read().is_mixed()))
}

fn paste_box(state: State<Study>) -> El {
    let apply = move |studies: Studies, change| {
        if studies.len() > MOST_SUBGROUPS {
            return Err(format!("That is {} studies. There can be up to {MOST_SUBGROUPS}.", studies.len()));
        }
        let named = |(name, counts): &(String, Counts)| {
            (tidy_name(&name.chars().take(60).collect::<String>()).unwrap_or_default(), *counts)
        };
        state.change(change, |study| match &studies[..] {
            [(_, only)] => {
                study.subgroups.clear();
                study.set_counts(*only);
            }
            _ => (study.subgroups, study.entered) = (studies.iter().map(named).collect(), [None; 4]),
        });
        Ok(())
    };
    let outcome = move || {
        let study = state.read();
        let [ill, found] = [Group::DISEASED, Cell::TruePositive.into()]
            .map(|group| print::count(study.counts.people(group)));
        let who = if study.is_agreement { "were positive on the comparator" } else { "had the disease" };
        let several = if study.subgroups.is_empty() {
            String::new()
        } else {
            format!("{} subgroups. In all, ", study.subgroups.len())
        };
        format!("Read as: {several}{ill} {who}, and {found} of them tested positive.")
    };
    PasteBox {
        hint: "From a spreadsheet, paper or console",
        read: paste::two_by_two,
        apply: Box::new(apply),
        counts: Box::new(move || state.read().counts.0.0.into()),
        outcome: Box::new(outcome),
    }
    .view()
}

pub fn empty_table(state: State<Study>) -> El {
    let is_empty = move || state.read().counts.people(Group::EVERYONE) == 0;
    refusal(Box::new(move || is_empty().then(|| "The table is empty. Enter at least one count.".into())))
}
