use super::Story;
use crate::components::{PageLink, Slider};
use crate::state::State;
use crate::state::link::Link;
use leptos::prelude::*;
use metrics::{Metric, Probability, Scale};
use words::{print, t};

/// A slider with its value above the thumb, and a word at each end.
#[component]
pub fn WideSlider(
    /// For a screen reader.
    label: String,
    /// What each end means.
    ends: [String; 2],
    /// The number of the last stop.
    last: usize,
    /// The stop that it is at.
    #[prop(into)]
    position: Signal<usize>,
    /// The value above the thumb.
    #[prop(into)]
    shown: Signal<String>,
    /// The value as a screen reader should say it.
    #[prop(into)]
    spoken: Signal<String>,
    /// Gets the stop that it was moved to.
    #[prop(into)]
    on_move: Callback<usize>,
) -> impl IntoView {
    let [least, most] = ends;
    view! {
        <div class="story-slider">
            <p class="value" aria-hidden="true" style=("--at", move || (position.get() as f64 / last as f64).to_string())>
                {shown}
            </p>
            <Slider label last position text=spoken on_move />
            <p class="ends" aria-hidden="true"><span>{least}</span><span>{most}</span></p>
        </div>
    }
}

/// It covers the same prevalences as the picture's axis.
#[component]
pub fn PrevalenceSlider() -> impl IntoView {
    let (state, scale) = (State::<Story>::get(), StoredValue::new(Scale::prevalence()));
    let tried = Memo::new(move |_| state.read().tried());
    let stop = move |prevalence| scale.read_value().position(prevalence);
    let first =
        Memo::new(move |_| stop(Probability::nearest(state.read().picture(None, None).lowest_prevalence())));
    let spoken = move || {
        let ppv = Metric::Ppv.of(state.read().rates().at(tried.get()));
        let ppv = ppv.map_or_else(|_| t!("not-defined"), print::headline_percent);
        t!("story-curve-reading", prevalence = print::rate(tried.get()), ppv = ppv)
    };
    let on_move = move |position: usize| {
        let moved = scale.read_value().moved(tried.get(), first.get() + position);
        state.edit(|story| story.explore.second_prevalence = Some(moved));
    };
    move || {
        view! {
            <WideSlider
                label=t!("prevalence")
                ends=[t!("story-rare"), t!("story-common")]
                last=scale.read_value().last_position() - first.get()
                position=move || stop(tried.get()).saturating_sub(first.get())
                shown=move || t!("story-tried", prevalence = print::rate(tried.get()))
                spoken
                on_move
            />
        }
    }
}

/// The other way on from the last step.
#[component]
pub fn Onward() -> impl IntoView {
    view! {
        <p class="story-term">{t!("story-moral")}</p>
        <PageLink class="story-lesson" link=Link::to("learn/table")>{t!("story-to-lesson")}</PageLink>
    }
}
