//! The same test in each subgroup, and whether they differ by more than chance.

use super::{Analysis, Scored, wording};
use crate::components::study::{StudyResults, provide_finding};
use crate::components::{Exports, LabelledSelect, Note, Panel, Plot, Prose, Table, drawing};
use crate::state::study::{MOST_SUBGROUPS, Study};
use crate::state::subgroup_finding::SubgroupFinding;
use crate::state::subgroups::{self, Measure};
use crate::state::{PanelInfo, State};
use analysis::{ColumnInfo, Subgroup};
use charts::Ink;
use leptos::prelude::*;
use metrics::scores::Auc;
use metrics::{Confidence, Counts, Estimate, Group, Undefined, Unit};
use words::estimates::{Reported, intervals_in_words};
use words::{Grid, Text, metric, print, sentences, t};

pub const SUBGROUPS: PanelInfo = PanelInfo { name: "subgroups", title: || t!("subgroups-title") };

/// The class of the summary's hooks, in every language.
const ALL_ROWS: &str = "All rows";
/// This many of the columns that are not offered are named.
const MOST_NAMED: usize = 5;

/// The chosen column's subgroups. The page's panels get them from context.
#[derive(Clone, Copy)]
pub struct Subgroups {
    analysis: Analysis,
    groups: Memo<Vec<Subgroup>>,
    confidence: Memo<Confidence>,
    pub finding: Memo<SubgroupFinding>,
    /// Whether some column has labels, even if it has too many.
    pub is_offered: Signal<bool>,
}

impl Subgroups {
    pub fn provide(analysis: Analysis) {
        let groups = Memo::new(move |_| match &*analysis.reader.extras.read() {
            Some((asked, _, extras)) if analysis.is_answered(asked) => extras.subgroups.clone(),
            _ => Vec::new(),
        });
        let confidence = Memo::new(move |_| analysis.state.read().confidence);
        let finding = Memo::new(move |_| {
            SubgroupFinding::of(&tables(&groups.read()), confidence.get(), metric::short_name)
        });
        let has_labels =
            |column: &ColumnInfo| has_subgroups(column) || (has_too_many(column) && column.labels.is_some());
        let is_offered = Memo::new(move |_| !analysis.other_columns(has_labels).is_empty()).into();
        provide_context(Self { analysis, groups, confidence, finding, is_offered });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Each subgroup's name with its size, and their results. The last is for all rows.
    pub fn results(self, (counts, auc): (Counts, Option<Auc>)) -> (Vec<String>, Vec<Measure>) {
        let (confidence, mut groups) = (self.confidence.get(), self.groups.get());
        let names: Vec<_> =
            groups.iter().map(|group| wording::name(&group.name)).chain([t!("data-all-rows")]).collect();
        groups.push(Subgroup { name: ALL_ROWS.into(), auc, counts });
        let results = |slug: &'static str, estimate: &dyn Fn(&Subgroup) -> Estimate| {
            groups.iter().map(|group| Reported::new(slug, estimate(group)).of_class(&group.name)).collect()
        };
        let rates = Study::RATES.map(|(metric, ink)| Measure {
            title: metric::full_term(metric),
            name: metric::short_name(metric),
            ink,
            results: results(metric.definition().slug, &|group| metric.estimate(group.counts, confidence)),
        });
        let no_auc = Estimate::new(Err(Undefined(Group::EVERYONE)), None, Unit::Score);
        let areas = auc.map(|_| Measure {
            title: Text::term(t!("data-auc")),
            name: t!("data-auc"),
            ink: Ink::TEXT,
            results: results("auc", &|group| group.auc.map_or(no_auc, |auc| auc.estimate(confidence.level))),
        });
        let with_size = |(name, group): (String, &Subgroup)| {
            t!("data-subgroup-with-size", name = name, size = group.counts.people(Group::EVERYONE))
        };
        (names.into_iter().zip(&groups).map(with_size).collect(), rates.into_iter().chain(areas).collect())
    }
}

fn tables(groups: &[Subgroup]) -> Vec<(String, Counts)> {
    groups.iter().map(|group| (wording::name(&group.name), group.counts)).collect()
}

fn has_subgroups(column: &ColumnInfo) -> bool {
    column.labels.is_some_and(|labels| (2..=MOST_SUBGROUPS).contains(&labels))
}

fn has_too_many(column: &ColumnInfo) -> bool {
    column.labels.map_or(!column.is_numeric, |labels| labels > MOST_SUBGROUPS)
}

