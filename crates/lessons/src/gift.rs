//! Problems in Moodle's GIFT format.

use crate::marking::Marker;
use crate::practice::{Aid, Problem, ProblemSet};
use crate::{Expected, Slip};
use numbers::Language;
use words::{Grid, people, sentences, t};

/// The first `count` problems of a set.
pub fn file(set: ProblemSet, count: u64) -> String {
    let entry = |(number, problem): (u64, Problem)| {
        let title = t!("practice-gift-title", set = set.name(), number = number);
        format!("::{}::{}\n\n", escaped(&title), question(problem))
    };
    (1..).zip(set.problems(count)).map(entry).collect()
}

pub fn file_name(set: ProblemSet) -> String {
    format!("posttest-set-{}-{}.gift.txt", set.seed, set.mix.slug())
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "~=#{}:\\".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

/// Percentages, with a decimal point in any language. The last digit keeps the range's own ends inside it.
fn range(value: f64, tolerance: f64) -> String {
    let percent = |fraction: f64| numbers::print::tick(100.0 * fraction, 0.01, Language::ENGLISH);
    format!("{}:{}", percent(value), percent(tolerance + 2e-6)).replace(',', "")
}

/// A sentence for each row, with every figure after its heading.
fn rows_in_words(Grid(rows): &Grid) -> String {
    let Some((headings, rows)) = rows.split_first() else { return String::new() };
    sentences(rows.iter().map(|row| {
        let cells = headings.iter().zip(row).map(|(heading, cell)| {
            t!("practice-gift-cell", heading = heading.text.to_string(), value = cell.text.to_string())
        });
        t!("practice-gift-table", counts = cells.collect::<Vec<_>>().join("; "))
    }))
}

fn question(Problem { quiz, aid, solution }: Problem) -> String {
    let table = match aid {
        Aid::Table(counts) => t!("practice-gift-table", counts = people::counts(counts)),
        Aid::Rows(grid) => rows_in_words(&grid),
        _ => String::new(),
    };
    let (advice, answers) = match &quiz.expected {
        Expected::Choice { options, right, reasons } => {
            let option = |(place, option): (usize, &String)| {
                let reason = reasons.get(place).filter(|reason| !reason.is_empty());
                let reason = reason.map(|reason| format!("#{}", escaped(reason))).unwrap_or_default();
                format!("{}{}{reason} ", if place == *right { '=' } else { '~' }, escaped(option))
            };
            (String::new(), options.iter().enumerate().map(option).collect())
        }
        // Every numeric problem asks for a percentage. Moodle takes the first range that fits.
        Expected::Number { answer, slips, .. } => {
            let marker = Marker { answer, slips };
            let wrong = |slip: &Slip| {
                format!(
                    "=%0%{}#{} ",
                    range(slip.value, marker.reach(slip)),
                    escaped(&slip.mistake.in_words())
                )
            };
            let wrong: String = slips.iter().map(wrong).collect();
            (t!("practice-gift-advice"), format!("#={} {wrong}", range(answer.value, marker.tolerance())))
        }
        Expected::Tree(_) => (String::new(), String::new()),
    };
    let stem = sentences([quiz.scene.to_string(), table, quiz.ask, advice]);
    format!("{} {{{answers}####{}}}", escaped(&stem), escaped(&sentences(solution)))
}
