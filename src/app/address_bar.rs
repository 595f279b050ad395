//! Keeps the address bar and the screen in step.

use crate::browser::address;
use crate::state::link::Link;
use crate::state::{Change, Screen};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// Safari throws after 100 history writes in 30 seconds, and Chromium ignores them after 200 in 10.
const PAUSE_MILLISECONDS: f64 = 320.0;

pub fn link() -> Link {
    Link::parse(&address::fragment())
}

pub fn follow(screen: Screen) {
    // An edit is written at once, so that a reload keeps it. Those that follow wait for a pause,
    // or until their field is left.
    let waiting = StoredValue::new(None::<Link>);
    let flush = move || {
        _ = waiting.write_value().take().map(|link| address::write_fragment(&link.to_string(), false))
    };
    let UseTimeoutFnReturn { start: pause, is_pending, .. } =
        use_timeout_fn(move |()| flush(), PAUSE_MILLISECONDS);
    Effect::new(move || match screen.last_change() {
        Change::Arrival => waiting.set_value(None),
        Change::Jump => {
            flush();
            // A frame's history is its host's.
            address::write_fragment(
                &screen.link().to_string(),
                !address::is_framed() && screen.link() != link(),
            );
        }
        Change::Edit if screen.is_sliding() => (),
        Change::Edit => {
            waiting.set_value(Some(screen.link()));
            if !is_pending.get_untracked() {
                flush();
            }
            pause(());
        }
    });
    _ = use_event_listener(document(), ev::focusout, move |_| flush());
    _ = use_event_listener(window(), ev::hashchange, move |_| screen.open(link(), Change::Arrival));
}
