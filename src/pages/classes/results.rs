use super::inputs::{AVERAGED, AVERAGES as KINDS};
use super::{ANSWER, AVERAGES, Classes, INTERVALS, MATRIX, METRICS, TABLE};
use crate::components::{card, choice, drawing, page_link, prose, select};
use crate::content::estimates::{Reported, intervals_in_words};
use crate::content::subgroups::{self, Measure};
use crate::content::two_by_two::two_by_two;
use crate::content::{Grid, Hook, Text, Tone};
use crate::link::Inputs;
use crate::pages::study::Study;
use crate::screen::State;
use crate::view::{El, memo, when};
use charts::{HeatMap, Ink};
use leptos::prelude::*;
use metrics::{Cell, Counts, Estimate, Group, Metric, Undefined, Unit};
use numbers::english::print;
use std::rc::Rc;

/// A class this far below the accuracy is one that the averages hide.
const HIDDEN_GAP: f64 = 0.1;

fn accuracy(inputs: &Classes) -> Reported {
    let interval = inputs.confidence.proportion(inputs.matrix.correct() as f64, inputs.matrix.total() as f64);
    Reported::new(
        "accuracy",
        Estimate::new(inputs.accuracy().value.ok_or(Undefined(Group::EVERYONE)), interval, Unit::Percent),
    )
}

/// The classes that share the lowest value of a metric, and that value.
fn lowest(inputs: &Classes, metric: Metric) -> Option<(Vec<usize>, f64)> {
    let values: Vec<_> =
        inputs.matrix.against_the_rest().into_iter().map(|table| metric.of(table).ok()).collect();
    let lowest = values.iter().flatten().copied().reduce(f64::min)?;
    Some(((0..values.len()).filter(|&class| values[class] == Some(lowest)).collect(), lowest))
}

pub fn weakest_in_words(inputs: &Classes) -> Text {
    let Some(((missed, sensitivity), accuracy)) =
        lowest(inputs, Metric::Sensitivity).zip(inputs.accuracy().value)
    else {
        return Text::default();
    };
    if accuracy == 1.0 {
        return Text::new("Every case gets the right class.");
    }
    let (tables, names) = (inputs.matrix.against_the_rest(), inputs.names());
    let named = |classes: &[usize]| {
        print::list(&classes.iter().map(|&class| names[class].clone()).collect::<Vec<_>>())
    };
    let share = |classes: &[usize], group: Group, rate: f64| match *classes {
        [only] => format!(
            "{} of {}",
            print::count(tables[only].people(Cell::TruePositive)),
            print::count(tables[only].people(group))
        ),
        _ => print::percent(rate),
    };
    let (found, is_hidden) =
        (share(&missed, Group::DISEASED, sensitivity), |rate: f64| accuracy - rate >= HIDDEN_GAP);
    let overcalled = lowest(inputs, Metric::Ppv).filter(|&(_, ppv)| is_hidden(ppv));
    let whose = if missed.len() == 1 { "its" } else { "their" };
    let calls = |(classes, ppv): &(Vec<usize>, f64)| {
        let rate = if classes.len() == 1 {
            format!("{} are right, a PPV of {}", share(classes, Group::POSITIVE, *ppv), print::percent(*ppv))
        } else {
            format!("a PPV of {}", print::percent(*ppv))
        };
        Text::new("calls of ")
            .strong(named(classes))
            .plain(" are often wrong: ")
            .with(Tone::Disease, rate)
            .plain(".")
    };
    match overcalled {
        _ if is_hidden(sensitivity) => {
            let also = overcalled
                .as_ref()
                .filter(|(classes, _)| *classes != missed)
                .map(|lowest| Text::new(" And ").then(calls(lowest)));
            Text::new("The averages hide ")
                .strong(named(&missed))
                .plain(format!(". Of {whose} cases, "))
                .with(Tone::Disease, found)
                .plain(" get the right class.")
                .then(also.unwrap_or_default())
        }
        Some(lowest) => {
            Text::new(format!("The lowest sensitivity is in {}. But ", named(&missed))).then(calls(&lowest))
        }
        None if missed.len() == names.len() => {
            Text::new(format!("Every class has the same sensitivity, with {found} recognised."))
        }
        None => Text::new(format!(
            "No class is far below the accuracy. The lowest sensitivity is in {}, with {found} recognised.",
            named(&missed)
        )),
    }
}

