//! The file's first rows, with each column's role, and the choices of where its table is.

use super::lists::DecisionList;
use super::{Analysis, wording};
use crate::components::{Checkbox, LabelledSelect, Panel, PanelRole, Table};
use crate::state::PanelInfo;
use import::MadeUp;
use import::file::Place;
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use words::{Grid, Text, Tone, t};

pub const ROWS: PanelInfo = PanelInfo { name: "rows", title: || t!("data-preview") };

/// The rows may say who the patients are, so they cannot be saved, and are printed only on request.
#[component]
pub fn PreviewPanel() -> impl IntoView {
    let analysis = Analysis::get();
    let (file, is_printed) = (analysis.reader.file, RwSignal::new(false));
    let class = move || String::from(if is_printed.get() { "" } else { "screen-only" });
    let subtitle = move || {
        let overview = &file.read().overview;
        t!("data-preview-size", shown = overview.opening.rows.len(), rows = overview.rows)
    };
    let tools = move || {
        let on_press = move |()| is_printed.set(!is_printed.get());
        view! { <Checkbox label=t!("data-print-rows") is_on=is_printed on_press /> }
    };
    let has_layouts =
        move || analysis.decision(&Subject::Layout.of_file()).is_some_and(|it| it.options.len() > 1);
    view! {
        <Show when=move || file.read().is_open()>
            <Panel info=ROWS role=PanelRole::Input class subtitle tools>
                <Table class="rows" wide=true label=t!("data-preview-label") grid=move || grid(analysis) />
                <div class="sliders screen-only">
                    <Show when=move || file.read().is_own()>
                        <HeaderList />
                    </Show>
                    <Show when=has_layouts>
                        <DecisionList topic=Subject::Layout.of_file() />
                    </Show>
                    <DecisionList topic=Subject::Split.of_file() />
                </div>
            </Panel>
        </Show>
    }
}

/// The line that has the columns' names.
#[component]
fn HeaderList() -> impl IntoView {
    let reader = Analysis::get().reader;
    let options = move || {
        let file = reader.file.read();
        let lines = file.overview.opening.lines.iter().map(|(line, text)| {
            (line.to_string(), t!("data-header-line", line = line.to_string(), text = wording::name(text)))
        });
        lines.chain([("0".into(), t!("data-no-header"))]).collect::<Vec<_>>()
    };
    let value = move || reader.file.read().overview.opening.header.to_string();
    let on_change = move |line: String| {
        let sheet = Some(reader.file.read().overview.sheet.clone()).filter(|sheet| !sheet.is_empty());
        reader.reopen(Place { sheet, header: line.parse().ok() });
    };
    view! { <LabelledSelect label=t!("data-header") options value on_change /> }
}

fn grid(analysis: Analysis) -> Grid {
    let opening = &analysis.reader.file.read().overview.opening;
    let mut grid = Grid::with_headings(opening.names.iter().enumerate().map(|(place, name)| {
        let role = Text::toned(Tone::Strong, role(analysis, place, name).unwrap_or_default());
        Text([Text::new(wording::name(name)).0, role.0].concat())
    }));
    for row in &opening.rows {
        grid.push(row.iter().map(|cell| Text::new(wording::name(cell))));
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
        (Subject::Repeats, _) if decision.topic.column == name => Some(t!("data-role-person")),
        _ => None,
    });
    role.or_else(|| {
        choices.answers.compared.iter().any(|other| other == name).then(|| t!("data-role-compared"))
    })
    .or_else(|| (choices.subgroup.as_deref() == Some(name)).then(|| t!("data-role-subgroup")))
}
