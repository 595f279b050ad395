//! Practice problems in Moodle's GIFT format.

use super::bands::{Band, bands, digits};
use super::bank::padded;
use super::{Block, Question, html};
use crate::Expected;
use crate::practice::{Aid, Problem, ProblemSet};
use words::t;
use words::two_by_two::two_by_two;

/// The first `count` problems of a set, in a category of their own.
pub fn file(set: ProblemSet, count: u64) -> String {
    let entry = |(number, Problem { quiz, aid, solution }): (usize, Problem)| {
        let name = t!("practice-gift-title", set = set.name(), number = padded(number, count as usize));
        let table = match aid {
            Aid::Table(counts) => Some(two_by_two(counts.0, false, None)),
            Aid::Rows(grid) => Some(grid),
            _ => None,
        };
        let stem = [
            Some(Block::Words(quiz.scene.to_string())),
            table.map(Block::Table),
            Some(Block::Strong(quiz.ask)),
        ];
        let working = solution.into_iter().map(Block::Words).collect();
        question(&Question::new(name, stem.into_iter().flatten().collect(), quiz.expected, working))
    };
    let category = super::moodle::category_path(&[&t!("app-name"), &set.name()]);
    format!("$CATEGORY: {category}\n\n{}", (1..).zip(set.problems(count)).map(entry).collect::<String>())
}

pub fn file_name(set: ProblemSet) -> String {
    format!("posttest-set-{}-{}.gift.txt", set.seed, set.mix.slug())
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "~=#{}:\\".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

fn feedback(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("#{}", escaped(&html::text(words))) }
}

fn question(Question { name, stem, expected, feedback: general }: &Question) -> String {
    let answers: String = match expected {
        Expected::Choice { options, right, reasons } => {
            let option = |(place, option): (usize, &String)| {
                let reason = feedback(reasons.get(place).map_or("", String::as_str));
                format!(
                    "{}{}{reason} ",
                    if place == *right { '=' } else { '~' },
                    escaped(&html::text(option))
                )
            };
            options.iter().enumerate().map(option).collect()
        }
        Expected::Number { answer, slips, .. } => {
            let range = |Band { middle, reach, is_right, feedback: words }: Band| {
                let marks = if is_right { "" } else { "%0%" };
                format!("={marks}{}:{}{} ", digits(middle), digits(reach), feedback(&words))
            };
            format!("#{}", bands(answer, slips).into_iter().map(range).collect::<String>())
        }
        // Practice never asks for one.
        Expected::Tree(_) => String::new(),
    };
    let [stem, general] = [stem, general].map(|blocks| escaped(&html::blocks(blocks, "")));
    format!("::{}::[html]{stem}{{{answers}####{general}}}\n\n", escaped(name))
}
