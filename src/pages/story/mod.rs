//! Six steps from a guess to what a result means, with one cohort moving through them.

mod controls;
mod guess;
mod inputs;
mod motion;
mod script;
mod stage;
mod turning;

use crate::components::{Keyed, Prose, Title};
use crate::state::{PageInfo, Screen, State};
use charts::StoryStep;
use controls::{Onward, PrevalenceSlider};
use guess::{Guess, GuessBar, GuessSlider};
use inputs::Story;
use leptos::prelude::*;
use stage::Stage;
use turning::{Progress, StepButtons};
use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Story>(&[], || view! { <StoryPage /> }.into_any());

/// The story, unless its link is in doubt.
#[component]
fn StoryPage() -> impl IntoView {
    let (state, screen) = (State::<Story>::provide(), Screen::get());
    Guess::provide();
    let step = Memo::new(move |_| state.read().step);
    let footnote = Memo::new(move |_| script::footnote(&state.read()));
    view! {
        <Show when=move || !screen.is_withheld() fallback=|| view! { <Title text=t!("page-story") /> }>
            <div class="story" data-step=move || step.get().number()>
                <Progress />
                <Keyed value=move || step.get() let:step>
                    <Words />
                    <Aside step />
                </Keyed>
                <Stage />
                <p class="note story-footnote">{footnote}</p>
                <StepButtons />
            </div>
        </Show>
    }
}

/// The step's title and its few sentences.
#[component]
fn Words() -> impl IntoView {
    let state = State::<Story>::get();
    let script = Memo::new(move |_| script::of(&state.read()));
    let paragraph = move |place: usize| {
        let text = Memo::new(move |_| script.read().paragraphs.get(place).cloned().unwrap_or_default());
        view! { <p><Prose text /></p> }
    };
    view! {
        <div class="story-words">
            <Keyed value=move || script.read().title.clone() let:text>
                <Title text />
            </Keyed>
            <For each=move || 0..script.read().paragraphs.len() key=|place| *place children=paragraph />
        </div>
    }
}

/// What goes with the step's picture: a control, or the name of what it shows.
#[component]
fn Aside(
    /// The step on screen.
    step: StoryStep,
) -> impl IntoView {
    let state = State::<Story>::get();
    let content = match step {
        StoryStep::Guess => view! { <GuessSlider /> }.into_any(),
        StoryStep::Crowd | StoryStep::Tested => {
            view! { <p class="story-term"><Prose text=move || script::terms(&state.read()) /></p> }.into_any()
        }
        StoryStep::Positives => view! { <GuessBar /> }.into_any(),
        StoryStep::Prevalence => view! { <PrevalenceSlider /> }.into_any(),
        StoryStep::Negatives => view! { <Onward /> }.into_any(),
    };
    view! { <div class="story-aside">{content}</div> }
}
