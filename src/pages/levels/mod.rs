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
use crate::components::{Asker, PageLayout, QuestionFirst, Tab, Tabs};
use crate::state::{PageInfo, State};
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
.with_questions(|| vec![("posttest", t!("share-ask-posttest"))]);

/// The inputs without their pre-test probabilities. What follows from these alone does no work while
/// the slider moves.
#[derive(Clone, Copy)]
struct Steady(Memo<Levels>);

/// The panels, which wait for a guess if the link asks for one.
#[component]
fn LevelsPage() -> impl IntoView {
    let state = State::<Levels>::provide();
    provide_context(Steady(Memo::new(move |_| Levels { pretests: Vec::new(), ..state.read().clone() })));
    let load = part!(learn, levels_question: Asker = |children| view! { <ask_first::AskFirst children /> }.into_any());
    view! {
        <QuestionFirst asked=move || state.read().is_asked.then_some(()) load>
            <Panels />
        </QuestionFirst>
    }
}

/// Every panel that the link shows.
#[component]
fn Panels() -> impl IntoView {
    let state = State::<Levels>::get();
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
