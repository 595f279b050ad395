//! Four observed counts, with confidence intervals and what follows from them.

mod controls;
mod inputs;
mod prevalence;
mod reference;
mod report;
mod results;
mod sample_size;
mod subgroups;

pub use inputs::Study;
pub use prevalence::{method_note as predictive_method, sentence as predictive_sentence};
pub use report::accuracy as accuracy_in_words;

use super::PageInfo;
use crate::components::{Board, PanelInfo};
use crate::content::{Grid, Hook};
use crate::screen::State;
use crate::view::{El, Getter};

const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: "Counts" };
const ANSWER: PanelInfo = PanelInfo { name: "answer", title: "What the study found" };
const METRICS: PanelInfo = PanelInfo { name: "metrics", title: "Every metric" };
const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: "Confidence intervals" };
const TABLE: PanelInfo = PanelInfo { name: "table", title: "The 2×2 table" };
const CURVE: PanelInfo = PanelInfo { name: "curve", title: "At your prevalence" };
const SIZE: PanelInfo = PanelInfo { name: "size", title: "Sample size" };
const REFERENCE: PanelInfo = PanelInfo { name: "reference", title: "An imperfect reference standard" };
const SURVEY: PanelInfo = PanelInfo { name: "survey", title: "True prevalence from a survey" };
const SUBGROUPS: PanelInfo = PanelInfo { name: "subgroups", title: "Subgroups" };
const REPORT: PanelInfo = PanelInfo { name: "report", title: "For a manuscript" };

pub static PAGE: PageInfo = PageInfo::new::<Study>(
    &[CONTROLS, ANSWER, INTERVALS, METRICS, TABLE, CURVE, SIZE, REFERENCE, SURVEY, SUBGROUPS, REPORT],
    page,
);

/// The results that have a class: for planning, an imperfect reference, and each subgroup.
fn side_results(study: &Study) -> impl Iterator<Item = Hook> {
    let (names, measures) = subgroups::results(study);
    [
        sample_size::enrolment(study),
        reference::apparent(study),
        crate::content::subgroups::grid("", &names, &measures),
    ]
    .into_iter()
    .flat_map(Grid::hooks)
}

fn has_reference(state: State<Study>) -> Getter<bool> {
    Box::new(move || !state.read().is_agreement)
}

/// The main results, for counts that come from elsewhere.
pub fn results(state: State<Study>) -> Vec<El> {
    [
        results::answer_panel,
        results::interval_panel,
        results::table_panel,
        prevalence::panel,
        results::metric_panel,
        report::panel,
    ]
    .map(|panel| panel(state))
    .into()
}

fn page() -> El {
    let state = State::<Study>::new();
    Board {
        side: vec![controls::panel(state), results::table_panel(state)],
        stage: vec![
            controls::empty_table(state),
            results::answer_panel(state),
            results::interval_panel(state),
            prevalence::panel(state),
            sample_size::panel(state),
            results::metric_panel(state),
            reference::panel(state),
            reference::survey_panel(state),
            subgroups::panel(state),
            report::panel(state),
        ],
        below: Vec::new(),
        summary: Box::new(move || report::accuracy(&state.read())),
    }
    .view("study")
}
