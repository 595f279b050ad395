use super::drafts::Drafts;
use crate::browser::focus;
use crate::state::Pages;
use crate::state::link::Link;
use crate::state::navigation::{Location, Sections};
use leptos::prelude::*;
use lessons::{MOST_STEPS, Step};
use words::t;

/// What a blank lesson starts on.
pub fn first_screen() -> String {
    "#/explore?sens=90&spec=95&prev=2&show=people".into()
}

pub fn page_name(link: &Link) -> String {
    let Sections(sections) = expect_context();
    Location::of(link, "explore", sections).map(|at| (at.destination.name)()).unwrap_or_default()
}

/// Puts a step after the open one, which it is made from.
fn insert(drafts: Drafts, make: fn(&Step) -> Step) {
    if drafts.lesson.read().steps.len() == MOST_STEPS {
        return drafts.notice.set(Some(t!("builder-most-steps", most = MOST_STEPS)));
    }
    drafts.edit(|lesson, place| {
        let last = (*place).min(lesson.steps.len().saturating_sub(1));
        let Some(step) = lesson.steps.get(last).map(make) else { return };
        *place = last + 1;
        lesson.steps.insert(*place, step);
    });
}

/// The next step is usually about the same case.
pub fn add_step(drafts: Drafts) {
    insert(drafts, |before| Step::on(&before.link));
    focus::soon(".step-editor [aria-pressed=true]");
}

/// Every step, and the buttons that add, move, copy and remove them.
#[component]
pub fn StepList() -> impl IntoView {
    let drafts = Drafts::get();
    let count = Memo::new(move |_| drafts.lesson.read().steps.len());
    Effect::watch(
        move || drafts.place.get(),
        |_, _, _| focus::reveal_soon(".step-list [aria-current]"),
        true,
    );
    let other_place = move |by: isize| {
        let place = drafts.place.get();
        place.checked_add_signed(by).filter(|&other| other.max(place) < count.get())
    };
    let shift = move |by: isize| {
        let Some(other) = other_place(by) else { return };
        drafts.edit(|lesson, place| lesson.steps.swap(std::mem::replace(place, other), other));
    };
    let can_remove = move || other_place(0).is_some() && count.get() > 1;
    let remove = move || {
        drafts.edit(|lesson, place| {
            lesson.steps.remove(*place);
            *place = (*place).min(lesson.steps.len() - 1);
        });
    };
    view! {
        <nav class="step-list" aria-label=t!("builder-steps")>
            <ol>
                <For each=move || 0..count.get() key=|place| *place let:place>
                    <StepEntry place />
                </For>
                <li>
                    <button
                        type="button"
                        class="entry"
                        aria-current=move || (drafts.place.get() == count.get()).then_some("step")
                        on:click=move |_| drafts.place.set(count.get())
                    >
                        <b>{t!("learn-remember")}</b>
                    </button>
                </li>
            </ol>
            <button type="button" class="add" on:click=move |_| add_step(drafts)>{t!("builder-add-step")}</button>
            <div class="row" role="group" aria-label=t!("builder-this-step")>
                <Action label=t!("builder-move-up") can=move || other_place(-1).is_some() run=move || shift(-1) />
                <Action label=t!("builder-move-down") can=move || other_place(1).is_some() run=move || shift(1) />
                <Action label=t!("builder-copy-step") can=move || other_place(0).is_some() run=move || insert(drafts, Step::clone) />
                <Action label=t!("remove") can=can_remove run=remove />
            </div>
        </nav>
    }
}

/// A button that keeps the focus when it has nothing left to do.
#[component]
fn Action(
    /// Its label.
    label: String,
    /// Whether it applies.
    #[prop(into)]
    can: Signal<bool>,
    /// What it does then.
    run: impl Fn() + 'static,
) -> impl IntoView {
    let is_idle = move || (!can.get()).then_some("true");
    view! { <button type="button" aria-disabled=is_idle on:click=move |_| _ = can.get().then(&run)>{label}</button> }
}

/// One step's title and kind, and whether it has a warning.
#[component]
fn StepEntry(
    /// From 0.
    place: usize,
) -> impl IntoView {
    let (drafts, pages) = (Drafts::get(), Pages::get());
    let step = Memo::new(move |_| drafts.at_rest.read().steps.get(place).cloned().unwrap_or_default());
    let title = move || {
        let title = step.with(|step| step.fill(&step.title, &pages)).unwrap_or_default();
        let title = if title.is_empty() { t!("builder-no-title") } else { title.to_string() };
        t!("builder-numbered", number = place + 1, title = title)
    };

    let about = move || {
        let step = step.read();
        t!("builder-step-about", kind = step.task.kind().name(), page = page_name(&Link::parse(&step.link)))
    };
    view! {
        <li>
            <button
                type="button"
                class="entry"
                aria-current=move || (drafts.place.get() == place).then_some("step")
                on:click=move |_| drafts.place.set(place)
            >
                <b>{title}</b>
                <span class="note">
                    {about}
                    <Show when=move || drafts.concerns.read().get(place).is_some_and(|concerns| !concerns.is_empty())>
                        " "
                        <mark>{t!("builder-check-step")}</mark>
                    </Show>
                </span>
            </button>
        </li>
    }
}
