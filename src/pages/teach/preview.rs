use super::drafts::Drafts;
use crate::components::lesson::{LessonStep, Points};
use crate::components::{Choice, Keyed, StepDashes, Title, Waiting};
use crate::state::link::Link;
use crate::state::{Pages, Screen};
use leptos::context::Provider;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use lessons::{AS_WRITTEN, Guess, Step};
use words::{Text, t};

/// Whether the preview shows a question with its answer. It follows the field that is being edited.
#[derive(Clone, Copy)]
pub struct Revealed(pub RwSignal<bool>);

#[derive(Clone, PartialEq)]
enum Slide {
    /// With the lesson's title, where the step has none.
    Step(Box<Step>, String),
    Summary(Vec<Text>),
    /// A worker has yet to give its numbers.
    Awaited,
}

/// The open step in the player, at a phone's width.
#[component]
pub fn Preview() -> impl IntoView {
    let (drafts, pages, Revealed(is_revealed)) = (Drafts::get(), Pages::get(), expect_context());
    let (seed, restarts) = (RwSignal::new(AS_WRITTEN), RwSignal::new(0_u32));
    let lesson = Memo::new(move |_| drafts.at_rest.read().for_student(seed.get(), &pages));
    let slide = move || {
        let lesson = lesson.read();
        let slide = match lesson.steps.get(drafts.place.get()) {
            Some(step) if !pages.awaited(step.links()).is_empty() => Slide::Awaited,
            Some(step) => Slide::Step(
                step.clone().into(),
                if step.title.is_empty() { lesson.title() } else { String::new() },
            ),
            None => Slide::Summary(lesson.points()),
        };
        let is_revealed = matches!(&slide, Slide::Step(step, _) if step.is_question()) && is_revealed.get();
        (slide, is_revealed, restarts.get())
    };
    let build = move |(slide, is_revealed, _): (Slide, bool, u32)| match slide {
        Slide::Step(step, lesson_title) => {
            let guess = RwSignal::new(is_revealed.then_some(Guess::Skipped));
            let on_guess = move |made: Guess| guess.set(Some(made));
            EitherOf3::A(view! { <LessonStep lesson_title step=*step guess on_guess on_miss=None /> })
        }
        Slide::Summary(points) => {
            EitherOf3::B(view! { <Title text=t!("learn-remember") /><Points points /> })
        }
        Slide::Awaited => EitherOf3::C(Waiting),
    };
    let reveal = move |choice: usize| {
        is_revealed.set(choice == 1);
        *restarts.write() += 1;
    };
    let varies = Memo::new(move |_| !drafts.at_rest.read().ranges(&pages).is_empty());
    let numbers = move |choice: usize| seed.set(if choice == 0 { AS_WRITTEN } else { seed.get() + 1 });
    let dashes = move || view! { <StepDashes number=move || drafts.place.get() + 1 count=lesson.read().steps.len() /> };
    view! {
        <section class="student-view" aria-label=t!("preview")>
            <div class="row">
                <h2>{t!("preview")}</h2>
                <Show when=move || drafts.step().is_question()>
                    <Choice
                        label=t!("preview-moment")
                        options=[t!("builder-question"), t!("builder-answer")]
                        value=move || usize::from(is_revealed.get())
                        on_change=reveal
                    />
                </Show>
            </div>
            // With a screen of its own, its title never takes the focus.
            <Provider value=Screen::new(Link::default())>
                <div class="lesson-frame">
                    <article class="lesson">
                        <header>{dashes}</header>
                        <Keyed value=slide children=build />
                    </article>
                </div>
            </Provider>
            <Show when=move || varies.get()>
                <Choice
                    label=t!("preview-numbers")
                    options=[t!("preview-as-written"), t!("preview-another")]
                    value=move || usize::from(seed.get() != AS_WRITTEN)
                    on_change=numbers
                />
            </Show>
        </section>
    }
}
