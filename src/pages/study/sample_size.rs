use super::inputs::PRECISION_RANGE;
use super::{SIZE, Study};
use crate::components::{Slider, drawing, number_field, prose};
use crate::content::{Grid, Hook, Text};
use crate::screen::State;
use crate::view::{El, el};
use charts::{Forest, ForestSection, Ink};
use metrics::interval::wilson;
use metrics::{Estimate, Group, Metric, Unit, planning};
use numbers::english::print;
use std::rc::Rc;

const MULTIPLES: [f64; 13] = [0.1, 0.2, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 10.0, 20.0, 50.0, 100.0];
const RATES: [Metric; 2] = [Metric::Sensitivity, Metric::Specificity];

pub fn panel(state: State<Study>) -> El {
    let text = move || {
        let study = state.read();
        let [cases, others] = [Group::DISEASED, Group::HEALTHY]
            .map(|group| print::count((study.counts.people(group) as f64 * study.multiple).ceil() as u64));
        let [first, second] = if study.is_agreement {
            ["positive on the comparator", "negative"]
        } else {
            ["with the disease", "without"]
        };
        format!("{} × this study: {cases} {first} and {others} {second}", print::number(study.multiple))
    };
    let note = || {
        "Buderer’s formula is too hopeful near 100%. At the size that is enough, both Wilson limits are as close as you asked.".into()
    };
    SIZE.view(move |panel| {
        let slider = Slider {
            label: "Study size",
            last: MULTIPLES.len() - 1,
            notch: MULTIPLES.iter().position(|&multiple| multiple == 1.0),
            position: Box::new(move || {
                MULTIPLES.iter().rposition(|&multiple| multiple <= state.read().multiple).unwrap_or(0)
            }),
            text: Box::new(text),
            on_move: Box::new(move |position| {
                state.edit(|study| study.multiple = MULTIPLES[position.min(MULTIPLES.len() - 1)])
            }),
        };
        let on_precision = move |points| state.edit(|study| study.precision = points);
        panel
            .width("half")
            .subtitle(move || format!("{}% Wilson intervals", state.read().confidence.level.name()))
            .child(el("p.result").child(el("b").text("Study size ")).live_text(text))
            .child(slider.view())
            .plot(drawing(move || forest(&state.read())), None)
            .child(number_field(
                "Wanted precision, ± percentage points",
                PRECISION_RANGE,
                Box::new(move || state.read().precision),
                Box::new(on_precision),
            ))
            .child(prose("p.result", move || advice(&state.read())))
            .legend(Rc::new(move || {
                format!("The second row of each is {}. {}", text(), advice(&state.read()))
            }))
            .table("table.wide", "People to enrol", Rc::new(move || enrolment(&state.read())))
            .child(el("p.note").live_text(note))
    })
}

/// The observed rate, as it would be estimated from a group of this size.
fn imagined(study: &Study, metric: Metric, people: f64) -> Estimate {
    let rate = metric.of(study.counts);
    Estimate::new(
        rate,
        rate.ok().filter(|_| people > 0.0).map(|rate| wilson(rate * people, people, study.confidence.level)),
        Unit::Percent,
    )
}

fn forest(study: &Study) -> Forest {
    let section = |(metric, ink): (Metric, Ink)| {
        let fraction = metric.definition().fraction;
        let row = |multiple: f64| {
            let [part, whole] = [fraction.numerator, fraction.denominator]
                .map(|group| study.counts.people(group) as f64 * multiple);
            let whose = if multiple == 1.0 { ", observed" } else { "" };
            let is_whole = [part, whole].iter().all(|people| (people - people.round()).abs() < 1e-6);
            let part = if is_whole { print::count(part.round() as u64) } else { "the same rate".into() };
            let whole = (whole - 1e-6).ceil();
            (
                format!(
                    "{part} {} {}{whose}",
                    if is_whole { "of" } else { "in" },
                    print::count(whole as u64)
                ),
                imagined(study, metric, whole),
            )
        };
        ForestSection {
            title: study.names(metric).0.into(),
            ink,
            rows: vec![row(1.0), row(study.multiple)],
            ends_in_summary: false,
        }
    };
    Forest(RATES.into_iter().zip([Ink::DISEASE, Ink::HEALTHY]).map(section).collect())
}

/// The one number to enrol: enough for the rate that needs more people.
fn advice(study: &Study) -> Text {
    let needs =
        enrolment(study).hooks().filter(|hook| hook.slug == "n_recommended").filter_map(|hook| hook.value);
    let Some(people) = needs.reduce(f64::max) else { return Text::default() };
    let cases = print::count((people * study.prevalence_in_use().get()).round() as u64);
    let who = if study.is_agreement { "be positive on the comparator" } else { "have the disease" };
    Text::new(format!("For ±{} points at {}, ", print::number(study.precision), study.prevalence_in_words()))
        .strong(format!("enrol {} people", print::count(people as u64)))
        .plain(format!(". About {cases} of them will {who}."))
}

pub fn enrolment(study: &Study) -> Grid {
    let prevalence = study.prevalence_in_use();
    let corner = format!("For ±{} at {}", print::number(study.precision), study.prevalence_in_words());
    let mut grid = Grid::with_headings(&[&corner, "Buderer’s number", "Its Wilson interval", "Enough"]);
    for (metric, share) in RATES.into_iter().zip([prevalence.get(), prevalence.complement().get()]) {
        let name = Text::new(study.names(metric).1);
        let Some(rate) = metric.of(study.counts).ok().filter(|_| share > 0.0) else {
            grid.push([name, Text::new("nobody in this group"), Text::default(), Text::default()]);
            continue;
        };
        let [formula, enough] = [planning::buderer, planning::wilson_size]
            .map(|size| size(rate, share, study.precision / 100.0, study.confidence.level));
        let people = |slug, size: f64| {
            Text::new(print::count(size as u64))
                .hooked(Hook::new(slug, Ok(size)).of_class(Some(metric.definition().slug.into())))
        };
        let [_, low, high] = imagined(study, metric, formula * share).printed();
        let interval =
            if formula > 0.0 { format!("{low} to {high}") } else { "none: the formula fails here".into() };
        grid.push([name, people("n_buderer", formula), Text::new(interval), people("n_recommended", enough)]);
    }
    grid
}
