use super::drafts::Drafts;
use super::number_menu::NumberMenu;
use crate::browser::editable::{self, Piece};
use crate::components::Dialog;
use crate::state::Pages;
use leptos::ev::{ClipboardEvent, KeyboardEvent};
use leptos::html::Div;
use leptos::prelude::*;
use lessons::{Remembered, Step, pieces};
use words::t;

/// One text of the open step. Its live numbers are chips that follow the screen.
#[component]
pub fn LiveText<Field>(
    /// Its name.
    label: String,
    /// Finds it in a step.
    field: Field,
    /// Whether it has no paragraphs. Its label then stands inside it while it is empty.
    #[prop(optional)]
    is_line: bool,
    /// More buttons, beside the one that inserts a number.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView
where
    Field: for<'a> Fn(&'a mut Step) -> Option<&'a mut String> + Copy + Send + Sync + 'static,
{
    let (drafts, pages, editor) = (Drafts::get(), Pages::get(), NodeRef::<Div>::new());
    let text = Memo::new(move |_| field(&mut drafts.step()).cloned().unwrap_or_default());
    // Its chips change with the link, and when a worker's numbers come.
    let numbers = Memo::new(move |_| (drafts.step().link, drafts.awaited.read().len()));
    let name = StoredValue::new(label.clone());
    let set_text = move |new: String| {
        drafts.type_in(&name.read_value(), |lesson, place| {
            lesson.steps.get_mut(place).and_then(field).into_iter().for_each(|text| text.clone_from(&new));
        });
    };
    // Filling it again would move the caret, so that waits until something else has changed its text.
    Effect::new(move |last_numbers: Option<Option<(String, usize)>>| {
        let (editor, text, numbers) = (editor.get()?, text.get(), numbers.get());
        let has_pasted_names =
            editable::chips(&editor) != pieces(&text).filter(|(name, _)| !name.is_empty()).count();
        if last_numbers.flatten().as_ref() != Some(&numbers)
            || editable::text(&editor) != text
            || has_pasted_names
        {
            let has_focus = document().active_element().as_ref() == Some(editor.as_ref());
            let before_caret = editable::text_before_caret(&editor).filter(|_| has_focus);
            let (step, screens) = (untrack(|| drafts.step()), Remembered::new(&pages));
            let chip =
                |name| Piece::Chip(name, step.number(name, &screens).unwrap_or_else(|| format!("{name}?")));
            let both = |(name, words)| {
                [Some(name).filter(|it: &&str| !it.is_empty()).map(chip), Some(Piece::Words(words))]
            };
            editable::fill(&editor, pieces(&text).flat_map(both).flatten());
            if let Some(before) = before_caret {
                editable::put_caret_after(&editor, if text.starts_with(&before) { &before } else { &text });
            }
        }
        Some(numbers)
    });
    let read_typing = move || {
        let typed = editor.get().map(|editor| editable::text(&editor)).unwrap_or_default();
        set_text(if is_line { typed.replace('\n', " ") } else { typed });
    };

    // A copied chip is its name, so it is live wherever it is pasted.
    let copy = |event: &ClipboardEvent| {
        if let Some((clipboard, selected)) = event.clipboard_data().zip(editable::selected_text()) {
            _ = clipboard.set_data("text/plain", &selected);
            event.prevent_default();
        }
    };
    let cut = move |event: ClipboardEvent| {
        copy(&event);
        editable::delete_selection();
        read_typing();
    };

    let (is_choosing, before_caret) = (RwSignal::new(false), StoredValue::new(None::<String>));
    let note_caret = move || {
        let found =
            editor.try_get_untracked().flatten().and_then(|editor| editable::text_before_caret(&editor));
        found.into_iter().for_each(|before| _ = before_caret.try_set_value(Some(before)));
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "{" {
            note_caret();
            is_choosing.set(true);
        }
        if event.key() == "{" || (is_line && event.key() == "Enter") {
            event.prevent_default();
        }
    };
    let insert = move |name: String| {
        let text = text.get();
        let length =
            before_caret.get_value().filter(|it| text.starts_with(it)).map_or(text.len(), |it| it.len());
        let (before, after) = text.split_at(length);
        let [lead, trail] =
            [before.ends_with(char::is_alphanumeric), after.starts_with(char::is_alphanumeric)]
                .map(|touches| if touches { " " } else { "" });
        let start = format!("{before}{lead}{{{name}}}");
        set_text(format!("{start}{trail}{after}"));
        is_choosing.set(false);
        request_animation_frame(move || {
            _ = editor.try_get_untracked().flatten().map(|it| editable::put_caret_after(&it, &start));
        });
    };
    view! {
        <div class="live-text" class:line=is_line>
            <b aria-hidden="true">{label.clone()}</b>
            <div
                node_ref=editor
                contenteditable="plaintext-only"
                role="textbox"
                aria-label=label.clone()
                aria-multiline=(!is_line).then_some("true")
                data-placeholder=move || text.read().is_empty().then(|| name.get_value())
                on:input=move |_| read_typing()
                on:copy=move |event| copy(&event)
                on:cut=cut
                on:keydown=on_key
                on:blur=move |_| note_caret()
            />
            <p class="row">
                <button
                    type="button"
                    class="insert"
                    aria-label=t!("builder-insert-in", field = &label)
                    title=t!("builder-insert")
                    tabindex=is_line.then_some("-1")
                    on:click=move |_| is_choosing.set(true)
                >
                    {(!is_line).then(|| t!("builder-insert"))}
                </button>
                {children.map(|children| children())}
            </p>
            <Dialog class="number-menu" title=t!("builder-insert") is_open=is_choosing>
                <NumberMenu on_choose=insert />
            </Dialog>
        </div>
    }
}
