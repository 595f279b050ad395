use super::{Deferred, Keyed};
use crate::browser::parts::Loading;
use crate::state::Screen;
use leptos::either::Either;
use leptos::prelude::*;

/// Builds a page's question around its panels.
pub type Asker = fn(ChildrenFn) -> AnyView;

/// A page's panels, or the question that hides them until it is answered.
#[component]
pub fn QuestionFirst<Asked, T>(
    /// What the link asks for, if anything.
    asked: Asked,
    /// A `part!`, since only a question needs the code of the lessons.
    load: fn() -> Loading<Asker>,
    /// The panels.
    children: ChildrenFn,
) -> impl IntoView
where
    Asked: Fn() -> Option<T> + Send + Sync + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (screen, panels) = (Screen::get(), StoredValue::new(children));
    let page = move |question: Option<(T, u32)>| match question {
        Some(_) => Either::Left(view! { <Deferred load let:ask>{ask(panels.get_value())}</Deferred> }),
        None => Either::Right(panels.get_value()()),
    };
    view! { <Keyed value=move || asked().map(|asked| (asked, screen.visit())) children=page /> }
}
