//! The first screen: three rates, and what they mean for a cohort of patients.

mod answers;
mod controls;
mod figures;
mod inputs;
mod metric_list;
mod sentences;
mod source;

pub use inputs::Explore;
pub use sentences::steps;

use super::PageInfo;
use crate::components::{Board, PanelInfo, page_link};
use crate::link::Link;
use crate::parts::{Builder, deferred, part};
use crate::screen::{Screen, State};
use crate::view::{El, el, memo, region, when};
use leptos::prelude::*;
use metrics::Metric;

const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: "Sliders" };
const ANSWER: PanelInfo = PanelInfo { name: "answer", title: "What a result means" };
const TABLE: PanelInfo = PanelInfo { name: "table", title: "The 2×2 table" };
const PEOPLE: PanelInfo = PanelInfo { name: "people", title: "People, sorted by result" };
const TREE: PanelInfo = PanelInfo { name: "tree", title: "Frequency tree" };
const CURVE: PanelInfo = PanelInfo { name: "curve", title: "PPV against prevalence" };
const ROC: PanelInfo = PanelInfo { name: "roc", title: "ROC plot" };
const METRICS: PanelInfo = PanelInfo { name: "metrics", title: "Every metric" };

pub static PAGE: PageInfo =
    PageInfo::new::<Explore>(&[CONTROLS, ANSWER, TABLE, PEOPLE, TREE, CURVE, ROC, METRICS], page);

/// The metric being pointed at, whose people are lit up.
type Lit = RwSignal<Option<Metric>>;

fn page() -> El {
    let state = State::<Explore>::new();
    let screen = Screen::get();
    let question = memo(move || state.read().asked.map(|metric| (metric, screen.frame().visit)));
    region(move || {
        let ask = || {
            deferred(part!(learn, ask_first: Builder<State<Explore>> = super::learn::ask_first::view), state)
        };
        Some(if question.get().is_some() { ask() } else { untrack(|| board(state)) })
    })
}

/// The navigation never carries numbers to another page. These do.
fn onward(state: State<Explore>) -> El {
    let screen = Screen::get();
    let link = move |label, path| {
        // A drag need not rewrite the address of a link that nobody can press meanwhile.
        let link = Memo::new(move |last: Option<&Link>| {
            last.filter(|_| screen.is_sliding()).cloned().unwrap_or_else(|| state.read().carried_to(path))
        });
        page_link(label, Box::new(move || link.get()))
    };
    when(
        move || screen.frame().display.layout() == "full",
        move || {
            el("p.onward.screen-only")
                .child(link("Use this test for one patient", "patient"))
                .child(link("Move this test’s threshold", "threshold"))
        },
    )
}

pub fn board(state: State<Explore>) -> El {
    let lit = Lit::new(None);
    Board {
        side: vec![controls::panel(state), figures::table_panel(state, lit)],
        stage: vec![
            answers::panel(state),
            source::note(state),
            figures::people_panel(state, lit),
            figures::tree_panel(state, lit),
            figures::curve_panel(state),
            figures::roc_panel(state),
        ],
        below: vec![onward(state), metric_list::panel(state, lit)],
        summary: Box::new(move || sentences::summary(&state.read())),
    }
    .view("explore")
}
