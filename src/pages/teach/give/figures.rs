//! A link's figures as pictures and tables. Each page knows its own, so it is built out of sight and asked.

use crate::browser::canvas::SceneCanvas;
use crate::browser::work::pause;
use crate::components::{Keyed, LinkedScreen, ShownPanel, ShownPanels};
use crate::state::Screen;
use crate::state::link::Link;
use charts::{Palette, Poster};
use leptos::prelude::*;
use lessons::export::{Block, Picture};

/// A slide of 768 × 432 pixels. Larger pictures would soon pass an upload limit.
const DENSITY: f64 = 1.0;
/// How long to wait for a page whose results come from a worker.
const PATIENCE_MILLISECONDS: f64 = 8000.0;

#[derive(Clone, Copy, Default)]
pub struct Camera {
    link: RwSignal<Option<Link>>,
    /// The screen that has been built for that link.
    staged: StoredValue<Option<(Screen, ShownPanels)>>,
    is_busy: StoredValue<bool>,
}

impl Camera {
    /// Gives `None` once its stage has gone.
    pub async fn take(self, link: &str) -> Option<Vec<Block>> {
        // One export waits for another.
        while self.is_busy.try_update_value(|is_busy| std::mem::replace(is_busy, true))? {
            pause(5).await;
        }
        self.link.set(Some(Link::parse(link)));
        let deadline = js_sys::Date::now() + PATIENCE_MILLISECONDS;
        let panels = loop {
            pause(0).await;
            let (panels, is_ready) = self.staged.try_get_value()?.map(shown).unwrap_or_default();
            if is_ready || js_sys::Date::now() > deadline {
                break panels;
            }
        };
        let blocks = untrack(|| panels.into_iter().filter_map(block).collect());
        self.staged.set_value(None);
        self.link.set(None);
        pause(0).await;
        self.is_busy.try_set_value(false);
        Some(blocks)
    }
}

/// The panels that the link picks, and whether they are all there and up to date.
fn shown((screen, ShownPanels(panels)): (Screen, ShownPanels)) -> (Vec<ShownPanel>, bool) {
    let (display, is_slow) =
        untrack(|| (screen.display(), screen.page().is_ok_and(|page| page.asks_for_itself())));
    let mut panels = panels.get_value();
    panels.retain(|panel| display.shows(panel.info.name) && panel.stale.try_get_untracked().is_some());
    let is_whole =
        !is_slow || display.panels.iter().all(|name| panels.iter().any(|it| it.info.name == *name));
    let is_ready = is_whole && panels.iter().all(|panel| !panel.stale.get_untracked());
    (panels, is_ready)
}

/// It has no caption or legend, since either might state the answer.
fn block(ShownPanel { info, exports, .. }: ShownPanel) -> Option<Block> {
    let exports = exports.get();
    let Some(figure) = exports.figure else { return Some(Block::Table(exports.table?.get())) };
    let poster =
        Poster { title: (info.title)(), inputs: String::new(), figure: figure.get(), legend: String::new() };
    let (scene, pixels) = poster.lay_out_at(DENSITY);
    let address = SceneCanvas::picture(scene, pixels, Palette::Light)?.to_data_url().ok()?;
    Picture::from_data_address(&address, poster.figure.description()).map(Block::Picture)
}

/// Where the camera's screens are built.
#[component]
pub fn FigureStage(
    /// The camera.
    camera: Camera,
) -> impl IntoView {
    let stage = move |link: Option<Link>| {
        let (screen, panels) = (Screen::new(link?), ShownPanels::default());
        provide_context(panels);
        camera.staged.set_value(Some((screen, panels)));
        Some(view! { <LinkedScreen screen /> })
    };
    view! { <div hidden><Keyed value=move || camera.link.get() children=stage /></div> }
}
