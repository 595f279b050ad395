//! One link, and what follows from it for any page. A lesson's figure has a screen of its own.

use super::link::{Display, Link, Problem, Reader};
use super::{Page, Pages, PanelInfo, Route};
use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

/// A drag that has not moved for this long is at rest.
const REST_MILLISECONDS: f64 = 400.0;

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

/// What a link says apart from its inputs. It is a signal of its own, because a memo of the link
/// would wake everything that reads it on each slider step.
#[derive(Clone, PartialEq)]
struct Outline {
    page: Result<Page, Missing>,
    display: Display,
    has_problems: bool,
    spoils_results: bool,
}

impl Outline {
    fn sound(page: Result<Page, Missing>, display: Display) -> Self {
        Self { page, display, has_problems: false, spoils_results: false }
    }
}

/// Edits that come in a quick run.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    /// A slider or marker is on the move.
    Sliding,
    /// Into a box.
    Typing,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pages: Pages,
    link: RwSignal<(Link, Change)>,
    outline: RwSignal<Outline>,
    visit: RwSignal<u32>,
    gesture: RwSignal<Option<Gesture>>,
    start_resting: Callback<()>,
    /// How many refusals and open questions are on screen.
    objections: RwSignal<u32>,
    /// The panels that the inputs bring, whether or not the link shows them.
    panels: RwSignal<Vec<&'static str>>,
    owner: StoredValue<WeakOwner>,
    /// Whether it is a figure inside another screen, as in a lesson.
    pub is_nested: bool,
}

impl Screen {
    pub fn new(link: Link) -> Self {
        let gesture = RwSignal::new(None);
        let screen = Self {
            pages: Pages::get(),
            link: RwSignal::new((Link::default(), Change::Arrival)),
            outline: RwSignal::new(Outline::sound(Err(Missing::Loading), Display::default())),
            visit: RwSignal::new(0),
            gesture,
            start_resting: Callback::new(
                use_timeout_fn(move |()| gesture.set(None), REST_MILLISECONDS).start,
            ),
            objections: RwSignal::new(0),
            panels: RwSignal::default(),
            owner: StoredValue::new(Owner::current().unwrap_or_default().downgrade()),
            is_nested: use_context::<Self>().is_some(),
        };
        screen.open(link, Change::Arrival);
        screen
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The one value of its type, made on first need. It outlives the page that asked for it.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: impl FnOnce() -> T) -> T {
        use_context().unwrap_or_else(|| {
            self.owner.read_value().upgrade().unwrap_or_default().with(|| {
                let value = make();
                provide_context(value.clone());
                value
            })
        })
    }

    pub fn link(self) -> Link {
        self.with_link(Link::clone)
    }

    pub fn with_link<T>(self, read: impl FnOnce(&Link) -> T) -> T {
        read(&self.link.read().0)
    }

    pub fn last_change(self) -> Change {
        self.link.read().1
    }

    pub fn page(self) -> Result<Page, Missing> {
        self.outline.read().page
    }

    pub fn display(self) -> Display {
        self.outline.read().display.clone()
    }

    /// Rises with each new screen, so that half-typed text does not outlive the last one.
    pub fn visit(self) -> u32 {
        self.visit.get()
    }

    pub fn problems(self) -> Vec<Problem> {
        let page = self.page().ok().filter(|_| self.outline.read().has_problems);
        page.map(|page| page.inspect(&self.link()).1).unwrap_or_default()
    }

    pub fn open(self, link: Link, change: Change) {
        let outline = if let Some(page) = self.pages.page(&link) {
            let (display, problems) = page.inspect(&link);
            let spoils_results = problems.iter().any(|problem| problem.spoils_results);
            Outline { page: Ok(page), display, has_problems: !problems.is_empty(), spoils_results }
        } else {
            let route = self.pages.route(&link).inspect(|route| self.load(route));
            let missing = if route.is_some() { Missing::Loading } else { Missing::Unknown };
            Outline::sound(Err(missing), Display::read(&mut Reader::new(&link), &[], Vec::new))
        };
        self.show(link, change, outline);
    }

    fn load(self, route: &'static Route) {
        leptos::task::spawn_local(async move {
            let page = route.load().await;
            let is_still_wanted =
                |(link, _): &_| self.pages.route(link).is_some_and(|it| it.path == route.path);
            match self.link.try_get_untracked().filter(is_still_wanted) {
                Some((link, change)) if page.is_some() => self.open(link, change),
                Some(_) => self.outline.write().page = Err(Missing::NotLoaded),
                None => (),
            }
        });
    }

    /// Opens a link that a page's inputs wrote, and keeps the way they are displayed.
    pub fn open_inputs(self, mut inputs: Link, change: Change) {
        let Outline { page, display, .. } = self.outline.get_untracked();
        if page.is_ok_and(|page| self.pages.page(&inputs) == Some(page)) {
            display.write(&mut inputs);
            self.show(inputs, change, Outline::sound(page, display));
        } else {
            display.write_lasting_keys(&mut inputs);
            self.open(inputs, change);
        }
    }

    fn show(self, link: Link, change: Change, outline: Outline) {
        if outline != *self.outline.read_untracked() {
            self.outline.set(outline);
        }
        if change != Change::Edit {
            *self.visit.write() += 1;
            self.set_gesture(None);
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
        let mut link = self.page().map(|page| page.inputs_link(&self.link())).unwrap_or_default();
        display.write(&mut link);
        link
    }

    /// Whether a gesture is under way. Work that nobody can see waits for it to rest.
    pub fn is_busy(self) -> bool {
        self.gesture.get().is_some()
    }

    /// Follows a value, except during a gesture.
    pub fn at_rest<T>(self, value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |last: Option<&T>| match (self.is_busy(), last) {
            (true, Some(last)) => last.clone(),
            _ => value(),
        })
    }

    pub fn is_sliding(self) -> bool {
        self.gesture.get() == Some(Gesture::Sliding)
    }

    pub fn set_gesture(self, gesture: Option<Gesture>) {
        if self.gesture.try_get_untracked().is_some_and(|now| now != gesture) {
            self.gesture.set(gesture);
        }
        if gesture.is_some() {
            self.start_resting.run(());
        }
    }

    /// Lists a panel for as long as the current component lasts.
    pub fn add_panel(self, name: &'static str) {
        self.panels.write().push(name);
        // A panel's successor may be built before it goes, so only one entry is removed.
        on_cleanup(move || {
            _ = self.panels.try_update(|all| all.iter().position(|&it| it == name).map(|at| all.remove(at)));
        });
    }

    /// Each panel that these inputs leave empty, with what it needs.
    pub fn empty_panels(self) -> Vec<(PanelInfo, String)> {
        let optional = self.page().map(Page::optional_panels).unwrap_or_default();
        optional.into_iter().filter(|(panel, _)| !self.panels.read().contains(&panel.name)).collect()
    }

    /// Withholds the page's results for as long as the current component or effect run lasts.
    pub fn withhold_results(self) {
        *self.objections.write() += 1;
        on_cleanup(move || _ = self.objections.try_update(|objections| *objections -= 1));
    }

    /// Whether the results belong to something other than what was asked for.
    pub fn is_withheld(self) -> bool {
        self.outline.read().spoils_results || self.objections.get() > 0
    }
}
