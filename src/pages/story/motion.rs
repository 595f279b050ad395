//! Plays the passage from one step to the next, over the picture.

use crate::browser::canvas::SceneCanvas;
use crate::browser::sprites::SpriteCanvas;
use crate::components::{Painter, Sheet};
use charts::{Brush, Passage, Rect, Scene, StoryPicture, StoryStep, View};
use js_sys::Date;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use web_sys::{HtmlCanvasElement, HtmlElement};

/// What moves need not be sharp, and clearing a canvas at a phone's pixel ratio takes much of a frame.
const MOST_MOVING_DENSITY: f64 = 1.5;
/// In seconds. A slow frame delays the movement and skips none of it.
const LONGEST_FRAME: f64 = 0.05;

/// The browser takes these to put two new pictures on screen, so nothing moves in them.
const STILL_FRAMES: u8 = 3;

/// A passage under way.
struct Playing {
    passage: Passage,
    /// The old picture, and the new.
    pictures: [HtmlCanvasElement; 2],
    people: SpriteCanvas,
    seconds: f64,
    /// When the last frame was shown, in milliseconds.
    last_frame: f64,
    still_frames: u8,
}

impl Playing {
    fn start(sheet: Sheet, [old, moving]: [HtmlCanvasElement; 2], picture: &StoryPicture) -> Option<Self> {
        let (Sheet { canvas, pixels, brush }, from) = (sheet, picture.in_passage?);
        let (width, height) = (f64::from(pixels.0) / brush.density, f64::from(pixels.1) / brush.density);
        let passage = Passage::new(from, picture, Rect::new(0.0, 0.0, width, height), brush.density);
        let scene = Scene::of(&picture.at(from, Some(picture.step)), width, height, brush.density);
        SceneCanvas::on(old.clone())?.show(scene, pixels, brush)?;
        let marks: Vec<_> = passage.flocks.iter().flat_map(|flock| flock.marks).collect();
        let brush = Brush::new(brush.density.min(MOST_MOVING_DENSITY), brush.palette);
        let people = SpriteCanvas::on(moving, (width, height), &marks, brush)?;
        let mut playing = Self {
            passage,
            pictures: [old, canvas],
            people,
            seconds: 0.0,
            last_frame: Date::now(),
            still_frames: STILL_FRAMES,
        };
        playing.show(0.0);
        Some(playing)
    }

    /// Gives `false` once the passage is over.
    fn advance(&mut self) -> bool {
        let last_frame = std::mem::replace(&mut self.last_frame, Date::now());
        if self.still_frames > 0 {
            self.still_frames -= 1;
            return true;
        }
        self.seconds += ((self.last_frame - last_frame) / 1000.0).clamp(0.001, LONGEST_FRAME);
        self.show(self.seconds);
        self.seconds < self.passage.seconds()
    }

    fn show(&mut self, seconds: f64) {
        for (canvas, View { place, window, opacity }) in self.pictures.iter().zip(self.passage.views(seconds))
        {
            let [left, top, hidden_left, hidden_right] =
                [place.left, place.top, window.left, 1.0 - window.right()].map(|share| 100.0 * share);
            let transform =
                format!("translate({left:.3}%,{top:.3}%) scale({:.4},{:.4})", place.width, place.height);
            // A clip that cuts nothing off still costs time in each frame.
            let clip =
                (window.width < 1.0).then(|| format!("inset(0 {hidden_right:.2}% 0 {hidden_left:.2}%)"));
            for (name, value) in
                ANIMATED.into_iter().zip([transform, clip.unwrap_or_default(), format!("{opacity:.3}")])
            {
                _ = HtmlElement::style(canvas).set_property(name, &value);
            }
        }
        let passage = &self.passage;
        self.people.show(passage.flocks.iter().enumerate().flat_map(|(place, flock)| {
            passage
                .people(flock, seconds)
                .map(move |(centre, mark)| (centre, place * flock.marks.len() + mark))
        }));
    }
}

const ANIMATED: [&str; 3] = ["transform", "clip-path", "opacity"];

impl Drop for Playing {
    fn drop(&mut self) {
        for canvas in &self.pictures {
            ANIMATED.iter().for_each(|name| _ = HtmlElement::style(canvas).remove_property(name));
        }
    }
}

#[derive(Clone, Copy)]
struct Player {
    playing: StoredValue<Option<Playing>, LocalStorage>,
    /// Rises with each passage, so that one which is overtaken stops.
    turn: StoredValue<u32>,
    coming_from: RwSignal<Option<StoryStep>>,
}

impl Player {
    fn play_on(self) {
        self.next_frame(|playing| playing.as_mut().is_some_and(Playing::advance));
    }

    /// Runs `act` in the next frame, and then plays on for as long as it gives `true`.
    fn next_frame(self, act: impl FnOnce(&mut Option<Playing>) -> bool + 'static) {
        let turn = self.turn.get_value();
        request_animation_frame(move || {
            if self.turn.try_get_value() != Some(turn) {
                return;
            }
            if self.playing.try_update_value(act) == Some(true) {
                self.play_on();
            } else {
                self.playing.set_value(None);
                self.coming_from.set(None);
            }
        });
    }
}

/// Goes inside the `<Plot>` that shows the picture.
#[component]
pub fn Motion(
    /// The picture at the step on screen.
    picture: Memo<StoryPicture>,
    /// Holds the last step for as long as people are on their way from it.
    coming_from: RwSignal<Option<StoryStep>>,
) -> impl IntoView {
    let (painter, old, moving) =
        (expect_context::<Painter>(), NodeRef::<Canvas>::new(), NodeRef::<Canvas>::new());
    let prefers_stillness = use_media_query("(prefers-reduced-motion: reduce)");
    let player = Player { playing: StoredValue::new_local(None), turn: StoredValue::new(0), coming_from };
    let step = Memo::new(move |_| picture.read().step);
    let play = move |_: &StoryStep, last: Option<&StoryStep>, _| {
        coming_from.set(last.copied().filter(|_| !prefers_stillness.get_untracked()));
        *player.turn.write_value() += 1;
        player.next_frame(move |playing| {
            // The last passage puts its canvases back before the next takes them.
            *playing = None;
            *playing = (|| {
                let layers = [old.get_untracked()?, moving.get_untracked()?];
                Playing::start(painter.sheet()?, layers, &picture.get_untracked())
            })();
            playing.is_some()
        });
    };
    Effect::watch(move || step.get(), play, false);
    // The people stay until the picture has been painted with them in it.
    let is_moving = RwSignal::new(false);
    Effect::new(move || match coming_from.get() {
        Some(_) => is_moving.set(true),
        None => request_animation_frame(move || {
            _ = is_moving.try_set(coming_from.try_get_untracked().flatten().is_some());
        }),
    });
    view! {
        <div class="story-motion" hidden=move || !is_moving.get() aria-hidden="true">
            <canvas node_ref=old />
            <canvas node_ref=moving />
        </div>
    }
}
