use super::Review;
use super::questions::QUESTIONS;
use crate::state::Inputs;
use crate::state::link::{Link, Reader, tidy_title};
use crate::state::study::Study;
use metrics::paper::{CHECKED, Claims, LARGEST_STUDY};
use metrics::{Confidence, Counts, Metric, Probability, Rates};
use numbers::{Language, Printed};
use words::{Hook, read, t};

const FIGURE_KEYS: [&str; 6] = ["sens", "spec", "ppv", "npv", "acc", "f1"];
const SIZE_KEYS: [&str; 3] = ["n", "pos", "neg"];
/// Pray IW et al., MMWR 69(5152): the antigen test in people with no symptoms.
const EXAMPLE: &str = "#/paper?sens=41.2&spec=98.4&ppv=33.3&npv=98.8&n=871";
/// A link may spell the example out under this title, whatever the language.
const EXAMPLE_TITLE: &str = "Antigen test, no symptoms (Pray et al., 2021)";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    /// The user's own. The example is never credited to it.
    pub title: String,
    /// Whether the figures and sizes are the example's.
    pub is_example: bool,
    /// In the order of [`CHECKED`].
    pub figures: [Option<Printed>; 6],
    /// Everyone, those with the disease, and those without.
    pub sizes: [Option<u64>; 3],
    /// Where the test would be used.
    pub prevalence: Option<Probability>,
    /// The option chosen for each question.
    pub answers: [Option<usize>; QUESTIONS.len()],
}

/// What can be searched for.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub claims: Claims,
    /// Where only one group's size is known, only that group's rate can be checked.
    pub only: Option<Metric>,
}

/// Why nothing can be searched for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    NoSize,
    /// The only size is that of a group with no figure of its own.
    NoOtherGroup,
    NoFigure,
    SizesDisagree {
        groups: u64,
        total: u64,
    },
}

impl Paper {
    pub fn figure(&self, metric: Metric) -> Option<Printed> {
        CHECKED.into_iter().zip(self.figures).find(|&(other, _)| other == metric)?.1
    }

    /// A figure with the digits that the paper prints.
    pub fn printed(&self, metric: Metric) -> Option<String> {
        self.figure(metric).map(|figure| figure.in_words(Language::ENGLISH))
    }

    /// # Errors
    /// What is missing, or cannot be right.
    pub fn search(&self) -> Result<Search, Obstacle> {
        let (total, diseased, only) = match self.sizes {
            [None, None, None] => return Err(Obstacle::NoSize),
            [Some(total), None, None] => (total, None, None),
            [None, Some(diseased), None] => (diseased, Some(diseased), Some(Metric::Sensitivity)),
            [None, None, Some(healthy)] => (healthy, Some(0), Some(Metric::Specificity)),
            [total, diseased, healthy] => {
                let known = diseased.unwrap_or(0) + healthy.unwrap_or(0);
                let total = total.unwrap_or(known);
                if known > total || (diseased.and(healthy).is_some() && known != total) {
                    return Err(Obstacle::SizesDisagree { groups: known, total });
                }
                (total, diseased.or(Some(total - known)), None)
            }
        };
        let given =
            CHECKED.into_iter().zip(self.figures).filter_map(|(metric, figure)| Some((metric, figure?)));
        let figures: Vec<_> = given.filter(|&(metric, _)| only.is_none_or(|only| only == metric)).collect();
        if figures.is_empty() {
            return Err(if only.is_some() { Obstacle::NoOtherGroup } else { Obstacle::NoFigure });
        }
        Ok(Search {
            claims: Claims { figures, total, diseased: diseased.map_or(0..=total, |known| known..=known) },
            only,
        })
    }

    /// The example gives way to the user's first figure, so that the two are never mixed.
    pub fn own_figures(&mut self) -> &mut Self {
        if std::mem::take(&mut self.is_example) {
            (self.figures, self.sizes) = Default::default();
        }
        self
    }

