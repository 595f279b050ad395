//! The state that every page shares. The link is its only source: controls write to it, and
//! everything shown is derived from it.

use crate::browser::delay::Delay;
use crate::link::{Display, Inputs, Link, Problem, Reader};
use crate::pages::Page;
use crate::view::{Getter, memo};
use leptos::prelude::*;
use std::ops::Deref;

/// A drag that has not moved for this long is at rest.
const REST_MILLISECONDS: i32 = 400;

/// Why the link last changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// From the address bar.
    Arrival,
    /// A new screen, which Back should undo.
    Jump,
    /// A control moved.
    Edit,
}

/// Why there is no page to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Unknown,
    Loading,
    NotLoaded,
}

/// What a link says apart from its inputs. A slider step leaves this alone, so little has to rerun.
#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    /// `None` while the page is missing.
    pub page: Option<Page>,
    pub missing: Option<Missing>,
    pub display: Display,
    pub problems: Vec<Problem>,
    /// Rises with each new screen, so that half-typed text does not outlive the last one.
    pub visit: u32,
}

#[derive(Clone, Copy)]
pub struct Screen {
    link: RwSignal<(Link, Change)>,
    frame: RwSignal<Frame>,
    is_sliding: RwSignal<bool>,
    rest: Delay,
    root: StoredValue<Owner>,
    /// For each field on screen, whether it holds text that was refused.
    refusals: RwSignal<Vec<Memo<bool>>>,
}

