use super::questions::QUESTIONS;
use crate::content::Hook;
use crate::link::{Inputs, Link, Reader};
use crate::pages::study::Study;
use metrics::paper::{CHECKED, Claims, LARGEST_STUDY};
use metrics::{Confidence, Counts, Metric, Probability, Rates};
use numbers::english::print;
use numbers::{Language, Printed};

const FIGURE_KEYS: [&str; 6] = ["sens", "spec", "ppv", "npv", "acc", "f1"];
const SIZE_KEYS: [&str; 3] = ["n", "pos", "neg"];
/// Pray IW et al., MMWR 69(5152): the antigen test in people with no symptoms.
const EXAMPLE: &str = "#/paper?sens=41.2&spec=98.4&ppv=33.3&npv=98.8&n=871";
pub const EXAMPLE_TITLE: &str = "Antigen test, no symptoms (Pray et al., 2021)";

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

impl Paper {
    pub fn figure(&self, metric: Metric) -> Option<Printed> {
        CHECKED.into_iter().zip(self.figures).find(|&(other, _)| other == metric)?.1
    }

    /// # Errors
    /// What the user must add or put right.
    pub fn search(&self) -> Result<Search, String> {
        let (total, diseased, only) = match self.sizes {
            [None, None, None] => return Err("Enter the number of people, or the size of each group.".into()),
            [Some(total), None, None] => (total, None, None),
            [None, Some(diseased), None] => (diseased, Some(diseased), Some(Metric::Sensitivity)),
            [None, None, Some(healthy)] => (healthy, Some(0), Some(Metric::Specificity)),
            [total, diseased, healthy] => {
                let known = diseased.unwrap_or(0) + healthy.unwrap_or(0);
                let total = total.unwrap_or(known);
                if known > total || (diseased.and(healthy).is_some() && known != total) {
                    return Err(format!(
                        "The groups come to {}, but the total is {}. Clear one of them.",
                        print::count(known),
                        print::count(total)
                    ));
                }
                (total, diseased.or(Some(total - known)), None)
            }
        };
        let given =
            CHECKED.into_iter().zip(self.figures).filter_map(|(metric, figure)| Some((metric, figure?)));
        let figures: Vec<_> = given.filter(|&(metric, _)| only.is_none_or(|only| only == metric)).collect();
        if figures.is_empty() {
            return Err(if only.is_some() {
                "Enter the total, or the size of the other group."
            } else {
                "Enter at least one figure from the paper."
            }
            .into());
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

    /// Whether the paper's comparator is only another test.
    pub fn is_agreement(&self) -> bool {
        QUESTIONS.iter().zip(self.answers).any(|(question, answer)| {
            question.key == "reference" && answer.is_some_and(|answer| question.options[answer].key == "test")
        })
    }

    pub fn name(&self, metric: Metric) -> &'static str {
        Study {
            is_agreement: self.is_agreement(),
            ..Study::of(Counts::new(0, 0, 0, 0), Confidence::default())
        }
        .names(metric)
        .1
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
    pub fn quote(&self, metric: Metric) -> String {
        self.figure(metric)
            .map(|figure| format!("{} {}", self.name(metric), figure.in_words(Language::ENGLISH)))
            .unwrap_or_default()
    }

    fn from_keys(reader: &mut Reader) -> Self {
        Self {
            title: reader.name("title"),
            is_example: false,
            figures: FIGURE_KEYS
                .map(|key| reader.value(key, "a printed percentage", |text| Ok(Printed::percent(text)?))),
            sizes: SIZE_KEYS.map(|key| reader.count(key, "a number of people", 0, LARGEST_STUDY)),
            prevalence: reader.rate("prev", "the prevalence"),
            answers: QUESTIONS.map(|question| {
                reader.choice(
                    question.key,
                    &question.options.iter().map(|option| option.key).collect::<Vec<_>>(),
                )
            }),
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
        for (question, answer) in QUESTIONS.iter().zip(self.answers) {
            link.set(question.key, answer.map_or("", |answer| question.options[answer].key));
        }
        link.set("title", &self.title);
        link.set_switch("blank", "1", self.figures == [None; 6] && self.sizes == [None; 3]);
    }

    fn caption(&self) -> String {
        let sizes = self
            .sizes
            .into_iter()
            .zip(["people", "with the disease", "without it"])
            .filter_map(|(size, who)| Some(format!("{} {who}", print::count(size?))));
        let printed: Vec<_> = CHECKED
            .map(|metric| self.quote(metric))
            .into_iter()
            .filter(|quote| !quote.is_empty())
            .chain(sizes)
            .collect();
        if printed.is_empty() {
            return self.title.clone();
        }
        format!(
            "{} prints: {}.",
            if self.is_example {
                EXAMPLE_TITLE
            } else if self.title.is_empty() {
                "The paper"
            } else {
                &self.title
            },
            printed.join(", ")
        )
    }

    /// The search takes time, so its results are only on the page.
    fn results(&self) -> Vec<Hook> {
        Vec::new()
    }
}
