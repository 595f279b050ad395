use super::Drawing;
use crate::browser::canvas::SceneCanvas;
use charts::{Palette, Scene};
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use web_sys::{Element, Event};

/// 288 dots to the inch.
const DENSITY: f64 = 3.0;

/// No frame is drawn while a browser prints, so a light picture at the paper's size is made first.
pub fn repaint_for_paper(frame: NodeRef<Div>, figure: Drawing) {
    for name in ["beforeprint", "afterprint"] {
        _ = use_event_listener(window(), ev::Custom::<Event>::new(name), move |_| {
            let Some(frame) = frame.get() else { return };
            _ = frame.query_selector(".printed").ok().flatten().map(|last| last.remove());
            _ = (name == "beforeprint").then(|| add_picture(&frame, figure));
        });
    }
}

fn add_picture(frame: &Element, figure: Drawing) {
    let is_narrow = frame.closest(".half, .third").is_ok_and(|panel| panel.is_some());
    let (width, figure) = (if is_narrow { 330.0 } else { 680.0 }, figure.get());
    let height = figure.least_height(width).max(if is_narrow { 200.0 } else { 230.0 });
    let scene = Scene::of(&*figure, width, height, DENSITY);
    let pixels = ((width * DENSITY) as u32, (height * DENSITY) as u32);
    if let Some(picture) = SceneCanvas::picture(scene, pixels, Palette::Light) {
        picture.set_class_name("printed");
        _ = frame.append_child(&picture);
    }
}
