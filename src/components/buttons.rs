//! Small controls.

use crate::view::{El, Getter, effect, el, memo, when};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn button(label: &str, on_press: impl Fn() + 'static) -> El {
    el("button").attr("type", "button").text(label).on("click", move |_| on_press())
}

/// A button that gives way to another when it is pressed, and so ignores the rest of a double click.
pub fn single_button(label: &str, on_press: impl Fn() + 'static) -> El {
    el("button").attr("type", "button").text(label).on("click", move |event| {
        if event.unchecked_ref::<web_sys::UiEvent>().detail() < 2 {
            on_press();
        }
    })
}

/// It goes with what it removes, so the focus moves to a neighbour that stays.
pub fn remove_button(label: &str, neighbour: &El, on_press: impl Fn() + 'static) -> El {
    let neighbour = neighbour.clone();
    single_button(label, move || {
        on_press();
        let neighbour = neighbour.clone();
        // It may be disabled until the page has caught up.
        leptos::task::spawn_local(async move { _ = neighbour.focus() });
    })
}

pub fn toggle(label: &str, is_on: impl Fn() -> bool + 'static, on_press: impl Fn() + 'static) -> El {
    button(label, on_press).live_attr("aria-pressed", move || Some(is_on().to_string()))
}

pub fn checkbox(label: &str, is_on: Getter<bool>, on_press: Box<dyn Fn()>) -> El {
    let input = el("input").attr("type", "checkbox").on("change", move |_| on_press());
    let ticked: web_sys::HtmlInputElement = (*input).clone().unchecked_into();
    effect(move || ticked.set_checked(is_on()));
    el("label").child(input).text(label)
}

/// One of a few options, all in view.
pub fn choice(
    label: &str,
    options: &[&str],
    chosen: impl Fn() -> usize + Copy + 'static,
    on_choose: impl Fn(usize) + Copy + 'static,
) -> El {
    let option =
        |(index, label): (usize, &&str)| toggle(label, move || chosen() == index, move || on_choose(index));
    el("span.choice")
        .attr("role", "group")
        .attr("aria-label", label)
        .children(options.iter().enumerate().map(option))
}

/// A drop-down list of (value, label) pairs. It is rebuilt when a signal that `options` read changes.
pub fn select(
    label: &str,
    options: Getter<Vec<(String, String)>>,
    chosen: Getter<String>,
    on_choose: Box<dyn Fn(String)>,
) -> El {
    let (chosen, options) = (memo(chosen), memo(options));
    let list = el("select").attr("aria-label", label);
    let (filled, changed) = (list.clone(), list.clone());
    effect(move || {
        filled.set_text_content(None);
        let options =
            options.get().into_iter().map(|(value, label)| el("option").attr("value", &value).text(&label));
        filled.clone().children(options).live_value(move || chosen.get());
    });
    list.on("change", move |_| {
        on_choose(changed.value());
        // A choice that is refused, or has yet to take effect, must not look as if it had.
        chosen.try_get_untracked().into_iter().for_each(|chosen| changed.set_value(&chosen));
    })
}

/// A drop-down list with its label beside it.
pub fn listed(
    label: &str,
    options: Getter<Vec<(String, String)>>,
    chosen: Getter<String>,
    on_choose: Box<dyn Fn(String)>,
) -> El {
    el("label.listed").child(el("span").text(label)).child(select(label, options, chosen, on_choose))
}

/// Detail that is built, and kept up to date, only while it is open.
pub fn disclosure(selector: &str, summary: &str, content: Box<dyn Fn() -> El>) -> El {
    let is_open = RwSignal::new(false);
    let details = el(selector).child(el("summary").text(summary)).child(when(move || is_open.get(), content));
    details.clone().on("toggle", move |_| is_open.set(details.has_attribute("open")))
}
