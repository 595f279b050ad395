use super::quiz::{Poll, PollProps};
use super::{Deferred, Keyed};
use crate::browser::parts::{Loading, part};
use crate::state::{OwnQuestion, Page, Screen};
use leptos::either::Either;
use leptos::prelude::*;
use words::Hook;

type PollView = fn(PollProps) -> AnyView;

/// A page's panels, or the question of `ask=`, which hides them until it is answered.
#[component]
pub fn QuestionFirst(
    /// The page on screen.
    page: Page,
    /// What can be asked for, as the controls are now.
    #[prop(into)]
    results: Signal<Vec<Hook>>,
    /// The inputs in words.
    #[prop(into)]
    caption: Signal<String>,
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView {
    let (screen, panels) = (Screen::get(), StoredValue::new(children));
    let load_poll = part!(learn, poll: PollView = |props| Poll(props).into_any());
    let load = move || -> Loading<(PollView, OwnQuestion)> {
        Box::pin(async move { Some((load_poll().await?, page.own_question().await?)) })
    };
    let build = move |question: Option<(String, u32)>| match question {
        Some((name, _)) => Either::Left(view! {
            <Deferred load let:((poll, own))>
                {poll(PollProps { name: name.clone(), own, results, caption, children: panels.get_value() })}
            </Deferred>
        }),
        None => Either::Right(panels.get_value()()),
    };
    view! { <Keyed value=move || screen.display().asked.map(|name| (name, screen.visit())) children=build /> }
}
