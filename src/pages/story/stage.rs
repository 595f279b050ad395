use super::motion::Motion;
use super::{Guess, Story, script};
use crate::components::{Drag, Plot, Pointing, drawing};
use crate::state::State;
use charts::{StoryPicture, StoryStep};
use leptos::prelude::*;
use metrics::Scale;

/// The picture, which lasts from step to step, and its scale.
#[component]
pub fn Stage() -> impl IntoView {
    let (state, guess, coming_from) = (State::<Story>::get(), Guess::get(), RwSignal::new(None));
    let picture = Memo::new(move |_| state.read().picture(guess.value(), coming_from.get()));
    let pointing = Pointing::drag_only(move |Drag { x, y, .. }| match picture.read_untracked().step {
        StoryStep::Guess => guess.set(StoryPicture::guess_at(x, y)),
        _ => state.edit(|story| story.explore.second_prevalence = Some(Scale::prevalence().nearest(x))),
    });
    let scale = Memo::new(move |_| script::scale(&state.read()));
    let shows_hundred = move || matches!(picture.read().step, StoryStep::Guess | StoryStep::Prevalence);
    view! {
        <div class="story-stage">
            <Plot figure=drawing(move || picture.get()) pointing>
                <Motion picture coming_from />
            </Plot>
            <p class="note" class:idle=shows_hundred>{move || Some(scale.get()).filter(|it| !it.is_empty())}</p>
        </div>
    }
}
