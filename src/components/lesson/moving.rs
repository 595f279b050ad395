use super::figure::{Paragraphs, StepFigure};
use crate::components::{Slider, WholeAxis};
use crate::state::link::Link;
use crate::state::{Change, Screen};
use leptos::context::Provider;
use leptos::prelude::*;
use lessons::{Move, Step, Stop};

/// A figure with the one slider that moves it, and the words that follow the slider.
#[component]
pub fn MovingFigure(
    /// The step.
    step: Step,
    /// Its slider.
    slider: Move,
    /// What is shown at each value.
    stops: Vec<Stop>,
) -> impl IntoView {
    let (screen, position) = (Screen::new(Link::parse(&step.link)), RwSignal::new(slider.start));
    let last = stops.len().saturating_sub(1);
    // They are all laid out in one place, so that a longer one moves nothing.
    let explanation = move |(place, stop): (usize, &Stop)| {
        view! {
            <div class:current=move || position.get() == place>
                <Paragraphs class="explanation" texts=stop.explanation.clone() />
            </div>
        }
    };
    let explanations: Vec<_> = stops.iter().enumerate().map(explanation).collect();
    let stops = StoredValue::new(stops);
    let reads =
        move || stops.read_value().get(position.get()).map(|stop| stop.reads.clone()).unwrap_or_default();
    let on_move = move |place: usize| {
        if let Some(stop) = stops.read_value().get(place) {
            position.set(place);
            screen.open(Link::parse(&stop.link), Change::Edit);
        }
    };
    view! {
        {step.figure().map(|_| view! { <Provider value=WholeAxis><StepFigure screen /></Provider> })}
        <div class="mover">
            <p aria-hidden="true">{slider.label()}<b>{reads}</b></p>
            <Slider label=slider.label() last position text=reads on_move />
        </div>
        <div class="stacked" role="status">{explanations}</div>
    }
}
