//! A lesson, whether built in or a lecturer's own. `file.rs` reads and writes it.

use crate::variants::Range;
use crate::{Move, Screens};
use std::collections::BTreeMap;
use words::test_language;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    /// A built-in lesson's name in links and in saved progress. Any other has none.
    pub id: String,
    pub title: String,
    pub(crate) question: String,
    pub(crate) part: String,
    /// One of [`PICTURES`](crate::PICTURES).
    pub picture: Option<String>,
    /// The glossary terms that it introduces.
    pub teaches: Vec<String>,
    pub remember: Vec<String>,
    pub steps: Vec<Step>,
}

/// Its texts hold `{names}`, which [`Step::filled`] turns into numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// The screen that the numbers come from.
    pub link: String,
    pub has_figure: bool,
    /// Other screens to take numbers from, by name.
    pub(crate) also: BTreeMap<String, String>,
    pub title: String,
    pub scene: String,
    pub task: Task,
    /// For each named mistake, the result that it leads to.
    pub slips: BTreeMap<String, String>,
    pub hint: String,
    pub explain: String,
    /// A citation.
    pub source: String,
    /// The inputs that differ between students, by name.
    pub(crate) ranges: BTreeMap<String, Range>,
}

/// What the learner does at a step.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Read,
    Move(Move),
    Answer {
        ask: String,
        answer: Answer,
        given: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A result's name.
    Result(String),
    Tree,
    /// `right` counts from 0. There is a reason for each option, or for none.
    Choice {
        options: Vec<String>,
        right: usize,
        reasons: Vec<String>,
    },
}

impl Lesson {
    /// One text step on a screen.
    pub fn blank(title: String, link: &str) -> Self {
        Self { title, steps: vec![Step::on(link)], ..Self::default() }
    }

    /// The same steps as a lecturer's own, with nothing that belongs to the list of built-in lessons.
    pub fn own_copy(&self) -> Self {
        let Self { title, remember, steps, .. } = self.clone();
        Self { title, remember, steps, ..Self::default() }
    }

    pub fn title(&self) -> String {
        test_language::apply(&self.title).into()
    }

    /// The one line on its card. It may be empty.
    pub fn question(&self) -> String {
        test_language::apply(&self.question).into()
    }

    /// The heading that its card stands under. It may be empty.
    pub fn part(&self) -> String {
        test_language::apply(&self.part).into()
    }

    /// Its title in lower case, with hyphens for whatever a file system might refuse.
    pub fn file_stem(&self) -> String {
        let title: String = self.title.to_lowercase().chars().take(60).collect();
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Some(words.collect::<Vec<_>>().join("-")).filter(|stem| !stem.is_empty()).unwrap_or("lesson".into())
    }
}

impl Step {
    /// A text step with no text yet.
    pub fn on(link: &str) -> Self {
        Self { link: link.into(), has_figure: true, ..Self::default() }
    }

    /// Every screen that the step shows or takes numbers from.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        [&self.link].into_iter().chain(self.also.values()).map(String::as_str).chain(self.given())
    }

    pub(crate) fn links_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let given = if let Task::Answer { given, .. } = &mut self.task { given.as_mut() } else { None };
        [&mut self.link].into_iter().chain(self.also.values_mut()).chain(given)
    }

    pub fn has_other_screens(&self) -> bool {
        !self.also.is_empty()
    }

    /// Every text that is filled in with numbers.
    pub fn texts(&self) -> Vec<&String> {
        let mut texts = vec![&self.title, &self.scene, &self.hint, &self.explain];
        match &self.task {
            Task::Read => (),
            Task::Move(slider) => texts.push(&slider.fields.reads),
            Task::Answer { ask, answer: Answer::Choice { options, reasons, .. }, .. } => {
                texts.extend(options.iter().chain(reasons).chain([ask]));
            }
            Task::Answer { ask, .. } => texts.push(ask),
        }
        texts
    }

    /// The link to show. A question keeps it back until it is answered.
    pub fn figure(&self) -> Option<&str> {
        self.has_figure.then_some(self.link.as_str())
    }

    /// A link to work from, until the question is answered.
    pub fn given(&self) -> Option<&str> {
        let Task::Answer { given, .. } = &self.task else { return None };
        given.as_deref()
    }

    pub fn is_question(&self) -> bool {
        self.answer().is_some()
    }

    pub fn answer(&self) -> Option<&Answer> {
        let Task::Answer { answer, .. } = &self.task else { return None };
        Some(answer)
    }

    /// For the data that its screens show, where their licence asks for it.
    pub fn credit(&self, screens: &dyn Screens) -> Option<String> {
        self.links().map(|link| screens.wording(link).credit).find(|credit| !credit.is_empty())
    }

    pub fn source(&self) -> Option<String> {
        (!self.source.is_empty()).then(|| test_language::apply(&self.source).into())
    }
}
