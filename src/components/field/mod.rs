mod typing;

use crate::browser::press::Press;
use crate::state::{Gesture, Screen};
use leptos::html::Input;
use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;
use std::sync::atomic::{AtomicU32, Ordering};
use typing::Typing;

/// Long enough that "1 in" is not refused on the way to "1 in 800".
const PAUSE_MILLISECONDS: f64 = 1000.0;

/// A remark on text that was used, or the reason it was refused.
pub type Verdict = Result<Option<String>, String>;

/// In context, it counts the refusals of the fields inside it, which then withhold no other result.
#[derive(Clone, Copy)]
pub struct OwnRefusals(pub RwSignal<usize>);

impl OwnRefusals {
    /// For as long as the current effect run lasts.
    fn count_one(self) {
        *self.0.write() += 1;
        on_cleanup(move || _ = self.0.try_update(|count| *count -= 1));
    }
}

pub fn unique_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// A labelled text box. Good text takes effect as it is typed; bad text stays, with a message.
#[component]
pub fn Field(
    /// `number`, `name` or `rate`, for the style sheets.
    #[prop(default = "number")]
    class: &'static str,
    /// Stands before the box.
    label: String,
    /// The current value, as text.
    #[prop(into)]
    value: Signal<String>,
    /// Uses or refuses what was typed.
    #[prop(into)]
    on_text: Callback<String, Verdict>,
    /// Stands where a message would, while there is none.
    #[prop(optional, into)]
    hint: Option<Signal<String>>,
    /// Asks a phone for its number pad.
    #[prop(optional)]
    numeric: bool,
    /// They go between the box and its message.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (screen, press, input) = (Screen::get(), Press::get(), NodeRef::<Input>::new());
    let value = Memo::new(move |_| value.get());
    let typing = StoredValue::new(Typing::new(screen, value, on_text));
    let verdict = RwSignal::<Verdict>::new(Ok(None));
    let show = move |new: Verdict| {
        if *verdict.read_untracked() != new {
            verdict.set(new);
        }
    };
    // Setting the same text again would move the caret.
    let write_value = move || {
        _ = input
            .get()
            .filter(|input| input.value() != *value.read())
            .map(|input| input.set_value(&value.read()));
    };
    Effect::new(move || {
        input.track();
        if typing.write_value().has_been_overtaken() {
            write_value();
            show(Ok(None));
        }
    });
    let own_refusals = use_context::<OwnRefusals>();
    let object = move || own_refusals.map_or_else(|| screen.withhold_results(), OwnRefusals::count_one);
    Effect::new(move || _ = verdict.read().is_err().then(object));

    let pause = use_timeout_fn(move |()| show(typing.write_value().settle()), PAUSE_MILLISECONDS).start;
    let on_input = move |event| {
        let text = event_target_value(&event);
        screen.set_gesture(Some(Gesture::Typing));
        if typing.write_value().enter(text.clone()) {
            show(Ok(None));
            // Several cells were pasted, of which this box keeps one.
            _ = text.contains('\t').then(write_value);
        }
        pause(());
    };
    let on_finish = move || {
        screen.set_gesture(None);
        // A box that is removed while it has the focus is told so afterwards.
        if let Some(verdict) = typing.try_update_value(Typing::finish) {
            _ = verdict.is_ok().then(write_value);
            show(verdict);
        }
    };

    // Leaving the box brings its message, which would move whatever is being pressed.
    let shown = Memo::new(move |last: Option<&Verdict>| {
        let now = verdict.get();
        last.filter(|&last| *last != now && press.is_down()).cloned().unwrap_or(now)
    });
    let message = move || match shown.get() {
        Err(refusal) => view! { <mark role="alert">{refusal}</mark> }.into_any(),
        Ok(Some(remark)) => view! { <mark role="status">{remark}</mark> }.into_any(),
        Ok(None) => hint.map(|hint| hint.get()).into_any(),
    };
    let (id, note_id) = (unique_id(), unique_id());
    view! {
        <div class=format!("field {class}")>
            <label for=id.clone()>{label}</label>
            <input
                node_ref=input
                type="text"
                id=id
                inputmode=numeric.then_some("numeric")
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby=note_id.clone()
                aria-invalid=move || verdict.read().is_err().then_some("true")
                on:input=on_input
                on:change=move |_| on_finish()
                on:blur=move |_| on_finish()
            />
            {children.map(|children| children())}
            <p class="note" id=note_id>{message}</p>
        </div>
    }
}