impl Screen {
    pub fn provide(link: Link) -> Self {
        let is_sliding = RwSignal::new(false);
        let screen = Self {
            link: RwSignal::new((Link::default(), Change::Arrival)),
            frame: RwSignal::default(),
            is_sliding,
            rest: Delay::new(REST_MILLISECONDS, move || is_sliding.set(false)),
            refusals: RwSignal::default(),
            root: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        screen.open(link, Change::Arrival);
        provide_context(screen);
        screen
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The one value of its type, made on first need. It outlives the page that asked for it.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        use_context().unwrap_or_else(|| {
            self.root.get_value().with(|| {
                let value = make();
                provide_context(value.clone());
                value
            })
        })
    }

    pub fn link(self) -> Link {
        self.link.read().0.clone()
    }

    pub fn last_change(self) -> Change {
        self.link.read().1
    }

    pub fn frame(self) -> impl Deref<Target = Frame> {
        self.frame.read()
    }

    pub fn open(self, link: Link, change: Change) {
        let frame = match Page::at(&link.path) {
            Some(page) if page.is_loaded() => {
                let (display, problems) = page.inspect(&link);
                Frame { page: Some(page), display, problems, ..Frame::default() }
            }
            page => {
                page.into_iter().for_each(|page| self.load(page));
                let missing = Some(if page.is_some() { Missing::Loading } else { Missing::Unknown });
                Frame { missing, display: Display::read(&mut Reader::new(&link), &[]), ..Frame::default() }
            }
        };
        self.show(link, change, frame);
    }

    fn load(self, page: Page) {
        leptos::task::spawn_local(async move {
            let outcome = page.load().await;
            let (link, change) = self.link.get_untracked();
            match outcome {
                _ if Page::at(&link.path) != Some(page) => (),
                Some(()) => self.open(link, change),
                None => self.frame.write().missing = Some(Missing::NotLoaded),
            }
        });
    }

    /// Opens a link that a page's inputs wrote, and keeps the way they are displayed.
    pub fn open_inputs(self, mut inputs: Link, change: Change) {
        let Frame { page, display, .. } = self.frame.get_untracked();
        if page.is_some() && page == Page::at(&inputs.path) {
            display.write(&mut inputs);
            self.show(inputs, change, Frame { page, display, ..Frame::default() });
        } else {
            display.on_another_page().write(&mut inputs);
            self.open(inputs, change);
        }
    }

    fn show(self, link: Link, change: Change, frame: Frame) {
        let visit = self.frame.read_untracked().visit + u32::from(change != Change::Edit);
        let frame = Frame { visit, ..frame };
        if frame != *self.frame.read_untracked() {
            self.frame.set(frame);
        }
        self.link.set((link, change));
    }

    pub fn set_key(self, key: &str, value: &str) {
        let mut link = untrack(|| self.link());
        link.set(key, value);
        self.open(link, Change::Edit);
    }

    /// A link to these inputs, shown in another way.
    pub fn link_shown_as(self, display: &Display) -> Link {
        let mut link = self.frame().page.map(|page| page.inputs(&self.link()).link()).unwrap_or_default();
        display.write(&mut link);
        link
    }

    /// Whether a slider or marker is on the move. Work that nobody can see waits for it to rest.
    pub fn is_sliding(self) -> bool {
        self.is_sliding.get()
    }

    pub fn set_sliding(self, is_sliding: bool) {
        if is_sliding != self.is_sliding.get_untracked() {
            self.is_sliding.set(is_sliding);
        }
        if is_sliding {
            self.rest.restart();
        }
    }

    /// Withholds results for as long as `is_refused` is true and its field is on screen.
    pub fn watch_field(self, is_refused: Memo<bool>) {
        self.refusals.write().push(is_refused);
        on_cleanup(move || _ = self.refusals.try_update(|all| all.retain(|&other| other != is_refused)));
    }

    /// Whether the results belong to something other than what was asked for.
    pub fn is_withheld(self) -> bool {
        self.frame().problems.iter().any(|problem| problem.spoils_results)
            || self.refusals.read().iter().any(|is_refused| is_refused.try_get() == Some(true))
    }
}

/// Whether a user's own file is open. It is in no link, and a reload forgets it.
#[derive(Clone, Copy)]
pub struct OwnFile(pub RwSignal<bool>);

/// The inputs of the figures nearby, in words.
#[derive(Clone, Copy)]
pub struct Caption(StoredValue<Getter<String>>);

impl Caption {
    pub fn provide(text: Getter<String>) {
        provide_context(Self(StoredValue::new(text)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn text(self) -> String {
        self.0.read_value()()
    }
}

/// A page's inputs, and the way to change them.
pub struct State<I: Inputs> {
    inputs: Memo<I>,
    store: StoredValue<Store<I>>,
}

type Store<I> = Box<dyn Fn(I, Change) + Send + Sync>;

impl<I: Inputs> Clone for State<I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I: Inputs> Copy for State<I> {}

impl<I: Inputs> State<I> {
    /// Read from the link, and written back to it.
    pub fn new() -> Self {
        let screen = Screen::get();
        let inputs = memo(move || I::read(&mut Reader::new(&screen.link.read().0)));
        Self::with(inputs, Box::new(move |inputs, change| screen.open_inputs(inputs.link(), change)))
    }

    /// Kept in memory, for one page's panels inside another.
    pub fn held(first: I) -> Self {
        let held = RwSignal::new(first);
        Self::with(memo(move || held.get()), Box::new(move |inputs, _| held.set(inputs)))
    }

    fn with(inputs: Memo<I>, store: Store<I>) -> Self {
        Caption::provide(Box::new(move || inputs.read().caption()));
        Self { inputs, store: StoredValue::new(store) }
    }

    pub fn read(self) -> impl Deref<Target = I> {
        self.inputs.read()
    }

    pub fn edit(self, change: impl FnOnce(&mut I)) {
        self.change(Change::Edit, change);
    }

    pub fn change(self, kind: Change, change: impl FnOnce(&mut I)) {
        let mut inputs = self.read().clone();
        change(&mut inputs);
        self.store.read_value()(inputs, kind);
    }

    pub fn jump(self, inputs: &I) {
        self.store.read_value()(inputs.clone(), Change::Jump);
    }
}
