//! The learner's guess, and how it compares.

use super::Story;
use super::controls::WideSlider;
use crate::browser::storage::Saved;
use crate::components::Prose;
use crate::state::State;
use crate::state::link::Link;
use leptos::prelude::*;
use metrics::{Metric, Probability};
use words::{predictive, print, t, text};

const KEY: &str = "posttest-guess";

/// How many in 100. It is in no link, or a class would be told that they had said what their lecturer did.
#[derive(Clone, Copy)]
pub struct Guess {
    saved: Saved,
    /// The rates on screen, since a guess is good for no others.
    question: Memo<String>,
}

impl Guess {
    pub fn provide() {
        let state = State::<Story>::get();
        let question = Memo::new(move |_| {
            let mut link = Link::default();
            link.set_rates(state.read().rates());
            format!("{link} ")
        });
        provide_context(Self { saved: Saved::for_tab(KEY), question });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn value(self) -> Option<usize> {
        self.saved
            .text
            .read()
            .strip_prefix(&*self.question.read())?
            .parse()
            .ok()
            .filter(|&count| count <= 100)
    }

    pub fn set(self, count: usize) {
        self.saved.set(format!("{}{count}", self.question.read_untracked()));
    }
}

/// It fills the picture's hundred figures.
#[component]
pub fn GuessSlider() -> impl IntoView {
    let (state, guess) = (State::<Story>::get(), Guess::get());
    let words = Signal::derive(move || match guess.value() {
        Some(count) => t!("story-guess", count = count),
        None => t!("story-no-guess-yet"),
    });
    view! {
        <Show when=move || state.read().has_positives()>
            <div class="story-guess" class:unset=move || guess.value().is_none()>
                <WideSlider
                    label=t!("story-guess-label")
                    ends=[t!("story-guess-none"), t!("story-guess-all")]
                    last=100
                    position=move || guess.value().unwrap_or(50)
                    shown=words
                    spoken=words
                    on_move=move |count: usize| guess.set(count)
                />
            </div>
        </Show>
    }
}

/// The PPV as a bar, with the guess marked on it.
#[component]
pub fn GuessBar() -> impl IntoView {
    let (state, guess) = (State::<Story>::get(), Guess::get());
    let ppv = move || Metric::Ppv.of(state.read().rates()).ok();
    let truth = move || text!("story-truth", ppv = predictive::headline(Metric::Ppv, state.read().rates()));
    let said = move || {
        let share = Probability::percent(guess.value()? as f64);
        let words = t!("story-you-said", guess = print::rate(share));
        Some(view! { <p class="said" style=("--at", share.get().to_string())><span>{words}</span></p> })
    };
    view! {
        <div class="story-bar" hidden=move || ppv().is_none() style=("--at", move || ppv().map(|ppv| format!("{ppv:.4}")))>
            {said}
            <p class="truth"><Prose text=truth /></p>
        </div>
    }
}