/// The subgroups of a score, all at the threshold in force.
#[component]
pub fn ScoreSubgroupsPanel() -> impl IntoView {
    let (scored, groups) = (Scored::get(), Subgroups::get());
    let note = move || {
        let intervals = intervals_in_words(groups.confidence.get());
        t!("data-subgroups-note", threshold = scored.threshold(), intervals = intervals)
    };
    view! { <SubgroupsPanel all=move || scored.all_rows() note stale=scored.are_extras_stale /> }
}

/// The results of a test with two results, as a study that has the chosen subgroups.
#[component]
pub fn YesOrNoResults() -> impl IntoView {
    let Subgroups { analysis, groups, confidence, is_offered, .. } = Subgroups::get();
    let study = State::<Study>::get().amend(move |study| study.subgroups = tables(&groups.read()));
    provide_finding(study);
    let note = move || t!("data-subgroups-yes-or-no-note", intervals = intervals_in_words(confidence.get()));
    let stale = move || {
        analysis.reader.extras.read().as_ref().is_none_or(|(asked, ..)| *asked != *analysis.choices.read())
    };
    view! {
        <StudyResults subgroups=&[SUBGROUPS] has_subgroups=is_offered rows_used=move || super::rows_used::in_a_paragraph(analysis)>
            <SubgroupsPanel all=move || (study.read().counts, None) note stale />
        </StudyResults>
    }
}

/// The choice of a column, and the results in each of its subgroups.
#[component]
fn SubgroupsPanel(
    /// The table of all rows, and their AUC if the test has one.
    #[prop(into)]
    all: Signal<(Counts, Option<Auc>)>,
    /// How to read the figure.
    #[prop(into)]
    note: Signal<String>,
    /// Whether the worker has yet to answer.
    #[prop(into)]
    stale: Signal<bool>,
) -> impl IntoView {
    let groups = Subgroups::get();
    let analysis = groups.analysis;
    let chosen = Memo::new(move |_| analysis.choices.read().subgroup.clone());
    let is_chosen = move || chosen.read().is_some();
    let columns = Memo::new(move |_| analysis.other_columns(has_subgroups));
    let options = move || {
        let columns = columns.get().into_iter().map(|name| (name.clone(), wording::name(&name)));
        [(String::new(), t!("data-no-subgroups"))].into_iter().chain(columns).collect::<Vec<_>>()
    };
    let value = move || chosen.get().unwrap_or_default();
    let on_change = move |name: String| {
        analysis.choose(|choices| choices.subgroup = Some(name).filter(|name| !name.is_empty()))
    };
    let hint = move || {
        let left_out = analysis.other_columns(has_too_many);
        let names: Vec<_> = left_out.iter().take(MOST_NAMED).map(|name| wording::quoted(name)).collect();
        let reason = (!names.is_empty())
            .then(|| t!("data-subgroups-too-many", most = MOST_SUBGROUPS, columns = print::list(&names)));
        sentences([t!("data-subgroups-hint")].into_iter().chain(reason))
    };

    let arranged = move |arrange: fn(String, &[String], &[Measure]) -> Grid| {
        Signal::derive(move || {
            let (names, measures) = groups.results(all.get());
            arrange(
                chosen.get().map_or_else(|| t!("subgroups-heading"), |name| wording::name(&name)),
                &names,
                &measures,
            )
        })
    };
    let (grid, saved) = (arranged(subgroups::grid), arranged(subgroups::numbers));
    let figure = drawing(move || {
        let (names, measures) = groups.results(all.get());
        subgroups::forest(&names, &measures)
    });
    let tests = move || groups.finding.read().tests();
    let legend = Signal::derive(move || sentences([tests().to_string(), note.get()]));
    let exports = move || {
        if is_chosen() {
            Exports::figure(figure).with_table(saved).with_legend(legend)
        } else {
            Exports::default()
        }
    };
    let class = move || String::from(if is_chosen() { "" } else { "screen-only" });
    let subtitle = move || {
        chosen.get().map(|name| t!("data-subgroups-by", column = wording::quoted(&name))).unwrap_or_default()
    };
    view! {
        <Panel info=SUBGROUPS class subtitle exports stale>
            <LabelledSelect label=t!("data-subgroup-column") options value on_change />
            <Show when=is_chosen fallback=move || view! { <Note text=hint /> }>
                <p class="result"><Prose text=tests /></p>
                <Plot figure />
                <Table class="unseen" label=t!("subgroups-label") grid />
                <Note text=note />
            </Show>
        </Panel>
    }
}
