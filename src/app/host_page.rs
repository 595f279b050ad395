//! Messages to and from the page around an embed. docs/embedding.md describes them.

use crate::browser::address::is_framed;
use crate::browser::host::{field, message};
use crate::state::link::{Display, Layout};
use crate::state::{Change, Screen};
use js_sys::Array;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_resize_observer::use_resize_observer;
use wasm_bindgen::JsValue;
use web_sys::{Element, Window};

pub fn follow(screen: Screen) {
    let Some(parent) = window().parent().ok().flatten().filter(|_| is_framed()) else { return };
    report_height(screen, parent.clone());

    let (has_listener, sender) = (RwSignal::new(false), parent.clone());
    _ = use_event_listener(window(), ev::message, move |event| {
        let text = |name| field(&event, &sender, name)?.as_string();
        match (text("type").as_deref(), text("link")) {
            (Some("posttest:listen"), _) => has_listener.set(true),
            (Some("posttest:set"), Some(link)) => screen.open(screen.link().redirected(&link), Change::Jump),
            _ => (),
        }
    });
    Effect::new(move || {
        if let Some(report) = has_listener.get().then(|| report(screen)).flatten() {
            _ = parent.post_message(&report, "*");
        }
    });
}

fn report(screen: Screen) -> Option<JsValue> {
    let (page, link) = (screen.page().ok()?, screen.link());
    // A host page could give a question's answer away.
    let asked = screen.display().asked;
    let results =
        if asked.is_some() || page.holds_results_back(&link) { Vec::new() } else { page.results(&link) };
    let main_results = results.iter().filter(|hook| hook.class.is_none());
    let results: Vec<_> =
        main_results.map(|hook| (&*hook.slug, hook.value.map_or(JsValue::NULL, JsValue::from))).collect();
    let problems: Array = screen.problems().iter().map(|problem| JsValue::from(&problem.message)).collect();
    Some(message(&[
        ("type", "posttest:change".into()),
        ("link", screen.link_shown_as(&Display { asked, ..Display::default() }).to_string().into()),
        ("results", if screen.is_withheld() { JsValue::NULL } else { message(&results) }),
        ("problems", problems.into()),
    ]))
}

/// Canvas acts on the first message, and H5P's script in Moodle on the second.
fn report_height(screen: Screen, parent: Window) {
    let Some(body) = document().body() else { return };
    use_resize_observer(Element::from(body), move |entries, _| {
        // The other layouts take their height from the frame.
        let Some(body) = entries.last().filter(|_| screen.display().layout() == Layout::SomePanels) else {
            return;
        };
        let height = JsValue::from(body.target().get_bounding_client_rect().height().ceil());
        for fields in [
            &[("subject", "lti.frameResize".into()), ("height", height.clone())][..],
            &[("context", "h5p".into()), ("action", "resize".into()), ("scrollHeight", height.clone())],
        ] {
            _ = parent.post_message(&message(fields), "*");
        }
    });
}
