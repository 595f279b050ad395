//! The clinician's own words. They are about one patient, so they stay in the browser's tab, and enter
//! a link only on request.

use super::{PatientSheet, wording};
use crate::browser::storage::Saved;
use crate::components::Checkbox;
use crate::state::{Screen, State};
use leptos::html::Textarea;
use leptos::prelude::*;
use words::t;

const KEY: &str = "posttest-next-steps";
const SUBJECT_KEY: &str = "posttest-next-steps-subject";
/// What fits on one page with everything else.
const MOST_CHARACTERS: usize = 400;
const MOST_LINES: usize = 6;

/// The lines to print, or the reason that they are refused.
pub fn lines(text: &str) -> Result<Vec<String>, String> {
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect();
    if text.chars().count() > MOST_CHARACTERS || lines.len() > MOST_LINES {
        return Err(t!("sheet-steps-too-long", characters = MOST_CHARACTERS, lines = MOST_LINES));
    }
    Ok(lines)
}

/// Text that lasts as long as the tab, or in an embed only as long as the page.
#[derive(Clone, Copy)]
struct Kept {
    is_embedded: Signal<bool>,
    in_tab: Saved,
    in_page: RwSignal<String>,
}

impl Kept {
    fn new(key: &str, is_embedded: Signal<bool>) -> Self {
        Self { is_embedded, in_tab: Saved::for_tab(key), in_page: RwSignal::default() }
    }

    fn get(self) -> String {
        if self.is_embedded.get() { self.in_page.get() } else { self.in_tab.text.get() }
    }

    fn set(self, text: String) {
        if self.is_embedded.get() { self.in_page.set(text) } else { self.in_tab.set(text) }
    }
}

#[derive(Clone, Copy)]
pub struct NextSteps {
    state: State<PatientSheet>,
    /// As typed, even where it is refused.
    text: Memo<String>,
    /// Whether they were written for another test or result, and so perhaps for another patient.
    is_left_over: Memo<bool>,
    /// What the sheet prints.
    pub lines: Memo<Result<Vec<String>, String>>,
    keep: Callback<String>,
    /// Holds the tick while there is nothing that a link could take.
    is_link_wanted: RwSignal<bool>,
}

impl NextSteps {
    pub fn follow() -> Self {
        let (state, screen) = (State::<PatientSheet>::get(), Screen::get());
        // An embed shares its tab's storage, and must show only what its link holds.
        let is_embedded = Signal::derive(move || screen.display().is_embedded);
        let [written, written_for] = [KEY, SUBJECT_KEY].map(|key| Kept::new(key, is_embedded));
        let text = Memo::new(move |_| match state.read().linked_steps.clone() {
            linked if linked.is_empty() => written.get(),
            linked => linked,
        });
        let subject = Memo::new(move |_| {
            let sheet = state.read();
            [wording::title(&sheet), wording::condition(&sheet)].join(" ")
        });
        let is_left_over = Memo::new(move |_| {
            state.read().linked_steps.is_empty()
                && !text.read().is_empty()
                && written_for.get() != subject.get()
        });
        let keep = move |text| {
            written_for.set(subject.get());
            written.set(text);
        };
        Self {
            state,
            text,
            is_left_over,
            lines: Memo::new(move |_| if is_left_over.get() { Ok(Vec::new()) } else { lines(&text.read()) }),
            keep: Callback::new(keep),
            is_link_wanted: RwSignal::new(false),
        }
    }

    pub fn is_refused(self) -> bool {
        self.lines.read().is_err()
    }

    /// Takes them out of the link, before the test or the result changes.
    pub fn unlink(self) {
        if self.is_linked() {
            self.set(self.text.get(), false);
        }
    }

    fn is_linked(self) -> bool {
        let has_nothing_to_link = self.text.read().is_empty() || self.is_refused();
        !self.state.read().linked_steps.is_empty() || self.is_link_wanted.get() && has_nothing_to_link
    }

    fn set(self, text: String, is_linked: bool) {
        let linked = if is_linked && lines(&text).is_ok() { text.clone() } else { String::new() };
        self.keep.run(text);
        self.is_link_wanted.set(is_linked);
        if self.state.read().linked_steps != linked {
            self.state.edit(|sheet| sheet.linked_steps = linked);
        }
    }
}

/// The box for the next steps, with its limit and the choice to share them.
#[component]
pub fn NextStepsField(
    /// What it edits.
    steps: NextSteps,
) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    // Setting the same text again would move the caret.
    Effect::new(move || {
        let text = steps.text.get();
        _ = area.get().filter(|area| area.value() != text).map(|area| area.set_value(&text));
    });
    let length = move || {
        let used = steps.text.read().chars().count();
        t!("sheet-steps-length", used = used, characters = MOST_CHARACTERS, lines = MOST_LINES)
    };
    let refusal = Memo::new(move |_| steps.lines.get().err());
    let cleared = RwSignal::new(String::new());
    let can_undo = move || steps.text.read().is_empty() && !cleared.read().is_empty();
    let clear_or_undo = move |_| {
        let (before, after) = (steps.text.get(), if can_undo() { cleared.get() } else { String::new() });
        cleared.set(before);
        // The tick was for one patient's steps, so it goes with them.
        steps.set(after, false);
    };
    view! {
        <div class="field next-steps">
            <label for="next-steps">{t!("sheet-steps-label")}</label>
            <button type="button" class="quiet" on:click=clear_or_undo>
                {move || t!("sheet-steps-clear", is_undo = can_undo())}
            </button>
            // A browser's spelling check may send what is typed to its maker.
            <textarea
                node_ref=area
                id="next-steps"
                rows="4"
                autocomplete="off"
                spellcheck="false"
                placeholder=t!("sheet-steps-placeholder")
                aria-describedby="next-steps-note"
                aria-invalid=move || steps.is_refused().then_some("true")
                on:input=move |event| steps.set(event_target_value(&event), steps.is_linked())
            />
            <p class="note" id="next-steps-note">
                {length} " "
                {move || refusal.get().map(|reason| view! { <mark role="alert">{reason}</mark> })}
            </p>
            <div class="left-over" role="status">
                <Show when=move || steps.is_left_over.get()>
                    <mark>{t!("sheet-steps-left-over")}</mark>
                    <button type="button" on:click=move |_| steps.set(steps.text.get(), false)>
                        {t!("sheet-steps-use")}
                    </button>
                </Show>
            </div>
            <Checkbox
                label=t!("sheet-steps-link")
                is_on=move || steps.is_linked()
                on_press=move |()| steps.set(steps.text.get(), !steps.is_linked())
            />
            <p class="note">{move || t!("sheet-steps-privacy", is_linked = steps.is_linked())}</p>
        </div>
    }
}

#[test]
fn steps_are_refused_and_never_cut() {
    assert_eq!(lines(" Rest. \r\n\n<b>Call</b>\n"), Ok(vec!["Rest.".into(), "<b>Call</b>".into()]));
    assert!(lines(&"é".repeat(400)).is_ok() && lines(&"a\n".repeat(6)).is_ok());
    assert!(lines(&"a".repeat(401)).is_err() && lines(&"a\n".repeat(7)).is_err());
}
