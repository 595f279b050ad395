mod menu;

use super::{CopyBox, Drawing, Pointing, plot, table};
use crate::browser::observers::watch_visibility;
use crate::content::Grid;
use crate::screen::Screen;
use crate::view::{El, Getter, Hold, el, memo, when};
use leptos::prelude::*;
use menu::Exports;
use std::rc::Rc;

/// A table that follows the signals it reads.
pub type Sheet = Rc<dyn Fn() -> Grid>;

/// A part of a page that a link can pick with `show=`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelInfo {
    pub name: &'static str,
    pub title: &'static str,
}

impl PanelInfo {
    /// Builds the panel only while the link shows it.
    pub fn view(self, fill: impl Fn(Panel) -> Panel + 'static) -> El {
        self.view_if(Box::new(|| true), Box::new(fill))
    }

    /// Builds it only while it also has something to say.
    #[inline(never)]
    pub fn view_if(self, applies: Getter<bool>, fill: Box<dyn Fn(Panel) -> Panel>) -> El {
        let screen = Screen::get();
        when(
            move || screen.frame().display.shows(self.name) && applies(),
            move || fill(Panel::new(self)).finish(),
        )
    }
}

/// A panel being filled.
pub struct Panel {
    info: PanelInfo,
    exports: Exports,
    figure: El,
    caption: El,
    heading: El,
    tools: El,
    is_input: bool,
}

impl Panel {
    fn new(info: PanelInfo) -> Self {
        let (heading, tools) = (el("h2").text(info.title), el("div.tools"));
        let caption = el("figcaption").child(heading.clone()).child(tools.clone());
        let figure =
            el("figure").attr("data-figure", info.name).attr("aria-label", info.title).child(caption.clone());
        let (screen, is_in_view) = (Screen::get(), RwSignal::new(true));
        watch_visibility(&figure, Box::new(move |is_seen| is_in_view.set(is_seen)));
        let is_held = memo(move || !is_in_view.get() && screen.is_sliding());
        let figure = figure.live_flag("data-held", move || is_held.get());
        provide_context(Hold(is_held));
        let figure =
            figure.live_flag("data-presented", move || screen.frame().display.presented == Some(info.name));
        Self { info, exports: Exports::default(), figure, caption, heading, tools, is_input: false }
    }

    /// For content that speaks for itself.
    pub fn untitled(self) -> Self {
        Self { caption: self.caption.attr("class", "unseen"), ..self }
    }

    /// Shares a row where there is room: "half" or "third".
    pub fn width(self, class: &str) -> Self {
        Self { figure: self.figure.attr("class", class), ..self }
    }

    /// Takes half a row, or a whole one while it has too much in it.
    pub fn half_unless(self, is_crowded: impl Fn() -> bool + 'static) -> Self {
        Self {
            figure: self.figure.live_attr("class", move || (!is_crowded()).then(|| "half".into())),
            ..self
        }
    }

    /// Leaves the panel out of a handout, unless the user asks for it.
    pub fn printed_if(self, is_wanted: impl Fn() -> bool + 'static) -> Self {
        Self {
            figure: self.figure.live_attr("class", move || (!is_wanted()).then(|| "screen-only".into())),
            ..self
        }
    }

    /// Dims the results while they are waiting to catch up with the controls.
    pub fn stale_while(self, is_stale: Memo<bool>) -> Self {
        Self { figure: self.figure.live_flag("aria-busy", move || is_stale.get()), ..self }
    }

    /// For a panel with no results in it, and so nothing to withhold.
    pub fn for_input(self) -> Self {
        Self { is_input: true, ..self }
    }

    /// Follows the title more quietly, on the page and in a saved figure.
    pub fn subtitle(self, text: impl Fn() -> String + 'static) -> Self {
        let text = Rc::new(text);
        let exports = Exports { subtitle: Some(text.clone()), ..self.exports };
        Self { heading: self.heading.text(" ").child(el("small").live_text(move || text())), exports, ..self }
    }

    /// Follows the title with what can be done to the figure, which a handout leaves out.
    pub fn hint(self, text: &str) -> Self {
        Self { heading: self.heading.text(" ").child(el("small.screen-only").text(text)), ..self }
    }

    /// Adds a control beside the title.
    pub fn tool(self, tool: El) -> Self {
        Self { tools: self.tools.child(tool), ..self }
    }

    pub fn child(self, child: El) -> Self {
        Self { figure: self.figure.child(child), ..self }
    }

    /// Adds the panel's figure, which can then be presented and saved.
    pub fn plot(self, drawing: Drawing, pointing: Option<Pointing>) -> Self {
        let mut panel = self.child(plot(drawing.clone(), pointing));
        panel.exports.drawing = Some(drawing);
        panel
    }

    /// Adds the panel's table, which can then be presented, saved and copied.
    pub fn table(self, selector: &str, label: &str, sheet: Sheet) -> Self {
        self.child(table(selector, label, sheet.clone())).saves_as(sheet)
    }

    /// Gives a table to save to a panel that shows its numbers in another form.
    pub fn saves_as(mut self, sheet: Sheet) -> Self {
        self.exports.sheet = Some(sheet);
        self
    }

    /// Adds a results paragraph to copy. A handout has it as plain text.
    pub fn paragraph(self, text: impl Fn() -> String + Copy + Send + Sync + 'static) -> Self {
        self.child(el("p.print-only").live_text(text))
            .child(CopyBox::new("Results paragraph", 5, Box::new(text)).view("Copy paragraph"))
    }

    /// Adds a line of explanation, which goes with the figure when it is saved.
    pub fn note(self, text: impl Fn() -> String + 'static) -> Self {
        #[inline(never)]
        fn add(panel: Panel, text: Rc<dyn Fn() -> String>) -> Panel {
            let shown = text.clone();
            panel.child(el("p.note").live_text(move || shown())).legend(text)
        }
        add(self, Rc::new(text))
    }

    /// Adds a line of explanation to the saved figure only.
    pub fn legend(mut self, text: Rc<dyn Fn() -> String>) -> Self {
        self.exports.legend.push(text);
        self
    }

    fn finish(self) -> El {
        self.caption.children(menu::menu(self.info, self.exports));
        let screen = Screen::get();
        let is_withheld = memo(move || !self.is_input && screen.is_withheld());
        self.figure.live_flag("data-withheld", move || is_withheld.get())
    }
}
