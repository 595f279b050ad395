//! Problems in Moodle's GIFT format.

use crate::Expected;
use crate::practice::{Aid, Problem, ProblemSet};
use numbers::Language;
use words::{people, sentences, t};

/// The first `count` problems of a set.
pub fn file(set: ProblemSet, count: u64) -> String {
    let entry = |number: u64| {
        let title = t!("practice-gift-title", seed = set.seed.to_string(), number = number);
        format!("::{}::{}\n\n", escaped(&title), question(set.problem(number)))
    };
    (1..=count).map(entry).collect()
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "~=#{}:\\".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

fn question(Problem { quiz, aid, solution }: Problem) -> String {
    let table = match aid {
        Aid::Table(counts) => t!("practice-gift-table", counts = people::counts(counts)),
        _ => String::new(),
    };
    let (advice, answers) = match &quiz.expected {
        Expected::Choice { options, right } => {
            let option = |(place, option): (usize, &String)| {
                format!("{}{} ", if place == *right { '=' } else { '~' }, escaped(option))
            };
            (String::new(), options.iter().enumerate().map(option).collect())
        }
        // Every numeric problem asks for a percentage. GIFT takes a decimal point in any language.
        Expected::Number { answer, .. } => {
            let [value, tolerance] = [answer.value, answer.tolerance()]
                .map(|fraction| numbers::print::tick(100.0 * fraction, 0.01, Language::ENGLISH));
            (t!("practice-gift-advice"), format!("#{value}:{tolerance} "))
        }
        Expected::Tree(_) => (String::new(), String::new()),
    };
    let stem = sentences([quiz.scene.to_string(), table, quiz.ask, advice]);
    format!("{} {{{answers}####{}}}", escaped(&stem), escaped(&sentences(solution)))
}
