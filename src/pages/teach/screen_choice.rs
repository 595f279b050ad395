//! Choosing a step's page, its numbers and its panels.

use super::drafts::Drafts;
use super::step_list::page_name;
use crate::components::{Checkbox, Dialog, LabelledSelect, LinkedScreen, PanelChoice};
use crate::state::explore::Explore;
use crate::state::link::{Display, Link};
use crate::state::{Change, Inputs, Page, Pages, PanelInfo, Screen};
use leptos::prelude::*;
use lessons::{Step, rate_of};
use words::{print, t};

/// The open step's screen in words, and the way to change it.
#[component]
pub fn ScreenChoice() -> impl IntoView {
    let (drafts, pages, is_open) = (Drafts::get(), Pages::get(), RwSignal::new(false));
    let links = Memo::new(move |_| {
        Some(drafts.step()).map(|it| (it.given().map(String::from), it.has_figure, it.link))
    });
    let summary = move || {
        let (given, has_figure, link) = links.get()?;
        let caption = pages.for_step(&Link::parse(&link)).map(|page| page.caption(&Link::parse(&link)));
        let shown = given.iter().chain(has_figure.then_some(&link)).flat_map(|link| panels_of(link, pages));
        let mut titles: Vec<_> = shown.map(|panel| print::quoted(&(panel.title)())).collect();
        titles.dedup();
        let (page, count) = (page_name(&Link::parse(&link)), titles.len());
        Some(t!(
            "screen-summary",
            page = page,
            inputs = caption.unwrap_or_default(),
            count = count,
            panels = print::list(&titles)
        ))
    };
    view! {
        <div class="screen-choice">
            <b>{t!("screen")}</b>
            <p>{summary}</p>
            <button type="button" aria-label=t!("screen-change-long") on:click=move |_| is_open.set(true)>
                {t!("screen-change")}
            </button>
        </div>
        <Dialog class="screen-dialog" title=t!("screen-change-long") is_open>
            <ScreenEditor is_open />
        </Dialog>
    }
}

/// A link that picks none shows them all.
fn panels_of(link: &str, pages: Pages) -> Vec<PanelInfo> {
    let link = Link::parse(link);
    let Some(page) = pages.for_step(&link) else { return Vec::new() };
    let (display, _) = page.inspect(&link);
    page.panels().iter().copied().filter(|panel| display.shows(panel.name)).collect()
}

fn inputs_of(link: &str, pages: Pages) -> Option<Link> {
    let link = Link::parse(link);
    Some(pages.for_step(&link)?.inputs_link(&link))
}

