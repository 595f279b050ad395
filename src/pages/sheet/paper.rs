//! What the patient is given.

use super::controls::{CONTROLS, PrintButton};
use super::next_steps::NextSteps;
use super::portion::Bound;
use super::{PatientSheet, wording};
use crate::components::{Exports, Panel, Plot, Prose, QrCode, drawing};
use crate::state::link::Display;
use crate::state::site::{Reach, Site};
use crate::state::{PanelInfo, Screen, State};
use charts::SameResult;
use leptos::html::Div;
use leptos::prelude::*;
use words::{sentences, t};

pub const SHEET: PanelInfo = PanelInfo { name: "sheet", title: || t!("sheet-panel") };

/// Past so many characters the words are set smaller, to leave room for the picture on one page.
const LONG_NAMES: usize = 72;
const LONG_STEPS: usize = 240;

fn picture(sheet: &PatientSheet, is_labelled: bool) -> SameResult {
    let ill = sheet.after();
    SameResult {
        size: sheet.size(),
        ill: ill.map_or(0, |ill| ill.whole_people()),
        has_part: ill.is_some_and(|ill| ill.has_part()),
        labels: wording::labels(sheet).map(|label| label.to_string()),
        is_labelled,
    }
}

/// The sheet, which is all that prints.
#[component]
pub fn SheetPanel(
    /// The clinician's own words.
    steps: NextSteps,
    /// Where the QR code leads.
    site: Site,
) -> impl IntoView {
    let (state, screen) = (State::<PatientSheet>::get(), Screen::get());
    let in_words = move |words: fn(&PatientSheet) -> String| Memo::new(move |_| words(&state.read()));
    let (title, small_print) = (in_words(wording::title), in_words(wording::small_print));
    let can_occur = Memo::new(move |_| state.read().posttest().is_some());
    let caption = move || {
        let lines = steps.lines.get().unwrap_or_default();
        let next = (!lines.is_empty()).then(|| t!("sheet-next-in-brief", steps = lines.join(" • ")));
        sentences([title.get(), wording::in_brief(&state.read())].into_iter().chain(next))
    };
    let saved = Exports {
        caption: Some(Signal::derive(caption)),
        ..Exports::figure(drawing(move || picture(&state.read(), true))).with_legend(small_print.into())
    };
    let exports = move || if can_occur.get() { saved } else { Exports::default() };
    let condition = in_words(wording::condition);
    let has_long_names = move || title.read().chars().chain(condition.read().chars()).count() > LONG_NAMES;
    // Where the sliders are below the sheet, a change in its height would move them during a drag.
    let leaflet = NodeRef::<Div>::new();
    let held_height = move || {
        let leaflet = screen.is_sliding().then(|| leaflet.get_untracked())??;
        Some(format!("{}px", leaflet.get_bounding_client_rect().height()))
    };
    let tools = move || {
        view! {
            <Show when=move || !screen.display().shows(CONTROLS.name)>
                <PrintButton steps />
            </Show>
        }
    };
    view! {
        <Panel info=SHEET subtitle=in_words(wording::heading) exports tools>
            <div node_ref=leaflet class="leaflet result" class:long=has_long_names style=("--held-height", held_height)>
                <h2>
                    <span>{move || title.get()}</span> " " <span>{t!("sheet-question")}</span>
                </h2>
                <p class="meaning"><Prose text=move || wording::answer(&state.read()) /></p>
                <Show when=move || can_occur.get()>
                    <People />
                </Show>
                <div class="outlook">
                    <Chances condition />
                    <WhatNext steps />
                </div>
                <div class="small-print">
                    <div>
                        <h3>{t!("sheet-figures")}</h3>
                        <p>{move || small_print.get()}</p>
                        <p>{t!("sheet-credit")}</p>
                    </div>
                    <WayToPhone site />
                </div>
            </div>
        </Panel>
    }
}

/// The people with this result, and a label beside each group.
#[component]
fn People() -> impl IntoView {
    let state = State::<PatientSheet>::get();
    let ill = Memo::new(move |_| state.read().after());
    let labels = Memo::new(move |_| wording::labels(&state.read()));
    let label = move |has_it: bool| {
        let group = move || ill.get().map(|ill| if has_it { ill } else { ill.rest() });
        let words = move || {
            let [have, have_not] = labels.get();
            if has_it { have } else { have_not }
        };
        view! {
            <p
                class:ill=has_it
                class:part=move || group().is_some_and(|group| group.bound == Bound::FewerThan)
                style=("--people", move || group().map(|group| group.count.to_string()))
            >
                // The figure that stands for this group, since a printer may have no colours.
                <svg viewBox="0 0 20 30" aria-hidden="true">
                    <circle cx="10" cy="6.5" r="5" />
                    <path d="M1 29v-6a8 8 0 0 1 8-8h2a8 8 0 0 1 8 8v6z" />
                </svg>
                <span><Prose text=words /></span>
            </p>
        }
    };
    view! {
        <h3>{move || wording::heading(&state.read())}</h3>
        <div class="same-result">
            <div class="result-groups">{[true, false].map(label)}</div>
            <Plot figure=drawing(move || picture(&state.read(), false)) />
        </div>
    }
}

/// The chance before and after, over the picture's number of people.
#[component]
fn Chances(
    /// As it reads after "have".
    condition: Memo<String>,
) -> impl IntoView {
    let state = State::<PatientSheet>::get();
    view! {
        <div>
            <h3>{move || t!("sheet-chance", condition = condition.get())}</h3>
            <dl>
                <dt>{t!("sheet-before")}</dt>
                <dd>{move || wording::chance_before(&state.read())}</dd>
                <dt>{t!("sheet-after")}</dt>
                <dd><Prose text=move || wording::chance_after(&state.read()) /></dd>
            </dl>
        </div>
    }
}

/// The next steps, or lines to write them on.
#[component]
fn WhatNext(
    /// The clinician's own words.
    steps: NextSteps,
) -> impl IntoView {
    let lines = move || steps.lines.get().unwrap_or_default();
    let is_long = move || lines().concat().chars().count() > LONG_STEPS;
    view! {
        <div class="what-next" class:unwritten=move || lines().is_empty() class:long=is_long>
            <h3>{t!("sheet-next")}</h3>
            {move || lines().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            <Show when=move || lines().is_empty()>
                <div class="ruled"><span /><span /><span /><span /></div>
            </Show>
        </div>
    }
}

/// A QR code that opens the sheet alone. There is none while its address would work only here.
#[component]
fn WayToPhone(
    /// Where it leads.
    site: Site,
) -> impl IntoView {
    let screen = Screen::get();
    // Nobody scans during a drag.
    let address = screen.at_rest(move || {
        let language = screen.display().language;
        let alone = Display { is_embedded: true, panels: vec![SHEET.name], language, ..Display::default() };
        format!("{}{}", site.address.get(), screen.link_shown_as(&alone))
    });
    view! {
        <Show when=move || site.reach() == Reach::Public>
            <div class="scan">
                <p>{t!("sheet-scan")}</p>
                <QrCode address fallback=|| view! { <span class="screen-only">{t!("sheet-no-qr-code")}</span> } />
            </div>
        </Show>
    }
}
