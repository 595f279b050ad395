//! The same score and threshold in each subgroup.

use super::{Scored, wording};
use crate::components::{Exports, LabelledSelect, Note, Panel, Plot, Table, drawing};
use crate::state::PanelInfo;
use crate::state::subgroups::{self, Measure};
use analysis::{ColumnInfo, Subgroup};
use charts::Ink;
use leptos::prelude::*;
use metrics::{Estimate, Group, Matrix, Metric, Undefined, Unit};
use words::estimates::{Reported, intervals_in_words};
use words::{Grid, Text, metric, t};

pub const SUBGROUPS: PanelInfo = PanelInfo { name: "subgroups", title: || t!("subgroups-title") };

/// The class of the summary's hooks, in every language.
const ALL_ROWS: &str = "All rows";

/// The choice of a column, and the results in each of its subgroups.
#[component]
pub fn SubgroupsPanel(
    /// Those that could name subgroups.
    columns: Memo<Vec<String>>,
) -> impl IntoView {
    let scored = Scored::get();
    let analysis = scored.analysis;
    let chosen = Memo::new(move |_| analysis.choices.read().subgroup.clone());
    let is_chosen = move || chosen.read().is_some();
    let options = move || {
        let columns = columns.get().into_iter().map(|name| (name.clone(), wording::name(&name)));
        [(String::new(), t!("data-no-subgroups"))].into_iter().chain(columns).collect::<Vec<_>>()
    };
    let value = move || chosen.get().unwrap_or_default();
    let on_change = move |name: String| {
        analysis.choose(|choices| choices.subgroup = Some(name).filter(|name| !name.is_empty()))
    };

    let arranged = move |arrange: fn(String, &[String], &[Measure]) -> Grid| {
        Signal::derive(move || {
            let (names, measures) = by_subgroup(scored);
            arrange(t!("subgroups-heading"), &names, &measures)
        })
    };
    let (grid, saved) = (arranged(subgroups::grid), arranged(subgroups::numbers));
    let figure = drawing(move || {
        let (names, measures) = by_subgroup(scored);
        subgroups::forest(&names, &measures)
    });
    let note = Signal::derive(move || {
        let intervals = intervals_in_words(scored.state.read().confidence);
        t!("data-subgroups-note", threshold = scored.threshold(), intervals = intervals)
    });
    let exports = move || {
        if is_chosen() {
            Exports::figure(figure).with_table(saved).with_legend(note)
        } else {
            Exports::default()
        }
    };
    let class = move || String::from(if is_chosen() { "" } else { "screen-only" });
    let subtitle = move || {
        chosen.get().map(|name| t!("data-subgroups-by", column = wording::quoted(&name))).unwrap_or_default()
    };
    view! {
        <Panel info=SUBGROUPS class subtitle exports stale=scored.are_extras_stale>
            <LabelledSelect label=t!("data-subgroup-column") options value on_change />
            <Show when=is_chosen fallback=|| view! { <Note text=t!("data-subgroups-hint") /> }>
                <Plot figure />
                <Table class="unseen" label=t!("subgroups-label") grid />
                <Note text=note />
            </Show>
        </Panel>
    }
}

pub fn has_subgroups(column: &ColumnInfo) -> bool {
    column.labels.is_some_and(|labels| (2..=Matrix::MOST_CLASSES).contains(&labels))
}

/// Each subgroup's name with its size, and their results. The last is for all rows.
pub fn by_subgroup(scored: Scored) -> (Vec<String>, [Measure; 3]) {
    let (confidence, mut groups) = (scored.state.read().confidence, scored.extras.read().subgroups.clone());
    let names: Vec<_> =
        groups.iter().map(|group| wording::name(&group.name)).chain([t!("data-all-rows")]).collect();
    groups.push(Subgroup {
        name: ALL_ROWS.into(),
        auc: Some(scored.summary.read().auc),
        counts: scored.counts(),
    });
    let results = |slug: &'static str, estimate: &dyn Fn(&Subgroup) -> Estimate| {
        groups.iter().map(|group| Reported::new(slug, estimate(group)).of_class(&group.name)).collect()
    };
    let rate = |metric: Metric, ink| Measure {
        title: metric::full_term(metric),
        name: metric::short_name(metric),
        ink,
        results: results(metric.definition().slug, &|group| metric.estimate(group.counts, confidence)),
    };
    let no_auc = Estimate::new(Err(Undefined(Group::EVERYONE)), None, Unit::Score);
    let measures = [
        Measure {
            title: Text::term(t!("data-auc")),
            name: t!("data-auc"),
            ink: Ink::TEXT,
            results: results("auc", &|group| group.auc.map_or(no_auc, |auc| auc.estimate(confidence.level))),
        },
        rate(Metric::Sensitivity, Ink::DISEASE),
        rate(Metric::Specificity, Ink::HEALTHY),
    ];
    let with_size = |(name, group): (String, &Subgroup)| {
        t!("data-subgroup-with-size", name = name, size = group.counts.people(Group::EVERYONE))
    };
    (names.into_iter().zip(&groups).map(with_size).collect(), measures)
}
