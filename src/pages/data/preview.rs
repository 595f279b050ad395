//! The file's first rows, with each column's role.

use super::{Analysis, wording};
use crate::components::{Checkbox, Panel, PanelRole, Table};
use crate::state::PanelInfo;
use import::MadeUp;
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use words::{Grid, Text, Tone, t};

pub const ROWS: PanelInfo = PanelInfo { name: "rows", title: || t!("data-preview") };

/// In the second step, which must leave room for the third.
const ROWS_IN_A_STEP: usize = 3;

/// The rows may say who the patients are, so they cannot be saved, and are printed only on request.
#[component]
pub fn PreviewPanel() -> impl IntoView {
    let analysis = Analysis::get();
    let (file, is_printed) = (analysis.reader.file, RwSignal::new(false));
    let class = move || String::from(if is_printed.get() { "" } else { "screen-only" });
    let shown = move || {
        let rows = file.read().overview.opening.rows.len();
        if analysis.has_steps.get() { rows.min(ROWS_IN_A_STEP) } else { rows }
    };
    let subtitle = move || t!("data-preview-size", shown = shown(), rows = file.read().overview.rows);
    let grid = move || grid(analysis, shown());
    let tools = move || {
        let on_press = move |()| is_printed.set(!is_printed.get());
        view! { <Checkbox label=t!("data-print-rows") is_on=is_printed on_press /> }
    };
    view! {
        <Show when=move || file.read().is_open()>
            <Panel info=ROWS role=PanelRole::Input class subtitle tools>
                <Table class="rows" wide=true label=t!("data-preview-label") grid />
            </Panel>
        </Show>
    }
}

/// The columns in use come first, so that a wide file's are in sight too.
fn grid(analysis: Analysis, shown: usize) -> Grid {
    let opening = &analysis.reader.file.read().overview.opening;
    let mut columns: Vec<_> = opening
        .names
        .iter()
        .enumerate()
        .map(|(place, name)| (place, name, role(analysis, place, name)))
        .collect();
    columns.sort_by_key(|(_, _, role)| role.is_none());
    let mut grid = Grid::with_headings(columns.iter().map(|(_, name, role)| {
        let role = Text::toned(Tone::Strong, role.clone().unwrap_or_default());
        Text([role.0, Text::new(wording::name(name)).0].concat())
    }));
    for row in opening.rows.iter().take(shown) {
        let cell = |place: usize| row.get(place).map(|cell| wording::name(cell)).unwrap_or_default();
        grid.push(columns.iter().map(|&(place, ..)| Text::new(cell(place))));
    }
    grid
}

fn role(analysis: Analysis, place: usize, name: &str) -> Option<String> {
    let (interpretation, choices) = (analysis.reader.interpretation.read(), analysis.choices.read());
    let mut settled = interpretation.decisions.iter().filter(|decision| !decision.is_open);
    let role = settled.find_map(|decision| match (decision.topic.subject, &decision.chosen) {
        (Subject::Layout, Choice::ColumnForEachGroup) => analysis
            .decision(&Subject::Positive.of(&MadeUp::Group.key(), ""))
            .is_none_or(|groups| groups.options.contains(&Choice::Named(name.into())))
            .then(|| t!("data-role-group")),
        (Subject::Layout, Choice::CountsByRating) if place == 0 => Some(t!("data-role-headings")),
        (Subject::Layout, Choice::CountsByRating) => Some(t!("data-role-counts")),
        (Subject::Layout, Choice::CountedBy(column)) if column == name => Some(t!("data-role-people")),
        (Subject::Truth, Choice::Named(column)) if column == name => Some(t!("data-role-truth")),
        (Subject::Score, Choice::Named(column)) if column == name => Some(t!("data-role-result")),
        (Subject::Split, Choice::Named(column)) if column == name => Some(t!("data-role-split")),
        (Subject::Confidence, Choice::Named(column)) if column == name => Some(t!("data-role-predicted")),
        (Subject::Reader, Choice::Yes) if decision.topic.column == name => Some(t!("readers-role")),
        (Subject::SecondTest, Choice::Named(column)) if column == name => Some(t!("two-tests-role")),
        (Subject::Repeats, _) if decision.topic.column == name => Some(t!("data-role-person")),
        _ => None,
    });
    role.or_else(|| {
        choices.answers.compared.iter().any(|other| other == name).then(|| t!("data-role-compared"))
    })
    .or_else(|| (choices.subgroup.as_deref() == Some(name)).then(|| t!("data-role-subgroup")))
}