pub fn answer_panel(state: State<Classes>) -> El {
    let headline = |hook: Hook, name: &'static str| {
        Text::toned(Tone::Strong, hook.value.map_or("none".into(), print::percent)).hooked(hook).plain(name)
    };
    let weakest = move || {
        headline(
            Hook {
                slug: "lowest_sensitivity".into(),
                value: state.read().weakest().map(|(_, rate)| rate),
                class: None,
            },
            " lowest sensitivity",
        )
    };
    let overall = move || {
        let inputs = state.read();
        let [right, all] = [inputs.matrix.correct(), inputs.matrix.total()].map(print::count);
        let report = accuracy(&inputs);
        Text::new(format!(
            "Of {all} cases, {right} get the right class. {}% CI ",
            inputs.confidence.level.name()
        ))
        .then(report.range())
        .plain(format!(" ({}).", report.method()))
    };
    ANSWER.view(move |panel| {
        panel
            .untitled()
            .child(card("div.answer", Box::new(weakest), Box::new(move || weakest_in_words(&state.read()))))
            .child(card(
                "div.answer",
                Box::new(move || headline(state.read().accuracy(), " accuracy")),
                Box::new(overall),
            ))
    })
}

pub fn matrix_panel(state: State<Classes>) -> El {
    let map = move || {
        let inputs = state.read();
        HeatMap {
            matrix: inputs.matrix.clone(),
            names: inputs.names(),
            shows_percentages: inputs.shows_percentages,
        }
    };
    let grid = move || {
        let HeatMap { matrix, names, .. } = map();
        let mut grid = Grid::default();
        grid.push([Text::new("True \\ Predicted")].into_iter().chain(names.iter().cloned().map(Text::new)));
        for (name, row) in names.into_iter().zip(matrix.rows()) {
            grid.push([name].into_iter().chain(row.iter().map(|&count| print::count(count))).map(Text::new));
        }
        grid
    };
    let on_choose = move |choice| state.edit(|inputs| inputs.shows_percentages = choice == 1);
    MATRIX.view(move |panel| {
        panel
            .half_unless(move || state.read().matrix.classes() > 8)
            .tool(choice(
                "Cells",
                &["Counts", "Row %"],
                move || usize::from(state.read().shows_percentages),
                on_choose,
            ))
            .plot(drawing(map), None)
            .saves_as(Rc::new(grid))
            .note(|| {
                "Shading is each cell’s share of its row, so a rare class shows as clearly as a common one."
                    .into()
            })
    })
}

pub fn measure(inputs: &Classes, metric: Metric) -> Measure {
    let result = |(table, name): (Counts, String)| {
        Reported::new(metric.definition().slug, metric.estimate(table, inputs.confidence)).of_class(&name)
    };
    let results = inputs.matrix.against_the_rest().into_iter().zip(inputs.names()).map(result).collect();
    Measure { title: metric.definition().short_name.into(), ink: Ink::DISEASE, results }
}

pub fn interval_panel(state: State<Classes>) -> El {
    let forest = move || {
        let inputs = state.read();
        let mut sensitivity =
            Measure { title: "Share recognised".into(), ..measure(&inputs, Metric::Sensitivity) };
        sensitivity.results.push(accuracy(&inputs));
        subgroups::forest(&[inputs.names(), vec!["All cases".into()]].concat(), &[sensitivity])
    };
    INTERVALS.view(move |panel| {
        panel.width("half").plot(drawing(forest), None).note(move || {
            format!("Bars are {}. A rare class has a wide one.", intervals_in_words(state.read().confidence))
        })
    })
}

pub fn metric_panel(state: State<Classes>) -> El {
    let grid = move |arrange: fn(&str, &[String], &[Measure]) -> Grid| {
        let inputs = state.read();
        arrange("Class", &inputs.names(), &AVERAGED.map(|metric| measure(&inputs, metric)))
    };
    METRICS.view(move |panel| {
        panel
            .table("table.wide", "Metrics by class", Rc::new(move || grid(subgroups::grid)))
            .saves_as(Rc::new(move || grid(subgroups::numbers)))
            .note(move || {
                format!(
                    "In brackets are {}. F1 takes a transformed Wilson interval.",
                    intervals_in_words(state.read().confidence)
                )
            })
    })
}

