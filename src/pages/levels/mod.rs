//! A test whose results fall into levels, each with its own likelihood ratio.

mod answer;
mod ask_first;
mod controls;
mod cut_off;
mod editor;
mod examples;
mod grid;
mod inputs;
mod level;
mod link;
mod notes;
mod table;

use crate::browser::parts::part;
use crate::components::{PageLayout, Tab, Tabs};
use crate::state::{OwnQuestion, PageInfo, State};
use answer::{ANSWER, AnswerPanel};
use controls::{CONTROLS, ControlsPanel};
use cut_off::{CUT_OFF, CutOffPanel, ROC, RocPanel};
use editor::{EDITOR, EditorPanel};
use grid::{GRID, GridPanel};
use inputs::Levels;
use leptos::prelude::*;

use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Levels>(&[CONTROLS, ANSWER, GRID, CUT_OFF, ROC, EDITOR], || {
    view! { <LevelsPage /> }.into_any()
})
.with_own_question(part!(learn, levels_question: OwnQuestion = ask_first::question));

/// The inputs without their pre-test probabilities. What follows from these alone does no work while
/// the slider moves.
#[derive(Clone, Copy)]
struct Steady(Memo<Levels>);

/// Every panel that the link shows.
#[component]
fn LevelsPage() -> impl IntoView {
    let state = State::<Levels>::provide();
    provide_context(Steady(Memo::new(move |_| Levels { pretests: Vec::new(), ..state.read().clone() })));
    view! {
        <PageLayout class="levels" summary=move || answer::in_people(&state.read()).to_string()>
            <div class="side">
                <ControlsPanel />
                <AnswerPanel />
            </div>
            <div class="stage">
                <GridPanel />
                <Tabs>
                    <Tab slot label=t!("levels-tab-cut-off") panels=&[CUT_OFF, ROC]>
                        <CutOffPanel />
                        <RocPanel />
                    </Tab>
                    <Tab slot label=t!("levels-tab-editor") panels=&[EDITOR]>
                        <EditorPanel />
                    </Tab>
                </Tabs>
            </div>
        </PageLayout>
    }
}
