//! Questions that stand alone, in the form that every quiz format is written from.

use super::bands::advice;
use crate::fill::pieces;
use crate::{Branch, Expected, Lesson, Screens, Step};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::{BTreeMap, HashSet};
use words::{Grid, Text, t};

/// How many earlier scenes a question may repeat.
const MOST_EARLIER_SCENES: usize = 3;

pub struct Bank {
    pub title: String,
    pub categories: Vec<Category>,
    /// How many variants each category should get.
    wanted: usize,
}

/// The variants of one question.
pub struct Category {
    pub name: String,
    pub questions: Vec<Question>,
    /// The links of each, which hold its numbers.
    drawn: HashSet<String>,
}

pub struct Question {
    pub name: String,
    pub stem: Vec<Block>,
    pub expected: Expected,
    pub feedback: Vec<Block>,
}

#[derive(Clone)]
pub enum Block {
    Words(String),
    Strong(String),
    Table(Grid),
    Picture(Picture),
}

#[derive(Clone)]
pub struct Picture {
    /// A PNG file.
    pub bytes: Vec<u8>,
    pub description: String,
}

impl Picture {
    /// From what a canvas gives for a PNG.
    pub fn from_data_address(address: &str, description: String) -> Option<Self> {
        let bytes = BASE64_STANDARD.decode(address.strip_prefix("data:image/png;base64,")?).ok()?;
        Some(Self { bytes, description })
    }

    pub(super) fn name(&self) -> String {
        format!("figure-{:08x}-{}.png", crc32fast::hash(&self.bytes), self.bytes.len())
    }
}

pub(super) fn pictures(blocks: &[Block]) -> impl Iterator<Item = &Picture> {
    blocks.iter().filter_map(|block| if let Block::Picture(picture) = block { Some(picture) } else { None })
}

/// Platforms sort names as text, which would give 1, 10, 2.
pub(super) fn padded(number: usize, most: usize) -> String {
    format!("{number:0width$}", width = most.to_string().len().max(2))
}

impl Question {
    /// Adds how to type the answer to the stem, and the answer to the feedback.
    pub(super) fn new(name: String, mut stem: Vec<Block>, expected: Expected, working: Vec<Block>) -> Self {
        if let Expected::Number { answer, .. } = &expected {
            stem.push(Block::Words(advice(answer)));
        }
        let feedback = [Block::Strong(expected.as_key())].into_iter().chain(working).collect();
        Self { name, stem, expected, feedback }
    }
}

impl Expected {
    /// The answer as a sentence, for an answer key.
    pub fn as_key(&self) -> String {
        let answer = match self {
            Self::Tree(people) => {
                let branch =
                    |it: Branch| t!("export-branch", branch = it.name(), people = people.sum(it.group));
                Branch::ALL.map(branch).join("; ")
            }
            _ => self.in_words().unwrap_or_default(),
        };
        t!("practice-sheet-answer", answer = answer)
    }
}

impl Bank {
    /// A category for each question of the lesson, with no variants in it yet.
    pub fn of(lesson: &Lesson, wanted: usize) -> Self {
        let category = |(number, step): (usize, &Step)| {
            let title: String = pieces(&step.title).map(|(_, words)| words).collect();
            let title: String = title.chars().take(80).collect();
            let name = t!("export-category", number = padded(number, lesson.steps.len()), title = title);
            step.is_question().then(|| Category {
                name: name.trim().into(),
                questions: Vec::new(),
                drawn: HashSet::new(),
            })
        };
        let categories = (1..).zip(&lesson.steps).filter_map(category).collect();
        Self { title: lesson.title.chars().take(120).collect(), categories, wanted }
    }

    /// How many variants of the whole lesson to try. Two of them may share the numbers of one question.
    pub fn most_draws(&self) -> usize {
        4 * self.wanted + 20
    }

    pub fn is_full(&self) -> bool {
        self.categories.iter().all(|category| category.questions.len() == self.wanted)
    }

    /// The variant's questions that are new and still wanted: each one's category, and its place in the lesson.
    fn news<'a>(&self, variant: &'a Lesson) -> Vec<(usize, usize, &'a Step)> {
        let questions = variant.steps.iter().enumerate().filter(|(_, step)| step.is_question());
        let news = questions.zip(&self.categories).enumerate().filter(|(_, ((_, step), category))| {
            category.questions.len() < self.wanted
                && !category.drawn.contains(&step.links().collect::<String>())
        });
        news.map(|(category, ((place, step), _))| (category, place, step)).collect()
    }

    /// The links whose figures [`Self::add`] would ask for.
    pub fn figures_needed<'a>(&self, variant: &'a Lesson) -> Vec<&'a str> {
        self.news(variant)
            .into_iter()
            .flat_map(|(.., step)| step.given().into_iter().chain(step.figure()))
            .collect()
    }

    /// `figures` gives what a link shows.
    pub fn add(&mut self, variant: &Lesson, screens: &dyn Screens, figures: impl Fn(&str) -> Vec<Block>) {
        for (category, place, step) in self.news(variant) {
            let category = &mut self.categories[category];
            let Ok(filled) = step.filled(screens) else { continue };
            let Some(quiz) = filled.quiz else { continue };
            let paragraphs = |texts: Vec<Text>| texts.into_iter().map(|text| Block::Words(text.to_string()));
            let figure = |link: Option<&str>| link.map(&figures).unwrap_or_default();
            let earlier = case_so_far(&variant.steps[..place], step, screens).into_iter();
            let scenes = earlier.filter_map(|step| step.filled(screens).ok()).flat_map(|it| it.scene);
            let stem: Vec<_> = paragraphs(scenes.chain(filled.scene).collect())
                .chain(figure(step.given()))
                .chain(step.credit(screens).map(Block::Words))
                .chain([Block::Strong(quiz.ask)])
                .collect();
            let sum = step.working(screens).into_iter().map(Block::Words);
            let working = sum.chain(paragraphs(filled.explanation)).chain(figure(step.figure()));
            let working = working.chain(step.source().map(Block::Words)).collect();
            let version = padded(category.questions.len() + 1, self.wanted);
            let name = t!("export-variant", category = &category.name, number = version);
            category.questions.push(Question::new(name, stem, quiz.expected, working));
            category.drawn.insert(step.links().collect());
        }
    }
}

/// A platform draws each question's variant on its own. So a question repeats the earlier scenes of its
/// case that tell the story, or that give a number which it does not.
fn case_so_far<'a>(earlier: &'a [Step], step: &'a Step, screens: &dyn Screens) -> Vec<&'a Step> {
    let names = |step: &'a Step| pieces(&step.scene).map(|(name, _)| name).filter(|name| !name.is_empty());
    let is_of_case =
        |(_, other): &(usize, &Step)| other.slider().is_none() && other.is_same_case(step, screens);
    let mut nearest_first: Vec<_> = earlier.iter().enumerate().rev().filter(is_of_case).collect();
    nearest_first.sort_by_key(|(_, other)| other.is_question());

    let (mut given, mut scenes): (Vec<_>, _) = (names(step).collect(), BTreeMap::new());
    for (place, other) in nearest_first {
        let adds_a_number = names(other).any(|name| name != "people" && !given.contains(&name));
        let is_wanted = (adds_a_number || !other.is_question()) && scenes.len() < MOST_EARLIER_SCENES;
        // A text step may work out what a later one asks for.
        if is_wanted && !(Step { scene: other.scene.clone(), ..step.clone() }).prints_its_answer(screens) {
            given.extend(names(other));
            scenes.insert(place, other);
        }
    }
    scenes.into_values().collect()
}
