//! A box for a pasted table, with its reading in sight.

mod grid;
mod questions;

use super::{button, question, refusal};
use crate::browser::storage;
use crate::link::Link;
use crate::screen::{Change, Screen};
use crate::view::{El, Getter, effect, el, memo, when};
use import::paste::{Answers, Block, Grid, Pasted, Unsettled};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

/// Keeps a paste that is not in the link yet. The value is that link, and from the next line the paste.
const KEY: &str = "posttest-paste";

/// Puts a reading on the page, or says why it does not fit.
type Apply<T> = Box<dyn Fn(T, Change) -> Result<(), String>>;

pub struct PasteBox<T> {
    pub hint: &'static str,
    pub read: fn(&str, &Answers) -> Pasted<T>,
    pub apply: Apply<T>,
    /// The page's counts. A paste that no longer gives them, in some order, is cleared.
    pub counts: Getter<Vec<u64>>,
    /// How the page has taken the paste.
    pub outcome: Getter<String>,
}

/// What is known of the text in the box.
#[derive(Clone, Default, PartialEq)]
struct Paste {
    grid: Grid,
    block: Block,
    ask: Option<import::paste::Question>,
    fault: Option<String>,
    is_applied: bool,
}

impl<T: 'static> PasteBox<T> {
    pub fn view(self) -> El {
        let Self { hint, read, apply, counts, outcome } = self;
        let (screen, paste, answers) =
            (Screen::get(), RwSignal::new(Paste::default()), StoredValue::new(Answers::default()));
        let (is_selecting, before) = (RwSignal::new(false), StoredValue::new(None::<Link>));
        let area = el("textarea")
            .attr("rows", "3")
            .attr("placeholder", hint)
            .attr("spellcheck", "false")
            .attr("wrap", "off");
        let current = memo(move || {
            let mut counts = counts();
            counts.sort_unstable();
            (counts, screen.frame().visit)
        });
        let stands_for = StoredValue::new(current.get_untracked());

        let typed = area.clone();
        let reread = Rc::new(move |change: &dyn Fn(&mut Answers)| {
            change(&mut answers.write_value());
            if typed.value().trim().is_empty() {
                return paste.set(Paste::default());
            }
            let Pasted { grid, block, reading } = read(&typed.value(), &answers.read_value());
            let mut new = Paste { grid, block, ..Paste::default() };
            match reading {
                Ok(table) => {
                    // Back undoes the paste as a whole, however often it is edited.
                    let change = if before.read_value().is_some() { Change::Edit } else { Change::Jump };
                    before.write_value().get_or_insert_with(|| screen.link());
                    new.fault = apply(table, change).err();
                    new.is_applied = new.fault.is_none();
                    stands_for.set_value(current.get());
                }
                Err(Unsettled::Ask(question)) => new.ask = Some(question),
                Err(Unsettled::Refused(fault)) => new.fault = Some(fault.to_string()),
            }
            is_selecting.set(new.fault.is_some());
            paste.set(new);
        });
        let cleared = area.clone();
        let clear = move || {
            cleared.set_value("");
            before.set_value(None);
            paste.set(Paste::default());
        };
        let on_change = clear.clone();
        effect(move || {
            if current.get() != *stands_for.read_value() {
                stands_for.set_value(current.get());
                on_change();
            }
        });

        let unsettled = area.clone();
        let key = format!("{KEY}-{}", untrack(|| screen.link()).path);
        let screen_now = move || format!("{}\n", untrack(|| screen.link()));
        if let Some(text) =
            storage::load_for_tab(&key).as_deref().and_then(|kept| kept.strip_prefix(&screen_now()))
        {
            area.set_value(text);
            untrack(|| reread(&|_| ()));
        }
        effect(move || {
            let is_waiting = paste.with(|paste| paste.ask.is_some() || paste.fault.is_some());
            storage::save_for_tab(
                &key,
                &if is_waiting { screen_now() + &unsettled.value() } else { String::new() },
            );
        });

        let [on_input, on_pick, on_select, on_doubt] = [(); 4].map(|()| reread.clone());
        let replaced = area.clone();
        let area = area.on("input", move |_| on_input(&|answers| *answers = Answers::default())).on(
            "paste",
            move |event| {
                let text = event
                    .unchecked_ref::<ClipboardEvent>()
                    .clipboard_data()
                    .and_then(|data| data.get_data("text/plain").ok());
                // A table takes the place of the last one. A number only mends it.
                if text.is_some_and(|text| {
                    text.trim().contains([' ', '\t', '\n', ';']) || text.matches(',').count() >= 3
                }) {
                    replaced.unchecked_ref::<HtmlTextAreaElement>().select();
                    before.set_value(None);
                }
            },
        );
        let (ask, has_text) =
            (memo(move || paste.read().ask.clone()), memo(move || *paste.read() != Paste::default()));
        let open = question(move || {
            let on_pick = on_pick.clone();
            Some(questions::in_words(
                ask.get()?,
                Rc::new(move |pick| on_pick(&|answers| answers.picks.push(pick))),
            ))
        });
        let reading = move || {
            let (on_select, on_doubt, clear) = (on_select.clone(), on_doubt.clone(), clear.clone());
            let use_block = move |block: Block| {
                on_select(&|answers| *answers = Answers { block: Some(block.clone()), ..Answers::default() })
            };
            let doubt = move || {
                on_doubt(&|answers| {
                    *answers =
                        Answers { block: answers.block.take(), doubts_headings: true, picks: Vec::new() }
                })
            };
            let undo = move || {
                before.get_value().into_iter().for_each(|link| screen.open(link, Change::Jump));
                clear();
            };
            let is_applied = move || paste.read().is_applied;
            let actions = el("p.row.small")
                .child(button("Read it another way", doubt).live_flag("hidden", move || !is_applied()))
                .child(
                    button("Select the counts", move || is_selecting.set(true))
                        .live_flag("hidden", move || is_selecting.get()),
                )
                .child(button("Undo the paste", undo));
            el("div.reading")
                .child(grid::view(
                    memo(move || (paste.read().grid.clone(), paste.read().block.clone())),
                    is_selecting,
                    Rc::new(use_block),
                ))
                .child(actions)
        };
        el("div.paste").children([
            el("label").text("Paste a table").child(area),
            refusal(Box::new(move || paste.read().fault.clone())),
            open,
            el("p.note")
                .attr("role", "status")
                .live_text(move || if paste.read().is_applied { outcome() } else { String::new() }),
            when(move || has_text.get(), reading),
        ])
    }
}
