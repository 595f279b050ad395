//! A paste's questions, in the user's own numbers.

use crate::components::{Answer, Question};
use import::paste::{Line, Question as Open};
use metrics::Group;
use numbers::english::print;
use std::rc::Rc;

fn total(line: &Line) -> String {
    print::count(line.counts.iter().sum())
}

/// As in "50: the column “Appendicitis”", or "61: the first row".
fn described(line: &Line) -> String {
    let kind = if line.is_row { "row" } else { "column" };
    match ["first", "second"].get(line.place) {
        _ if !line.name.is_empty() => format!("{}: the {kind} {}", total(line), print::quoted(&line.name)),
        Some(place) => format!("{}: the {place} {kind}", total(line)),
        None => format!("{}: {kind} {}", total(line), line.place + 1),
    }
}

pub fn in_words(open: Open, on_pick: Rc<dyn Fn(usize)>) -> Question {
    let either = |lines: &[Line]| match lines {
        [first, second] if total(first) != total(second) => {
            Some(format!("{} or {}", total(first), total(second)))
        }
        _ => None,
    };
    let (prompt, labels): (String, Vec<String>) = match &open {
        Open::WhichTable(first_rows) => {
            let label = |row: &Vec<u64>| {
                format!(
                    "The one that starts {}",
                    row.iter().take(4).map(|&count| print::count(count)).collect::<Vec<_>>().join(", ")
                )
            };
            (
                "There is more than one table here. Which do you want?".into(),
                first_rows.iter().map(label).collect(),
            )
        }
        Open::WhichCounts(tables) => (
            "Which numbers go with TP, FP, FN and TN?".into(),
            tables.iter().map(ToString::to_string).collect(),
        ),
        Open::AreTheSamePeople(studies) => {
            let [ill, well] =
                [Group::DISEASED, Group::HEALTHY].map(|group| print::count(studies[0].1.people(group)));
            let alone = studies.iter().enumerate().map(|(place, (name, _))| {
                let row = if name.is_empty() { format!("row {}", place + 1) } else { print::quoted(name) };
                format!("The same people: use {row}")
            });
            (
                format!("Each row has {ill} with the disease and {well} without. Are they the same people?"),
                alone.chain(["Different people: add them up".into()]).collect(),
            )
        }
        Open::WhoWasIll(lines) => {
            let prompt = either(lines).map_or("How many people really had the disease?".into(), |either| {
                format!("Did {either} people really have the disease?")
            });
            (prompt, lines.iter().map(described).collect())
        }
        Open::WhoTestedPositive(lines) => {
            let ill = print::count(lines.iter().flat_map(|line| &line.counts).sum());
            (format!("Of those {ill}, how many tested positive?"), lines.iter().map(described).collect())
        }
        Open::WhichAreTrueCases(lines) => {
            let class = if lines[0].name.is_empty() {
                format!("class {}", lines[0].place + 1)
            } else {
                print::quoted(&lines[0].name)
            };
            let label = |line: &Line| {
                format!(
                    "{}: {} are the true class",
                    total(line),
                    if line.is_row { "rows" } else { "columns" }
                )
            };
            (
                either(lines).map_or(format!("Which cases were truly {class}?"), |either| {
                    format!("Were {either} cases truly {class}?")
                }),
                lines.iter().map(label).collect(),
            )
        }
    };
    let answer = |(pick, label)| {
        let on_pick = on_pick.clone();
        Answer { label, on_press: Rc::new(move || on_pick(pick)) }
    };
    Question {
        prompt,
        detail: String::new(),
        proposal: None,
        answers: labels.into_iter().enumerate().map(answer).collect(),
    }
}
