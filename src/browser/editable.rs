//! An editable element whose text has chips in it. Each chip stands for a `{name}`.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};

const NAME: &str = "data-name";

/// Words, or a chip with its name and label.
pub enum Piece<'a> {
    Words(&'a str),
    Chip(&'a str, String),
}

pub fn fill<'a>(editor: &Element, pieces: impl Iterator<Item = Piece<'a>>) -> Option<()> {
    editor.set_text_content(None);
    for piece in pieces {
        match piece {
            Piece::Words(words) => editor.append_with_str_1(words).ok()?,
            Piece::Chip(name, label) => {
                let chip = document().create_element("span").ok()?;
                chip.set_attribute(NAME, name).and(chip.set_attribute("contenteditable", "false")).ok()?;
                chip.set_text_content(Some(&label));
                editor.append_with_node_1(&chip).ok()?;
            }
        }
    }
    Some(())
}

/// The text, with each chip as `{name}`.
pub fn text(node: &Node) -> String {
    std::iter::successors(node.first_child(), Node::next_sibling).map(|child| piece(&child)).collect()
}

fn piece(node: &Node) -> String {
    let Some(element) = node.dyn_ref::<Element>() else { return node.text_content().unwrap_or_default() };
    match (element.get_attribute(NAME), element.tag_name().as_str()) {
        (Some(name), _) => format!("{{{name}}}"),
        // A browser keeps a last line break only to give the caret somewhere to stand.
        (_, "BR") => node.next_sibling().map_or("", |_| "\n").into(),
        (_, "DIV") => format!("\n{}", text(node)),
        _ => text(node),
    }
}

/// The same, as far as the caret.
pub fn text_before_caret(editor: &Element) -> Option<String> {
    let (selection, range) = (window().get_selection().ok()??, document().create_range().ok()?);
    let caret = selection.focus_node().filter(|node| editor.contains(Some(node)))?;
    range.set_start(editor, 0).and(range.set_end(&caret, selection.focus_offset())).ok()?;
    Some(text(&range.clone_contents().ok()?.into()))
}

/// The same for what is selected.
pub fn selected_text() -> Option<String> {
    Some(text(&window().get_selection().ok()??.get_range_at(0).ok()?.clone_contents().ok()?.into()))
}

pub fn delete_selection() {
    _ = window().get_selection().ok().flatten().map(|selection| selection.delete_from_document());
}

pub fn chips(editor: &Element) -> usize {
    editor.query_selector_all(&format!("[{NAME}]")).map_or(0, |chips| chips.length() as usize)
}

/// Puts the caret after the start of the text, in an editor that has just been filled.
pub fn put_caret_after(editor: &HtmlElement, mut start: &str) -> Option<()> {
    editor.focus().ok()?;
    for child in std::iter::successors(editor.first_child(), Node::next_sibling) {
        let own = piece(&child);
        if child.node_type() == Node::TEXT_NODE && start.len() <= own.len() {
            let offset = start.encode_utf16().count() as u32;
            return window().get_selection().ok()??.collapse_with_offset(Some(&child), offset).ok();
        }
        start = start.strip_prefix(&own)?;
    }
    None
}
