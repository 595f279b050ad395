//! What a lecturer should know about a step before a class sees it.

use crate::fill::pieces;
use crate::{
    Answer, Branch, Expected, FilledStep, Guess, Input, Lesson, Quantity, Range, Remembered, Screens, Step,
    Task, UnknownName,
};
use metrics::Unit;
use std::fmt;
use words::{Text, print, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    /// A link is to no screen that a lesson can show.
    NoScreen,
    NoAnswer,
    UnknownName(String),
    NoQuestion,
    /// Two options read the same, or one is empty.
    UnclearOptions,
    /// The words before the question hold this.
    TextGivesAnswer(String),
    FigureGivesAnswer,
    /// Neither it nor an earlier step of its case gives a number.
    NothingToWorkFrom,
    /// A tree gives no number of people to start from.
    NoTotal,
    /// Its numbers vary, but it also takes some from screens that were made to fit the written ones.
    OtherScreens,
    /// An input's range leaves out the value as written. The numbers are that value and the range's ends.
    OutsideRange {
        label: String,
        numbers: [String; 3],
    },
    /// It counts from 1.
    EarlierStepGivesAnswer(usize),
    /// A usual slip gives the answer too, or a tree can be rounded in two ways.
    Unfair {
        is_tree: bool,
    },
    /// This percentage will not follow the screen.
    TypedNumber(String),
}

impl Concern {
    /// Whether a student could not do the step at all.
    pub fn stops_play(&self) -> bool {
        matches!(self, Self::NoScreen | Self::NoAnswer | Self::UnknownName(_))
    }
}

impl Step {
    pub fn concerns(&self, screens: &dyn Screens) -> Vec<Concern> {
        let screens = &Remembered::new(screens);
        if !self.has_screens(screens) {
            return vec![Concern::NoScreen];
        }
        let filled = match self.filled(screens) {
            Ok(filled) => filled,
            Err(UnknownName(name)) => {
                let is_answer = match self.answer() {
                    Some(Answer::Result(answer)) => *answer == name,
                    answer => answer == Some(&Answer::Tree) && name == "tree",
                };
                return vec![if is_answer { Concern::NoAnswer } else { Concern::UnknownName(name) }];
            }
        };
        let typed =
            self.texts().into_iter().flat_map(|text| pieces(text)).flat_map(|(_, words)| percentages(words));
        let typed = typed.map(|(text, _)| Concern::TypedNumber(text.into())).take(1);
        self.question_concerns(&filled, screens).into_iter().chain(typed).collect()
    }

    /// Whether each of its links is to a screen that a lesson can show.
    pub fn has_screens(&self, screens: &dyn Screens) -> bool {
        self.links().all(|link| screens.results(link).is_some())
    }

    pub(crate) fn prints_its_answer(&self, screens: &dyn Screens) -> bool {
        self.concerns(screens).iter().any(|concern| matches!(concern, Concern::TextGivesAnswer(_)))
    }

