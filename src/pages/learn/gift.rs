//! Problems in Moodle's GIFT format.

use super::problems::{Aid, Problem};
use super::quiz::Expected;
use numbers::english::print;

pub fn file(seed: u64, problems: &[Problem]) -> String {
    problems
        .iter()
        .enumerate()
        .map(|(place, problem)| {
            format!("::Posttest set {seed}, problem {}::{}\n\n", place + 1, question(problem))
        })
        .collect()
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "~=#{}:\\".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

fn question(Problem { quiz, aid, solution }: &Problem) -> String {
    let table = if let Aid::Table(counts) = aid { format!(" {counts}.") } else { String::new() };
    let (advice, answers) = match &quiz.expected {
        Expected::Choice { options, right } => {
            let option = |(place, option): (usize, &String)| {
                format!("{}{} ", if place == *right { '=' } else { '~' }, escaped(option))
            };
            ("", options.iter().enumerate().map(option).collect())
        }
        // Every numeric problem asks for a percentage.
        Expected::Number { answer, .. } => {
            let [value, tolerance] =
                [answer.value, answer.tolerance()].map(|fraction| print::tick(100.0 * fraction, 0.01));
            (" Give a percentage to one decimal place, without the % sign.", format!("#{value}:{tolerance} "))
        }
        Expected::Tree(_) => ("", String::new()),
    };
    format!(
        "{} {{{answers}####{}}}",
        escaped(&format!("{}{table} {}{advice}", quiz.scene, quiz.ask)),
        escaped(&solution.join(" "))
    )
}
