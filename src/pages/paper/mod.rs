//! Checks a paper's figures against each other, and walks through an appraisal.

mod checklist;
mod controls;
mod finding;
mod inputs;
mod questions;

use super::PageInfo;
use crate::browser::work::in_slices;
use crate::components::{Board, PanelInfo};
use crate::screen::State;
use crate::view::{El, memo};
use inputs::Paper;
use leptos::prelude::*;
use metrics::paper::{Finding, Fits};

const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: "What the paper prints" };
const ANSWER: PanelInfo = PanelInfo { name: "answer", title: "Tables that fit" };
const TABLE: PanelInfo = PanelInfo { name: "table", title: "The table behind the figures" };
const METRICS: PanelInfo = PanelInfo { name: "metrics", title: "With intervals" };
const CHECKLIST: PanelInfo = PanelInfo { name: "checklist", title: "Appraisal" };

pub static PAGE: PageInfo = PageInfo::new::<Paper>(&[CONTROLS, ANSWER, TABLE, METRICS, CHECKLIST], page);

/// The paper, and what the search has found so far.
#[derive(Clone, Copy)]
struct Review {
    paper: State<Paper>,
    finding: ReadSignal<Option<Finding>>,
}

impl Review {
    fn fits(self) -> Option<Fits> {
        match *self.finding.read() {
            Some(Finding::Fit(fits)) => Some(fits),
            _ => None,
        }
    }

    /// Whether no table fits, so that no figure can be built on.
    fn has_conflict(self) -> bool {
        matches!(*self.finding.read(), Some(Finding::Conflict(_)))
    }

    /// The tables that fit, where both groups are known.
    fn whole_fits(self) -> Option<Fits> {
        self.fits().filter(|_| self.paper.read().search().is_ok_and(|search| search.only.is_none()))
    }
}

fn page() -> El {
    let paper = State::<Paper>::new();
    let claims = memo(move || paper.read().search().ok().map(|search| search.claims));
    let review =
        Review { paper, finding: in_slices(Box::new(move || Some(Box::pin(claims.get()?.check())))) };
    Board {
        side: vec![controls::panel(paper)],
        stage: vec![
            finding::answer_panel(review),
            finding::table_panel(review),
            finding::metric_panel(review),
            checklist::panel(review),
        ],
        below: Vec::new(),
        summary: Box::new(move || finding::in_words(review).to_string()),
    }
    .view("paper")
}