/// Names the classes that an average leaves out.
fn left_out(inputs: &Classes) -> String {
    let remark = |metric: Metric| {
        let classes = inputs.matrix.against_the_rest().into_iter().zip(inputs.names());
        let names: Vec<_> =
            classes.filter(|&(table, _)| metric.of(table).is_err()).map(|(_, name)| name).collect();
        let why = match metric {
            Metric::Sensitivity => "no true cases",
            Metric::Specificity => "no other cases",
            Metric::Ppv => "never predicted",
            _ => "neither present nor predicted",
        };
        (!names.is_empty()).then(|| {
            format!(
                " Macro and weighted {} leave out {} ({why}).",
                metric.definition().short_name,
                names.join(", ")
            )
        })
    };
    let remarks: String = AVERAGED.into_iter().filter_map(remark).collect();
    if remarks.is_empty() {
        remarks
    } else {
        remarks + " That can flatter the average. By default, scikit-learn counts such a class as 0."
    }
}

pub fn average_panel(state: State<Classes>) -> El {
    let grid = move || {
        let inputs = state.read();
        let mut grid = Grid::with_headings(
            &[&["Average"][..], &AVERAGED.map(|metric| metric.definition().short_name)].concat(),
        );
        for (name, average) in KINDS {
            let cell = |metric: Metric| {
                let outcome = inputs.matrix.average(metric, average);
                Text::metric(metric, outcome)
                    .hooked(Hook::new(format!("{name}_{}", metric.definition().slug), outcome))
            };
            grid.push([Text::new(name)].into_iter().chain(AVERAGED.map(cell)));
        }
        grid
    };
    let agreement = move || {
        let matrix = &state.read().matrix;
        let why =
            if matrix.mcc().is_err() { ", because only one class is present or predicted." } else { "." };
        Text::new("Over all classes, kappa is ")
            .then(Text::metric(Metric::Kappa, matrix.kappa()))
            .plain(" and MCC is ")
            .then(Text::metric(Metric::Mcc, matrix.mcc()))
            .plain(why)
    };
    let note = move || {
        format!(
            "Macro gives each class the same weight. Micro and weighted give each case the same weight, so they hide a rare class most.{}",
            left_out(&state.read())
        )
    };
    AVERAGES.view(move |panel| {
        panel.table("table.wide", "Averages", Rc::new(grid)).child(prose("p.result", agreement)).note(note)
    })
}

pub fn class_panel(state: State<Classes>) -> El {
    let names = memo(move || state.read().names());
    let counts = move || state.read().matrix.against_the_rest()[state.read().selected()];
    let grid = move || {
        let (mut grid, name) =
            (two_by_two(counts().0, false, None), names.read()[state.read().selected()].clone());
        for (row, column, heading) in
            [(0, 1, "Truly this"), (0, 2, "Truly another"), (1, 0, "Called this"), (2, 0, "Called another")]
        {
            grid.0[row][column] = Text::new(heading).into();
        }
        grid.0[0][0] = Text::new(name.clone()).into();
        let hooks =
            grid.0.iter_mut().flatten().flat_map(|cell| &mut cell.text.0).flat_map(|phrase| &mut phrase.hook);
        hooks.for_each(|hook| hook.class = Some(name.clone().into()));
        grid
    };
    TABLE.view(move |panel| {
        let options = move || {
            names.get().into_iter().enumerate().map(|(class, name)| (class.to_string(), name)).collect()
        };
        let on_choose = move |class: String| state.edit(|inputs| inputs.chosen = class.parse().ok());
        let link = move || {
            page_link(
                "Open as a 2×2 study",
                Box::new(move || Study::of(counts(), state.read().confidence).link()),
            )
        };
        panel
            .width("third")
            .tool(select(
                "Class",
                Box::new(options),
                Box::new(move || state.read().selected().to_string()),
                Box::new(on_choose),
            ))
            .table("table.two-by-two.wide", "One class against the rest", Rc::new(grid))
            .child(when(move || counts().0.0.iter().all(|&count| count <= Counts::LARGEST), link))
    })
}
