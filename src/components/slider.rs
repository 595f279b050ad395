use super::field::unique_id;
use crate::state::{Change, Gesture, Screen};
use leptos::prelude::*;

/// A slider with stops numbered from 0.
#[component]
pub fn Slider(
    /// For a screen reader.
    label: String,
    /// The number of the last stop.
    last: usize,
    /// A stop that is marked, and easy to hit.
    #[prop(optional_no_strip)]
    notch: Option<usize>,
    /// The stop that it is at.
    #[prop(into)]
    position: Signal<usize>,
    /// The value as a screen reader should say it.
    #[prop(into)]
    text: Signal<String>,
    /// Gets the stop that it was moved to, which is at most `last`.
    #[prop(into)]
    on_move: Callback<usize>,
) -> impl IntoView {
    let (screen, before_touch) = (Screen::get(), StoredValue::new(None));
    let slide = move |event| {
        screen.set_gesture(Some(Gesture::Sliding));
        _ = event_target_value(&event).parse().map(|position: usize| on_move.run(position.min(last)));
    };
    // A finger that lands on the track and then scrolls the page did not mean to move it.
    let undo =
        move |_| _ = before_touch.try_get_value().flatten().map(|link| screen.open(link, Change::Edit));
    // Browsers draw the thumb to a listed value when it comes close.
    let list = notch.map(|_| unique_id());
    view! {
        <div
            class="slider"
            class:notched=notch.is_some()
            style=("--notch", notch.map(|notch| (notch as f64 / last as f64).to_string()))
        >
            <input
                type="range"
                min="0"
                max=last
                list=list.clone()
                aria-label=label
                aria-valuetext=text
                prop:value=move || position.get().to_string()
                on:input=slide
                on:change=move |_| screen.set_gesture(None)
                on:pointerdown=move |_| before_touch.set_value(Some(screen.link()))
                on:pointercancel=undo
            />
            {notch.map(|notch| view! { <datalist id=list><option value=notch /></datalist> })}
        </div>
    }
}
