use super::PageLink;
use crate::state::navigation::{CurrentLocation, Destination, Location};
use crate::state::{Change, Memory, Screen};
use leptos::html::H1;
use leptos::prelude::*;
use words::t;

/// A page's title, with pills for the other pages of its section.
#[component]
pub fn PageHeading(
    /// The question that the page answers.
    title: String,
    /// Leaves it to a screen reader and to paper.
    #[prop(optional, into)]
    unseen: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="page-heading" class:unseen=unseen>
            <Title text=title />
            <Show when=move || !unseen.get()>
                <Pills />
            </Show>
        </div>
    }
}

/// It takes the focus when the user came by a link, but never when a page loads.
#[component]
pub fn Title(
    /// Its words.
    text: String,
) -> impl IntoView {
    let came_by_link = untrack(|| Screen::get().last_change()) == Change::Jump;
    let heading = NodeRef::<H1>::new();
    if came_by_link {
        Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
    }
    // In the builder's preview it is not the page's title.
    view! { <h1 node_ref=heading tabindex="-1">{text}</h1> }
        .attr("aria-level", Screen::get().is_nested.then_some("3"))
}

/// A link to each page of this section, as it was left. An embed has none.
#[component]
fn Pills() -> impl IntoView {
    let (screen, memory, CurrentLocation(location)) = (Screen::get(), Memory::get(), expect_context());
    let Location { section, destination: here } = location.get_untracked()?;
    let pill = move |destination: &'static Destination| {
        let current = (destination.path == here.path).then_some("page");
        view! {
            <PageLink link=move || memory.link_to(destination.path) attr:aria-current=current>
                {(destination.name)()}
            </PageLink>
        }
    };
    Some(view! {
        <Show when=move || !screen.display().is_embedded>
            <nav class="pills" aria-label=t!("app-pages-of", section = (section.name)())>
                {section.destinations.iter().map(pill).collect_view()}
            </nav>
        </Show>
    })
}
