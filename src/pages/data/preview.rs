//! The file's first rows, with each column's role, and the choices of where its table is.

use super::{Analysis, ROWS, lists};
use crate::components::{checkbox, listed, table};
use crate::content::{Grid, Text};
use crate::view::{El, el, when};
use import::file::Place;
use import::reading::{Choice, Subject};
use leptos::prelude::*;
use numbers::english::print;
use std::rc::Rc;

fn role(analysis: Analysis, place: usize, name: &str) -> &'static str {
    let (interpretation, choices) = (analysis.desk.interpretation.read(), analysis.choices.read());
    let settled = interpretation.decisions.iter().filter(|decision| !decision.is_open);
    let role = settled.filter_map(|decision| match (decision.topic.subject, &decision.chosen) {
        (Subject::Layout, Choice::ColumnForEachGroup) => analysis
            .decision(&Subject::Positive.of("Group", ""))
            .is_none_or(|groups| groups.options.contains(&Choice::Named(name.into())))
            .then_some("a group’s scores"),
        (Subject::Layout, Choice::CountsByRating) => Some(if place == 0 { "headings" } else { "counts" }),
        (Subject::Layout, Choice::CountedBy(column)) if column == name => Some("number of people"),
        (Subject::Truth, Choice::Named(column)) if column == name => Some("truth"),
        (Subject::Score, Choice::Named(column)) if column == name => Some("test result"),
        (Subject::Split, Choice::Named(column)) if column == name => Some("tune/test"),
        (Subject::Confidence, Choice::Named(column)) if column == name => Some("predicted label"),
        (Subject::Repeats, _) if decision.topic.column == name => Some("person"),
        _ => None,
    });
    let compared = choices.answers.compared.iter().any(|other| other == name).then_some("compared");
    role.chain(compared)
        .chain((choices.subgroup.as_deref() == Some(name)).then_some("subgroup"))
        .next()
        .unwrap_or_default()
}

fn grid(analysis: Analysis) -> Grid {
    let opening = &analysis.desk.file.read().overview.opening;
    let roles: Vec<_> =
        opening.names.iter().enumerate().map(|(place, name)| role(analysis, place, name)).collect();
    let mut grid = Grid::default();
    grid.push(opening.names.iter().zip(&roles).map(|(name, &role)| Text::new(name.clone()).strong(role)));
    opening.rows.iter().for_each(|row| grid.push(row.iter().cloned().map(Text::new)));
    grid
}

pub fn sheet_list(analysis: Analysis) -> El {
    let desk = analysis.desk;
    let list = move || {
        listed(
            "Sheet",
            Box::new(move || {
                desk.file.read().overview.sheets.iter().map(|name| (name.clone(), name.clone())).collect()
            }),
            Box::new(move || desk.file.read().overview.sheet.clone()),
            Box::new(move |sheet| desk.reopen(Place { sheet: Some(sheet), header: None })),
        )
    };
    when(move || desk.file.read().overview.sheets.len() > 1, list)
}

fn header_list(analysis: Analysis) -> El {
    let desk = analysis.desk;
    let options = move || {
        let lines = desk
            .file
            .read()
            .overview
            .opening
            .lines
            .clone()
            .into_iter()
            .map(|(line, text)| (line.to_string(), format!("Line {line}: {text}")));
        lines.chain([("0".into(), "None: the first line is data".into())]).collect()
    };
    let on_choose = move |line: String| {
        let sheet = Some(desk.file.read().overview.sheet.clone()).filter(|sheet| !sheet.is_empty());
        desk.reopen(Place { sheet, header: line.parse().ok() });
    };
    listed(
        "Header row",
        Box::new(options),
        Box::new(move || desk.file.read().overview.opening.header.to_string()),
        Box::new(on_choose),
    )
}

pub fn panel(analysis: Analysis) -> El {
    let desk = analysis.desk;
    let subtitle = move || {
        let overview = &desk.file.read().overview;
        format!("the first {} of {} rows", overview.opening.rows.len(), print::count(overview.rows))
    };
    ROWS.view_if(
        Box::new(move || !desk.file.read().name.is_empty()),
        Box::new(move |panel| {
            let is_printed = RwSignal::new(false);
            let has_layouts = move || {
                analysis.decision(&Subject::Layout.of_file()).is_some_and(|layout| layout.options.len() > 1)
            };
            let lists = el("div.sliders.screen-only").children([
                when(move || desk.file.read().example.is_none(), move || header_list(analysis)),
                when(has_layouts, move || lists::list(analysis, || Subject::Layout.of_file())),
                lists::list(analysis, || Subject::Split.of_file()),
            ]);
            panel
                .for_input()
                .printed_if(move || is_printed.get())
                .subtitle(subtitle)
                .tool(checkbox(
                    "Print these rows",
                    Box::new(move || is_printed.get()),
                    Box::new(move || is_printed.set(!is_printed.get())),
                ))
                .child(table("table.wide.rows", "Preview", Rc::new(move || grid(analysis))))
                .child(lists)
        }),
    )
}