    /// The option chosen for the question at this place.
    pub fn answer(&self, place: usize) -> Option<&'static str> {
        QUESTIONS.get(place)?.options.get(self.answers[place]?).copied()
    }

    /// The option chosen for the question with this key.
    pub fn answer_to(&self, key: &str) -> Option<&'static str> {
        self.answer(QUESTIONS.iter().position(|question| question.key == key)?)
    }

    /// Whether the paper's comparator is only another test.
    pub fn is_agreement(&self) -> bool {
        self.answer_to("reference") == Some("test")
    }

    /// Without a table, the study is empty.
    pub fn as_study(&self, table: Option<Counts>) -> Study {
        let study = Study::of(table.unwrap_or(Counts::new(0, 0, 0, 0)), Confidence::default());
        Study { prevalence: self.prevalence, is_agreement: self.is_agreement(), ..study }
    }

    /// A metric's name inside a sentence.
    pub fn name(&self, metric: Metric) -> String {
        self.as_study(None).short_name(metric)
    }

    /// The numbers with and without the disease, as far as the paper gives them.
    pub fn groups(&self) -> [Option<u64>; 2] {
        let [total, diseased, healthy] = self.sizes;
        let rest = |other: Option<u64>| total?.checked_sub(other?);
        [diseased.or(rest(healthy)), healthy.or(rest(diseased))]
    }

    /// The printed sensitivity and specificity, at a prevalence.
    pub fn rates(&self, prevalence: Probability) -> Option<Rates> {
        let printed = |metric| self.figure(metric).map(|figure| Probability::nearest(figure.fraction()));
        Some(Rates {
            sensitivity: printed(Metric::Sensitivity)?,
            specificity: printed(Metric::Specificity)?,
            prevalence,
        })
    }

    /// As in "sensitivity 41.2%".
    pub fn quote(&self, metric: Metric) -> Option<String> {
        Some(t!("paper-figure", value = self.printed(metric)?, metric = self.name(metric)))
    }

    fn from_keys(reader: &mut Reader) -> Self {
        Self {
            title: reader.line("title", tidy_title),
            is_example: false,
            figures: FIGURE_KEYS
                .map(|key| reader.value(key, |text| Printed::percent(text).map_err(read::advice))),
            sizes: SIZE_KEYS.map(|key| reader.count(key, 0, LARGEST_STUDY)),
            prevalence: reader.rate("prev"),
            answers: QUESTIONS.map(|question| reader.choice(question.key, question.options)),
        }
    }
}

impl Inputs for Paper {
    const PATH: &str = "paper";

    /// A figure that a paper does not print has no default, so the example is all or nothing.
    fn read(reader: &mut Reader) -> Self {
        let (paper, is_blank) = (Self::from_keys(reader), reader.choice("blank", &["0", "1"]) == Some(1));
        let Self { figures, sizes, .. } = Self::from_keys(&mut Reader::new(&Link::parse(EXAMPLE)));
        let has_none = !is_blank && !FIGURE_KEYS.iter().chain(&SIZE_KEYS).any(|key| reader.has(key));
        match paper.title == EXAMPLE_TITLE && (paper.figures, paper.sizes) == (figures, sizes) {
            true => Self { is_example: true, title: String::new(), ..paper },
            false if has_none => Self { is_example: true, figures, sizes, ..paper },
            false => paper,
        }
    }

    fn write(&self, link: &mut Link) {
        let figures = self.figures.map(|figure| figure.map(|figure| figure.to_string()));
        let sizes = self.sizes.map(|size| size.map(|size| size.to_string()));
        for (key, text) in FIGURE_KEYS.into_iter().zip(figures).chain(SIZE_KEYS.into_iter().zip(sizes)) {
            link.set(key, &text.filter(|_| !self.is_example).unwrap_or_default());
        }
        link.set_rate("prev", self.prevalence);
        for (place, question) in QUESTIONS.iter().enumerate() {
            link.set(question.key, self.answer(place).unwrap_or_default());
        }
        link.set("title", &self.title);
        link.set_switch("blank", "1", self.figures == [None; 6] && self.sizes == [None; 3]);
    }

    fn write_defaults(&self, link: &mut Link) {
        Self { is_example: false, ..self.clone() }.write(link);
    }

    fn caption(&self) -> String {
        let size = |(key, size): (&str, Option<u64>)| Some(t!("paper-size", key = key, people = size?));
        let sizes = SIZE_KEYS.into_iter().zip(self.sizes).filter_map(size);
        let printed: Vec<_> =
            CHECKED.into_iter().filter_map(|metric| self.quote(metric)).chain(sizes).collect();
        let figures = printed.join(", ");
        if printed.is_empty() {
            self.title.clone()
        } else if self.is_example {
            t!("paper-caption", title = t!("paper-example"), figures = figures)
        } else if self.title.is_empty() {
            t!("paper-caption-untitled", figures = figures)
        } else {
            t!("paper-caption", title = &self.title, figures = figures)
        }
    }

    fn results(&self) -> Vec<Hook> {
        Review::at_once(self).results()
    }
}