/// The page itself, with its own controls.
#[component]
fn ScreenEditor(
    /// Whether the dialog around it is open.
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (drafts, pages) = (Drafts::get(), Pages::get());
    let step = untrack(|| drafts.step());
    let (first_inputs, is_question) = (inputs_of(&step.link, pages), step.is_question());
    // A figure to work from may be another screen altogether, which then stays unless panels are ticked.
    let (own_given, other_given): (Vec<_>, Vec<_>) =
        step.given().into_iter().partition(|it| inputs_of(it, pages) == first_inputs);
    let other_given = other_given.first().map(|link| link.to_string());
    let ticks = |link: Option<&str>| {
        RwSignal::new(
            link.into_iter().flat_map(|link| panels_of(link, pages)).map(|it| it.name).collect::<Vec<_>>(),
        )
    };
    let (after, before) = (ticks(step.figure()), ticks(own_given.first().copied()));
    let screen = Screen::new(first_inputs.clone().unwrap_or_else(|| Link::to("explore")));
    let page = Memo::new(move |_| screen.page().ok().filter(|page| !page.panels().is_empty()));
    Effect::watch(
        move || page.get(),
        move |page, _, _| {
            after.set(page.and_then(Page::main_panel).into_iter().collect());
            before.set(Vec::new());
        },
        false,
    );
    Effect::new(move || {
        let ticked = [&PanelInfo::CONTROLS[..], &after.read(), &before.read()].concat();
        let shown = page.get().into_iter().flat_map(Page::panels).map(|panel| panel.name);
        screen.set_key("show", &shown.filter(|name| ticked.contains(name)).collect::<Vec<_>>().join(","));
    });
    let offered = Signal::derive(move || {
        page.get().map(|page| page.panels_without(&screen.empty_panels())).unwrap_or_default()
    });

    let is_alike =
        move |other: &Step| first_inputs.is_some() && inputs_of(&other.link, pages) == first_inputs;
    let alike =
        untrack(|| drafts.lesson.read().steps.iter().filter(|it| is_alike(it)).count()).saturating_sub(1);
    let (changes_all, first_page) = (RwSignal::new(false), page.get_untracked());
    let can_change_all = move || alike > 0 && page.get() == first_page;
    let is_unusable = move || page.get().is_none() || screen.is_withheld();
    let apply = Callback::new(move |()| {
        let link = |panels: Vec<&'static str>| {
            screen.link_shown_as(&Display { panels, ..Display::default() }).to_string()
        };
        let offered = offered.get();
        let [after, before] = [after, before].map(|ticked| {
            offered
                .iter()
                .map(|panel| panel.name)
                .filter(|name| ticked.read().contains(name))
                .collect::<Vec<_>>()
        });
        let names = |link: &str| panels_of(link, pages).into_iter().map(|panel| panel.name).collect();
        drafts.edit(|lesson, place| {
            let unchanged = lesson.clone();
            for (at, step) in lesson.steps.iter_mut().enumerate() {
                if at == *place {
                    let given = (!before.is_empty()).then(|| link(before.clone())).or(other_given.clone());
                    step.has_figure = !after.is_empty();
                    step.set_screen(link(after.clone()), given, &pages);
                } else if changes_all.get() && can_change_all() && is_alike(step) {
                    let is_own = |given: &str| inputs_of(given, pages) == inputs_of(&step.link, pages);
                    let given = step.given().map(|it| if is_own(it) { link(names(it)) } else { it.into() });
                    step.set_screen(link(names(&step.link)), given, &pages);
                }
            }
            lesson.renew_copied_rates(&unchanged, &pages);
        });
    });
    let as_chosen = move || (screen.link_shown_as(&Display::default()), after.get(), before.get());
    let first_choice = untrack(as_chosen);
    let finish = move |_| {
        if as_chosen() != first_choice {
            apply.run(());
        }
        is_open.set(false);
    };
    let tick = |list: RwSignal<Vec<&'static str>>| Callback::new(move |ticked| list.set(ticked));
    let after_label = if is_question { t!("screen-after") } else { t!("screen-shows") };
    view! {
        <PageChoice screen />
        <div class="panel-lists">
            <b>{after_label.clone()}</b>
            <PanelChoice label=after_label offered ticked=after on_change=tick(after) />
            {is_question.then(|| view! {
                <details open=!before.read_untracked().is_empty()>
                    <summary>{t!("screen-before-too")}</summary>
                    <PanelChoice label=t!("screen-before") offered ticked=before on_change=tick(before) />
                </details>
            })}
        </div>
        <Show when=move || page.get().is_some_and(Page::asks_for_itself)>
            <p class="notice">{t!("screen-examples-only")}</p>
        </Show>
        {step.has_other_screens().then(|| view! { <p class="notice">{t!("screen-other-screens")}</p> })}
        <LinkedScreen screen />
        <div class="row screen-buttons">
            <button type="button" class="primary" disabled=is_unusable on:click=finish>
                {t!("screen-use")}
            </button>
            <button type="button" on:click=move |_| is_open.set(false)>{t!("screen-cancel")}</button>
            <Show when=can_change_all>
                <Checkbox
                    label=t!("screen-change-all", count = alike)
                    is_on=changes_all
                    on_press=move |()| changes_all.set(!changes_all.get())
                />
            </Show>
        </div>
    }
}

/// The list of pages. A test's three rates go with the lecturer to those that take them.
#[component]
fn PageChoice(
    /// The screen in the dialog.
    screen: Screen,
) -> impl IntoView {
    let pages = Pages::get();
    let links =
        pages.0.iter().map(|route| Link::to(route.path)).filter(|link| pages.for_step(link).is_some());
    let options: Vec<_> = links.map(|link| (link.path.clone(), page_name(&link))).collect();
    // Going through the list, as arrow keys do, loses no page's numbers.
    let left = StoredValue::new(Vec::<Link>::new());
    let choose = move |path: String| {
        left.write_value().push(screen.link());
        let left = left.read_value();
        let earlier = left.iter().rfind(|link| link.path == path).cloned();
        let carried = || left.iter().rev().find_map(|link| carried(link, &path, pages));
        screen.open(earlier.or_else(carried).unwrap_or_else(|| Link::to(&path)), Change::Jump);
    };
    let chosen = move || screen.page().map_or("", |page| page.route.path).to_owned();
    view! { <LabelledSelect label=t!("screen-page") options value=chosen on_change=choose /> }
}

fn carried(from: &Link, path: &str, pages: Pages) -> Option<Link> {
    let (link, mut rates) = (from.to_string(), Link::to(Explore::PATH));
    for key in ["sens", "spec", "prev"] {
        rates.set(key, &rate_of(&link, key, &pages)?.to_string());
    }
    ["test", "condition"].into_iter().for_each(|key| rates.set(key, from.get(key).unwrap_or_default()));
    ["explore", "threshold", "patient", "sheet"].contains(&path).then(|| Explore::of(&rates).carried_to(path))
}