    fn question_concerns(&self, filled: &FilledStep, screens: &dyn Screens) -> Vec<Concern> {
        let Some(quiz) = &filled.quiz else { return Vec::new() };
        let (expected, text) = (&quiz.expected, filled.words_before_answer().join("\n"));
        let (answers, unfair) = match expected {
            Expected::Number { answer, .. } if !answer.value.is_finite() => return vec![Concern::NoAnswer],
            Expected::Number { .. } => (printed_answers(expected), Concern::Unfair { is_tree: false }),
            // A question may well name both of two options.
            Expected::Choice { options, right, .. } => {
                let is_only_one_named = options.iter().filter(|option| mentions(&text, option)).count() == 1;
                (
                    options.get(*right).filter(|_| is_only_one_named).cloned().into_iter().collect(),
                    Concern::UnclearOptions,
                )
            }
            Expected::Tree(_) => (printed_answers(expected), Concern::Unfair { is_tree: true }),
        };
        let is_percentage =
            matches!(expected, Expected::Number { answer, .. } if answer.unit() == Some(Unit::Percent));
        let passing =
            percentages(&text).find(|&(_, rate)| is_percentage && expected.is_right(Guess::Number(rate)));
        let in_text = answers.iter().find(|answer| mentions(&text, answer)).map(String::as_str);
        let in_text = in_text.or(passing.map(|(text, _)| text));
        let in_figure = self.given().map(|link| printed_by(link, screens)).unwrap_or_default();
        [
            quiz.ask.trim().is_empty().then_some(Concern::NoQuestion),
            in_text.map(|answer| Concern::TextGivesAnswer(answer.into())),
            answers.iter().any(|answer| in_figure.contains(answer)).then_some(Concern::FigureGivesAnswer),
            (in_text.is_none() && !self.is_fair(screens)).then_some(unfair),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Lesson {
    /// For each step.
    pub fn all_concerns(&self, screens: &dyn Screens) -> Vec<Vec<Concern>> {
        let screens = &Remembered::new(screens);
        (0..self.steps.len()).map(|place| self.concerns(place, screens)).collect()
    }

    /// A step's own, and those that depend on the rest of the lesson. `place` counts from 0.
    fn concerns(&self, place: usize, screens: &dyn Screens) -> Vec<Concern> {
        let step = &self.steps[place];
        let quiz = step.quiz(screens).ok().flatten();
        let answers = quiz.map(|quiz| printed_answers(&quiz.expected)).unwrap_or_default();
        let shows_answer = |earlier: &Step| {
            let Ok(filled) = earlier.filled(screens) else { return false };
            let words = filled
                .scene
                .iter()
                .chain(&filled.explanation)
                .map(Text::to_string)
                .collect::<Vec<_>>()
                .join("\n");
            let figures = earlier.figure().into_iter().chain(earlier.given());
            let printed: Vec<_> = figures.flat_map(|link| printed_by(link, screens)).collect();
            answers.iter().any(|answer| mentions(&words, answer) || printed.contains(answer))
        };
        let is_of_case =
            |(_, earlier): &(usize, &Step)| !answers.is_empty() && earlier.is_same_case(step, screens);
        let case: Vec<_> = (1..).zip(&self.steps[..place]).filter(is_of_case).collect();
        let giver = case.iter().find(|(_, earlier)| shows_answer(earlier));

        let ask = if let Task::Answer { ask, .. } = &step.task { ask } else { "" };
        let scenes = case.iter().map(|(_, earlier)| earlier.scene.as_str());
        let names = scenes.chain([&*step.title, &step.scene, ask]).flat_map(pieces).map(|(name, _)| name);
        let numbers: Vec<_> = names.filter_map(|name| step.number(name, screens)).collect();
        let has_no_figure = !answers.is_empty() && step.given().is_none();
        let lacks_total = step.answer() == Some(&Answer::Tree) && numbers.iter().all(|it| it.ends_with('%'));
        let varies = || self.ranges(screens).iter().any(|(input, _)| step.has_input(input, screens));
        let outside = Input::of_screen(&step.link, screens).into_iter().find_map(|input| {
            let &Range([least, most]) = step.ranges.get(&input.name).filter(|range| !range.holds(&input))?;
            let label = input.label(&screens.wording(&step.link).items);
            Some(Concern::OutsideRange {
                label,
                numbers: [input.value, least, most].map(|it| input.print(it)),
            })
        });
        let more = [
            outside,
            giver.map(|&(number, _)| Concern::EarlierStepGivesAnswer(number)),
            (has_no_figure && numbers.is_empty()).then_some(Concern::NothingToWorkFrom),
            (has_no_figure && !numbers.is_empty() && lacks_total).then_some(Concern::NoTotal),
            (!step.also.is_empty() && varies()).then_some(Concern::OtherScreens),
        ];
        step.concerns(screens).into_iter().chain(more.into_iter().flatten()).collect()
    }
}

/// The number that is asked for, or each of a tree's.
fn printed_answers(expected: &Expected) -> Vec<String> {
    match expected {
        Expected::Number { answer, .. } => vec![answer.to_string()],
        Expected::Tree(people) => Branch::ALL.map(|branch| print::count(people.sum(branch.group))).into(),
        Expected::Choice { .. } => Vec::new(),
    }
}

impl FilledStep {
    /// What is written on a step before its answer shows.
    pub fn words_before_answer(&self) -> Vec<String> {
        let ask = self.quiz.iter().map(|quiz| quiz.ask.clone());
        self.scene
            .iter()
            .chain([&self.hint])
            .map(Text::to_string)
            .chain(ask)
            .chain([self.title.clone()])
            .collect()
    }
}

/// Each word such as "12.5%", with its fraction.
fn percentages(text: &str) -> impl Iterator<Item = (&str, f64)> {
    text.split([' ', '\n', '(', '“']).filter_map(|word| {
        let (number, _) = word.split_once('%')?;
        Some((&word[..=number.len()], number.replace(',', ".").parse::<f64>().ok()? / 100.0))
    })
}

/// Whether the words stand in the text, and not only as part of a longer word or number.
pub fn mentions(text: &str, words: &str) -> bool {
    let is_joined = |[first, second]: [Option<char>; 2]| {
        first.is_some_and(|first| {
            first.is_alphanumeric()
                || first == '%'
                || (".,".contains(first) && second.is_some_and(char::is_numeric))
        })
    };
    text.match_indices(words).filter(|_| !words.is_empty()).any(|(start, _)| {
        let after = &text[start + words.len()..];
        let (mut before, mut after) =
            (text[..start].chars().rev(), after.strip_prefix('s').unwrap_or(after).chars());
        !is_joined([before.next(), before.next()]) && !is_joined([after.next(), after.next()])
    })
}

/// The results that a figure may print. Those that only count people print no rates, and a ROC plot
/// prints only what was set.
fn printed_by(link: &str, screens: &dyn Screens) -> Vec<String> {
    let shown = screens.key(link, "show").unwrap_or_default();
    let panels: Vec<_> = shown.split(',').filter(|panel| !["roc", "controls"].contains(panel)).collect();
    let only_counts = panels.iter().all(|panel| ["table", "people", "tree", "matrix"].contains(panel));
    let results = screens.results(link).filter(|_| !panels.is_empty()).unwrap_or_default().into_iter();
    let quantities = results.filter_map(|result| Some(Quantity::new(&result.slug, result.value?)));
    quantities.filter(|it| !only_counts || it.unit().is_none()).map(|it| it.to_string()).collect()
}

impl fmt::Display for Concern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NoScreen => t!("concern-no-screen"),
            Self::NoAnswer => t!("concern-no-answer"),
            Self::UnknownName(name) => t!("concern-unknown-name", name = name),
            Self::NoQuestion => t!("concern-no-question"),
            Self::UnclearOptions => t!("concern-unclear-options"),
            Self::TextGivesAnswer(answer) => t!("concern-text-gives-answer", answer = answer),
            Self::FigureGivesAnswer => t!("concern-figure-gives-answer"),
            Self::EarlierStepGivesAnswer(number) => t!("concern-earlier-step", number = *number),
            Self::NothingToWorkFrom => t!("concern-nothing-to-work-from"),
            Self::NoTotal => t!("concern-no-total"),
            Self::OutsideRange { label, numbers: [value, least, most] } => {
                t!("concern-outside-range", label = label, value = value, least = least, most = most)
            }
            Self::OtherScreens => t!("concern-other-screens"),
            Self::Unfair { is_tree } => t!("concern-unfair", is_tree = *is_tree),
            Self::TypedNumber(number) => t!("concern-typed-number", number = number),
        })
    }
}

#[test]
fn a_mention_is_a_whole_word_or_number() {
    assert!(mentions("Count the false positives.", "false positive") && mentions("It is 90%.", "90%"));
    assert!(!mentions("It is 1,180 or 180.5.", "180") && !mentions("It is 99.5%.", "5%"));
}
