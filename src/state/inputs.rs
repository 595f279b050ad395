use super::link::{Link, Reader};
use super::{Change, Screen};
use leptos::prelude::*;
use lessons::Wording;
use std::ops::Deref;
use words::Hook;

/// What a page shows, and how that is kept in a link.
pub trait Inputs: Clone + PartialEq + Send + Sync + 'static {
    const PATH: &str;

    /// A missing or bad key takes its default.
    fn read(reader: &mut Reader) -> Self;

    fn write(&self, link: &mut Link);

    /// The inputs in words, for wherever the controls are not: an export, a handout, an embed.
    fn caption(&self) -> String;

    /// What a host page or a lesson is told.
    fn results(&self) -> Vec<Hook>;

    /// Adds the numbers that [`Self::write`] leaves out while they are at their defaults, so a lesson can use them.
    /// It also takes out those that must follow from the others.
    fn write_defaults(&self, _link: &mut Link) {}

    /// For the lesson builder.
    fn wording(&self) -> Wording {
        Wording::default()
    }

    /// Whether a host page must not have the results yet.
    fn holds_results_back(&self) -> bool {
        false
    }

    fn of(link: &Link) -> Self {
        Self::read(&mut Reader::new(link))
    }

    fn link(&self) -> Link {
        let mut link = Link::to(Self::PATH);
        self.write(&mut link);
        link
    }
}

/// The inputs of the figures nearby, in words.
#[derive(Clone, Copy)]
pub struct Caption(pub Signal<String>);

/// A page's inputs, and the way to change them. Its components get it from context.
pub struct State<I: Inputs> {
    inputs: Memo<I>,
    store: Callback<(I, Change)>,
}

impl<I: Inputs> Clone for State<I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I: Inputs> Copy for State<I> {}

impl<I: Inputs> State<I> {
    /// Inputs that are read from the link, and written back to it.
    pub fn provide() -> Self {
        let screen = Screen::get();
        let inputs = Memo::new(move |_| screen.with_link(I::of));
        let store = Callback::new(move |(inputs, change): (I, _)| screen.open_inputs(inputs.link(), change));
        Self { inputs, store }.share()
    }

    /// Inputs that enter no link, for counts from a user's file. They replace the caption for the
    /// rest of the current owner, so call this inside `<Keyed>`.
    pub fn provide_in_memory(first: I) -> Self {
        let held = RwSignal::new(first);
        Self {
            inputs: Memo::new(move |_| held.get()),
            store: Callback::new(move |(inputs, _)| held.set(inputs)),
        }
        .share()
    }

    /// The same inputs with a part that is derived from elsewhere, for the rest of the current owner.
    pub fn amend(self, amend: impl Fn(&mut I) + Send + Sync + 'static) -> Self {
        let inputs = Memo::new(move |_| {
            let mut inputs = self.inputs.get();
            amend(&mut inputs);
            inputs
        });
        Self { inputs, ..self }.share()
    }

    fn share(self) -> Self {
        provide_context(Caption(Signal::derive(move || self.read().caption())));
        provide_context(self);
        self
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn read(self) -> impl Deref<Target = I> {
        self.inputs.read()
    }

    pub fn edit(self, change: impl FnOnce(&mut I)) {
        self.change(Change::Edit, change);
    }

    pub fn change(self, kind: Change, change: impl FnOnce(&mut I)) {
        let mut inputs = self.inputs.get_untracked();
        change(&mut inputs);
        self.store.run((inputs, kind));
    }

    /// A change that Back undoes.
    pub fn jump(self, inputs: I) {
        self.store.run((inputs, Change::Jump));
    }
}
