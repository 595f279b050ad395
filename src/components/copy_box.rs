use super::panel::while_in_view;
use leptos::ev::ClipboardEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;
use words::t;

/// Text to copy. It stays there to be selected by hand where the clipboard is refused.
#[component]
pub fn CopyBox(
    /// The box's name, for a screen reader.
    label: String,
    /// The button's label.
    action: String,
    /// The box's height.
    rows: u8,
    /// What is copied.
    #[prop(into)]
    text: Signal<String>,
    /// The same as HTML, which a word processor prefers.
    #[prop(optional, into)]
    html: Option<Signal<String>>,
) -> impl IntoView {
    let (area, text) = (NodeRef::<Textarea>::new(), while_in_view(text));
    // The text at the last try, and whether it was copied.
    let tried = RwSignal::new(None::<(String, bool)>);
    let copy = move |_| {
        let Some(area) = area.get() else { return };
        _ = area.focus();
        area.select();
        // Unlike `navigator.clipboard`, this command needs no permission from a host page.
        let is_copied = document().unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
        tried.set(Some((text.get(), is_copied)));
    };
    let offer_html = move |event: ClipboardEvent| {
        if let Some((clipboard, html)) = event.clipboard_data().zip(html) {
            _ = clipboard.set_data("text/plain", &text.read());
            _ = clipboard.set_data("text/html", &html.get());
            event.prevent_default();
        }
    };
    let status = move || {
        let (_, is_copied) = tried.get().filter(|(copied, _)| *copied == *text.read())?;
        Some(if is_copied { t!("copy-done") } else { t!("copy-by-hand") })
    };
    view! {
        <div class="copy">
            <textarea node_ref=area readonly rows=rows aria-label=label prop:value=text on:copy=offer_html />
            <button type="button" on:click=copy>{action}</button>
            <span class="note" role="status">{status}</span>
        </div>
    }
}

/// A results paragraph to copy. A handout has it as plain text.
#[component]
pub fn ResultsParagraph(
    /// The paragraph.
    #[prop(into)]
    text: Signal<String>,
) -> impl IntoView {
    let text = while_in_view(text);
    view! {
        <p class="print-only">{move || text.get()}</p>
        <CopyBox label=t!("copy-paragraph-label") action=t!("copy-paragraph") rows=5 text />
    }
}
