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
    let piece = |child: Node| match child.dyn_ref::<Element>() {
        None => child.text_content().unwrap_or_default(),
        Some(element) => match (element.get_attribute(NAME), element.tag_name().as_str()) {
            (Some(name), _) => format!("{{{name}}}"),
            // A browser keeps a last line break only to give the caret somewhere to stand.
            (_, "BR") => child.next_sibling().map_or("", |_| "\n").into(),
            (_, "DIV") => format!("\n{}", text(&child)),
            _ => text(&child),
        },
    };
    std::iter::successors(node.first_child(), Node::next_sibling).map(piece).collect()
}

/// The same, as far as the caret.
pub fn text_before_caret(editor: &Element) -> Option<String> {
    let (selection, range) = (window().get_selection().ok()??, document().create_range().ok()?);
    let caret = selection.focus_node().filter(|node| editor.contains(Some(node)))?;
    range.set_start(editor, 0).and(range.set_end(&caret, selection.focus_offset())).ok()?;
    Some(text(&range.clone_contents().ok()?.into()))
}

/// Chips count from 0.
pub fn put_caret_after_chip(editor: &HtmlElement, place: usize) -> Option<()> {
    editor.focus().ok()?;
    let chip = editor.query_selector_all(&format!("[{NAME}]")).ok()?.item(place as u32)?;
    window().get_selection().ok()??.get_range_at(0).and_then(|caret| caret.set_start_after(&chip)).ok()
}
