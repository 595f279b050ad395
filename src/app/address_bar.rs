//! Keeps the address bar and the screen in step.

use super::theme::ChosenTheme;
use crate::browser::address;
use crate::state::link::Link;
use crate::state::{Change, Screen};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// Safari throws after 100 history writes in 30 seconds, and Chromium ignores them after 200 in 10.
const PAUSE_MILLISECONDS: f64 = 320.0;
/// In each such period this many edits need not wait, so that a reload keeps all of a typed number.
const SPARE_WRITES: u32 = 30;
const PERIOD_MILLISECONDS: f64 = 30_000.0;

pub fn link() -> Link {
    Link::parse(&address::fragment())
}

pub fn follow(screen: Screen) {
    // An edit is written at once, so that a reload keeps it. Those that follow wait for a pause,
    // or until their field is left.
    let (waiting, last_seen) = (StoredValue::new(None::<Link>), StoredValue::new(link()));
    let write = move |new: Link, is_new_entry: bool| {
        address::write_fragment(&new.to_string(), is_new_entry);
        last_seen.set_value(link());
    };
    let flush = move || {
        // The address changes a moment before `hashchange` says so, and the user's new one must stand.
        let edit = waiting.write_value().take().filter(|_| link() == *last_seen.read_value());
        edit.into_iter().for_each(|edit| write(edit, false));
    };
    let UseTimeoutFnReturn { start: pause, is_pending, .. } =
        use_timeout_fn(move |()| flush(), PAUSE_MILLISECONDS);
    let spare = StoredValue::new(SPARE_WRITES);
    let refill = use_timeout_fn(move |()| spare.set_value(SPARE_WRITES), PERIOD_MILLISECONDS).start;
    let take_spare = move || {
        let left = spare.get_value();
        if left == SPARE_WRITES {
            refill(());
        }
        spare.set_value(left.saturating_sub(1));
        left > 0
    };
    Effect::new(move || match screen.last_change() {
        Change::Arrival => {
            waiting.set_value(None);
            last_seen.set_value(link());
        }
        Change::Jump => {
            flush();
            // A frame's history is its host's.
            write(screen.link(), !address::is_framed() && screen.link() != link());
        }
        Change::Edit if screen.is_sliding() => (),
        Change::Edit => {
            waiting.set_value(Some(screen.link()));
            if !is_pending.get_untracked() || take_spare() {
                flush();
            }
            pause(());
        }
    });
    _ = use_event_listener(document(), ev::focusout, move |_| flush());
    let ChosenTheme(chosen_theme) = expect_context();
    _ = use_event_listener(window(), ev::hashchange, move |_| {
        let mut arrived = link();
        if let Some(theme) =
            chosen_theme.get_value().filter(|theme| arrived.get("theme") != Some(theme.name()))
        {
            arrived.set("theme", theme.name());
            write(arrived.clone(), false);
        }
        screen.open(arrived, Change::Arrival);
    });
}
