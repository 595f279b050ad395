use crate::browser::delay::Delay;
use crate::browser::press::Press;
use crate::content::Words;
use crate::link::Link;
use crate::screen::{Change, Screen};
use crate::view::{El, Getter, effect, el, memo, region};
use leptos::prelude::*;
use std::sync::atomic::{AtomicU32, Ordering};

/// Long enough that "1 in" is not refused on the way to "1 in 800".
const PAUSE_MILLISECONDS: i32 = 1000;

/// A remark on text that was used, or the reason it was refused.
pub type Verdict = Result<Option<String>, String>;

pub fn unique_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// A labelled text box. Good text takes effect as it is typed; bad text stays, with a message.
pub struct Field {
    pub label: Words,
    /// The current value, as text.
    pub value: Getter<String>,
    pub on_text: Box<dyn Fn(&str) -> Verdict>,
    /// Stands where a message would, while there is none.
    pub hint: Getter<String>,
}

/// What is known about the text in the box.
struct Typing {
    /// The value and the visit that the text stands for. When either moves on, the text is replaced.
    stands_for: (String, u32),
    verdict: Verdict,
    /// What to go back to if the text is refused.
    before: Option<Before>,
}

/// The state before the first key.
struct Before {
    text: String,
    /// There is none once another control has changed the link.
    link: Option<Link>,
    /// The link as this field last left it.
    left_at: Link,
    /// Whether any of the typing has taken effect since.
    is_changed: bool,
}

impl Field {
    /// `between` goes between the box and its message.
    pub fn view(self, selector: &str, between: El) -> El {
        let Self { label, value, on_text, hint } = self;
        let (screen, press, value, on_text) =
            (Screen::get(), Press::get(), memo(value), StoredValue::new_local(on_text));
        let (id, note_id) = (unique_id(), unique_id());
        let input = el("input").attr("type", "text").attr("id", &id).attr("aria-describedby", &note_id);
        let input =
            input.attr("autocomplete", "off").attr("autocapitalize", "off").attr("spellcheck", "false");

        let current = move || (value.get(), screen.frame().visit);
        let typing = StoredValue::new(Typing {
            stands_for: (String::new(), u32::MAX),
            verdict: Ok(None),
            before: None,
        });
        let verdict = RwSignal::<Verdict>::new(Ok(None));
        let show = move |new: Verdict| {
            if *verdict.read_untracked() != new {
                verdict.set(new);
            }
        };
        let is_refused = memo(move || verdict.read().is_err());
        screen.watch_field(is_refused);
        // Leaving the box brings its message, which would move whatever is being pressed.
        let shown_verdict = Memo::new(move |last: Option<&Verdict>| {
            let now = verdict.get();
            last.filter(|&last| *last != now && press.is_down()).cloned().unwrap_or(now)
        });

        let settle = move || {
            let typing = &mut *typing.write_value();
            // "120" passes through 1 and 12 on its way, and neither was meant.
            if let (Err(_), Some(before @ Before { is_changed: true, .. })) =
                (&typing.verdict, &mut typing.before)
            {
                if let Some(link) = before.link.clone().filter(|_| screen.link() == before.left_at) {
                    screen.open(link, Change::Edit);
                }
                if value.get() != before.text {
                    _ = on_text.read_value()(&before.text);
                }
                before.link.take_if(|link| *link != screen.link());
                (before.left_at, before.is_changed, typing.stands_for) = (screen.link(), false, current());
            }
            show(typing.verdict.clone());
        };
        let pause = Delay::new(PAUSE_MILLISECONDS, settle);

        let text_box = input.clone();
        effect(move || {
            let stands_for = current();
            if typing.read_value().stands_for != stands_for {
                text_box.set_value(&stands_for.0);
                typing.set_value(Typing { stands_for, verdict: Ok(None), before: None });
                show(Ok(None));
            }
        });
        let text_box = input.clone();
        let on_input = move |_| {
            let (typing, link) = (&mut *typing.write_value(), screen.link());
            let before = typing.before.get_or_insert_with(|| Before {
                text: value.get(),
                link: Some(link.clone()),
                left_at: link.clone(),
                is_changed: false,
            });
            before.link.take_if(|_| link != before.left_at);
            typing.verdict = on_text.read_value()(&text_box.value());
            (before.left_at, typing.stands_for) = (screen.link(), current());
            if typing.verdict.is_ok() {
                before.is_changed = true;
                show(Ok(None));
                // Several cells were pasted, of which this box keeps one.
                _ = text_box.value().contains('\t').then(|| text_box.set_value(&value.get()));
            }
            pause.restart();
        };
        let text_box = input.clone();
        let on_finish = move |_| {
            settle();
            let mut typing = typing.write_value();
            typing.before = None;
            if typing.verdict.is_ok() {
                text_box.set_value(&value.get());
            }
        };

        let message = region(move || match &*shown_verdict.read() {
            Err(refusal) => Some(el("mark").attr("role", "alert").text(refusal)),
            Ok(remark) => remark.as_ref().map(|remark| el("mark").attr("role", "status").text(remark)),
        });
        let hint = move || if *shown_verdict.read() == Ok(None) { hint() } else { String::new() };
        let input = input.live_flag("aria-invalid", move || is_refused.get()).on("input", on_input);
        el(selector)
            .child(el("label").attr("for", &id).text(&label))
            .child(input.on("change", on_finish.clone()).on("blur", on_finish))
            .child(between)
            .child(el("p.note").attr("id", &note_id).child(message).live_text(hint))
    }
}
