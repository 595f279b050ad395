use super::inputs::MOST_SUBGROUPS;
use super::{SUBGROUPS, Study};
use crate::components::{button, count_field, drawing, name_field, remove_button};
use crate::content::estimates::{Reported, intervals_in_words};
use crate::content::subgroups::{self, Measure};
use crate::screen::{Caption, State};
use crate::view::{El, el, memo, region};
use charts::Ink;
use leptos::prelude::*;
use metrics::{Cell, Counts, Metric};
use std::rc::Rc;

const NOBODY: Counts = Counts::new(0, 0, 0, 0);

pub fn results(study: &Study) -> (Vec<String>, [Measure; 2]) {
    let name = |(place, (name, _)): (usize, &(String, Counts))| {
        if name.is_empty() { format!("Subgroup {}", place + 1) } else { name.clone() }
    };
    let names: Vec<_> = study.subgroups.iter().enumerate().map(name).chain(["Pooled".into()]).collect();
    let measure = |(metric, ink): (Metric, Ink)| {
        let tables = study.subgroups.iter().map(|&(_, counts)| counts).chain([study.pooled()]);
        let result = |(counts, name): (Counts, &String)| {
            Reported::new(metric.definition().slug, metric.estimate(counts, study.confidence)).of_class(name)
        };
        Measure {
            title: study.names(metric).0.into(),
            ink,
            results: tables.zip(&names).map(result).collect(),
        }
    };
    let measures = [(Metric::Sensitivity, Ink::DISEASE), (Metric::Specificity, Ink::HEALTHY)].map(measure);
    (names, measures)
}

pub fn panel(state: State<Study>) -> El {
    let count = memo(move || state.read().subgroups.len());
    let add = move || state.edit(|study| study.subgroups.push((String::new(), NOBODY)));
    let forest = drawing(move || {
        let (names, measures) = results(&state.read());
        subgroups::forest(&names, &measures)
    });
    let grid = Rc::new(move || {
        let (names, measures) = results(&state.read());
        subgroups::grid("Subgroup", &names, &measures)
    });
    let numbers = move || {
        let (names, measures) = results(&state.read());
        subgroups::numbers("Subgroup", &names, &measures)
    };
    let legend = move || {
        let study = state.read();
        let differs =
            if study.pooled() == study.counts { "" } else { " It is not the same table as the main counts." };
        format!(
            "Bars are {}. The pooled result adds the subgroups up, and is marked on every row.{differs}",
            intervals_in_words(study.confidence)
        )
    };
    let add = button("Add a subgroup", add).live_flag("disabled", move || count.get() >= MOST_SUBGROUPS);
    let is_agreement = memo(move || state.read().is_agreement);
    let has_any = memo(move || count.get() > 0);
    region(move || {
        let (has_any, forest, grid, add) = (has_any.get(), forest.clone(), grid.clone(), add.clone());
        Some(SUBGROUPS.view(move |panel| {
            Caption::provide(Box::new(move || {
                format!("Pooled: {}.", state.read().counts_in_words(state.read().pooled()))
            }));
            let neighbour = add.clone();
            let rows = region(move || {
                let (rows, _) = (0..count.get(), is_agreement.get());
                Some(untrack(|| {
                    el("div.subgroups").children(rows.map(|place| row(state, place, &neighbour)))
                }))
            });
            let add = add.clone();
            let panel = panel.child(rows).child(
                el("p.row").child(add).child(el("span.note").text("Compare sites, sexes or scanners.")),
            );
            if has_any {
                panel
                    .plot(forest.clone(), None)
                    .table("table.unseen", "Results by subgroup", grid.clone())
                    .saves_as(Rc::new(numbers))
                    .note(legend)
            } else {
                panel.width("screen-only")
            }
        }))
    })
}

fn row(state: State<Study>, place: usize, neighbour: &El) -> El {
    let subgroup = move || state.read().subgroups.get(place).cloned().unwrap_or((String::new(), NOBODY));
    let edit = move |change: &dyn Fn(&mut (String, Counts))| {
        state.edit(|study| study.subgroups.get_mut(place).into_iter().for_each(change))
    };
    let name = name_field(
        format!("Subgroup {}", place + 1),
        "",
        Box::new(move || subgroup().0),
        Box::new(move |name| edit(&|group| group.0 = name.clone())),
    );
    let count = move |cell: Cell| {
        let on_counts = move |rows: Vec<Vec<u64>>| {
            state.edit(|study| {
                for ((_, counts), row) in study.subgroups.iter_mut().skip(place).zip(rows) {
                    counts.0.0[cell as usize..][..row.len()].copy_from_slice(&row);
                }
            })
        };
        let study = state.read();
        let label =
            if study.is_agreement { study.cell_name(cell).into() } else { cell.slug().to_ascii_uppercase() };
        count_field(
            label,
            Box::new(move || subgroup().1.0[cell]),
            (study.subgroups.len() - place, 4 - cell as usize),
            Box::new(on_counts),
        )
    };
    let remove = remove_button("Remove", neighbour, move || {
        let mut study = state.read().clone();
        study.subgroups.remove(place);
        state.jump(&study);
    });
    el("div")
        .attr("role", "group")
        .attr("aria-label", &format!("Subgroup {}", place + 1))
        .child(name)
        .children(Cell::ALL.map(count))
        .child(remove)
}
