use crate::components::Drawing;
use crate::state::PanelInfo;
use leptos::prelude::*;
use words::Grid;

/// What a panel can present, save and copy.
#[derive(Clone, Copy, Default)]
pub struct Exports {
    /// Saved as PNG or SVG.
    pub figure: Option<Drawing>,
    /// Sentences that go below the saved figure. They include the panel's notes.
    pub legend: Option<Signal<String>>,
    /// The saved figure's inputs in words, where they are not the page's.
    pub caption: Option<Signal<String>>,
    /// Saved as CSV, or copied. Each of its cells holds one number.
    pub table: Option<Signal<Grid>>,
}

impl Exports {
    pub fn figure(figure: Drawing) -> Self {
        Self { figure: Some(figure), ..Self::default() }
    }

    pub fn table(table: Signal<Grid>) -> Self {
        Self::default().with_table(table)
    }

    pub fn with_table(self, table: Signal<Grid>) -> Self {
        Self { table: Some(table), ..self }
    }

    pub fn with_legend(self, legend: Signal<String>) -> Self {
        Self { legend: Some(legend), ..self }
    }

    pub fn has_any(&self) -> bool {
        self.figure.is_some() || self.table.is_some()
    }
}

#[derive(Clone, Copy)]
pub struct ShownPanel {
    pub info: PanelInfo,
    pub exports: Signal<Exports>,
    /// Whether it is waiting to catch up with its inputs.
    pub stale: Signal<bool>,
}

/// In context, it collects the panels inside it, so that their figures can go into a quiz.
#[derive(Clone, Copy, Default)]
pub struct ShownPanels(pub StoredValue<Vec<ShownPanel>>);

impl ShownPanels {
    pub(super) fn offer(panel: ShownPanel) {
        use_context().into_iter().for_each(|Self(panels)| panels.write_value().push(panel));
    }
}
