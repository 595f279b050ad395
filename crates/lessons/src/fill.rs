//! Fills a lesson's text in with numbers from the screens that it links to.

use crate::lesson::Answer;
use crate::{Expected, Lesson, Quantity, Quiz, Step};
use metrics::{Cell, Cells, Group, Metric};
use words::{Hook, Phrase, Text, Tone, test_language};

const TOTALS: [(&str, Group); 5] = [
    ("people", Group::EVERYONE),
    ("diseased", Group::DISEASED),
    ("healthy", Group::HEALTHY),
    ("positive", Group::POSITIVE),
    ("negative", Group::NEGATIVE),
];

/// What a lesson needs to know of its links, which look like `#/explore?prev=2`.
pub trait Screens {
    /// The results of the link's screen, if there is such a screen.
    fn results(&self, link: &str) -> Option<Vec<Hook>>;

    /// The value of one of the link's keys, as written.
    fn key(&self, link: &str, key: &str) -> Option<String>;
}

/// A name in a step that none of its screens gives.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownName(pub String);

impl Lesson {
    /// What to remember.
    pub fn points(&self) -> Vec<Text> {
        self.remember.iter().map(|point| with_terms(&test_language::apply(point))).collect()
    }
}

impl Step {
    /// # Errors
    /// The first name that no screen gives.
    pub fn quiz(&self, screens: &impl Screens) -> Result<Quiz, UnknownName> {
        let expected = match &self.answer {
            Answer::Tree => {
                let people = screens.results(&self.link).and_then(|results| cells(&results));
                Expected::Tree(people.ok_or_else(|| UnknownName("tree".into()))?)
            }
            Answer::Result(name) => {
                let (answer, results) =
                    self.look_up(name, screens).ok_or_else(|| UnknownName(name.clone()))?;
                Expected::Number { answer, others: self.within_reach(name, results) }
            }
            Answer::Choice { options, right } => Expected::Choice {
                options: options.iter().map(|option| test_language::apply(option).into()).collect(),
                right: *right,
            },
        };
        let (scene, ask) = (self.fill(&self.scene, screens)?, self.fill(&self.ask, screens)?);
        Ok(Quiz { scene, ask: ask.to_string(), expected })
    }

    /// # Errors
    /// The first name that no screen gives.
    pub fn explanation(&self, screens: &impl Screens) -> Result<Text, UnknownName> {
        self.fill(&self.explain, screens)
    }

    /// Each `{name}` becomes its number, and each `[[term]]` opens the glossary.
    ///
    /// # Errors
    /// The first name that no screen gives.
    pub fn fill(&self, text: &str, screens: &impl Screens) -> Result<Text, UnknownName> {
        let mut filled = String::new();
        for (name, words) in pieces(text) {
            let number = match name.strip_prefix("link.") {
                _ if name.is_empty() => Some(String::new()),
                Some(key) => screens.key(&self.link, key),
                None => self.look_up(name, screens).map(|(quantity, _)| quantity.to_string()),
            };
            filled.push_str(&number.ok_or_else(|| UnknownName(name.into()))?);
            filled.push_str(&test_language::apply(words));
        }
        Ok(with_terms(&filled))
    }

    /// The number that was asked for, among the results of the step's screen as the learner has set it.
    pub fn answer_among(&self, results: &[Hook]) -> Option<f64> {
        let Answer::Result(name) = &self.answer else { return None };
        Some(quantity(results, name)?.value)
    }

    /// Whether the answer is the PPV of the step's own screen.
    pub fn asks_for_ppv(&self) -> bool {
        matches!(&self.answer, Answer::Result(name) if name == "ppv" || name == "ppv_at")
    }

    /// What a name such as `clinic.ppv` stands for, and the results that it is among.
    fn look_up(&self, name: &str, screens: &impl Screens) -> Option<(Quantity, Vec<Hook>)> {
        let (link, name) = match name.split_once('.') {
            Some((screen, name)) => (self.also.get(screen)?, name),
            None => (&self.link, name),
        };
        let results = screens.results(link)?;
        Some((quantity(&results, name)?, results))
    }

    /// The results that the scene prints, or that follow from what it prints.
    fn within_reach(&self, answer: &str, mut results: Vec<Hook>) -> Vec<Hook> {
        let screen = answer.split_once('.').map(|(screen, _)| format!("{screen}.")).unwrap_or_default();
        let is_printed = |slug: &str| self.scene.contains(&format!("{{{screen}{slug}}}"));
        let has_rates = ["sensitivity", "specificity"].into_iter().all(is_printed)
            && (is_printed("prevalence") || ["diseased", "people"].into_iter().all(is_printed));
        let has_counts = ["diseased", "healthy", "tp", "tn"].into_iter().all(is_printed);
        let is_plain = Metric::from_slug(answer.trim_start_matches(&screen)).is_some();
        results.retain(|result| is_printed(&result.slug) || (is_plain && (has_rates || has_counts)));
        results
    }
}

/// Each `{name}` with the words after it. Words that follow no name have an empty one.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('{').map(|piece| piece.split_once('}').unwrap_or(("", piece)))
}

pub(crate) fn with_terms(text: &str) -> Text {
    let phrases = text.split("[[").flat_map(|piece| {
        let (term, rest) = piece.split_once("]]").unwrap_or(("", piece));
        [(Tone::Term, term), (Tone::Plain, rest)]
    });
    let phrase = |(tone, words): (Tone, &str)| Phrase { words: words.into(), tone, ..Phrase::default() };
    Text(phrases.filter(|(_, words)| !words.is_empty()).map(phrase).collect())
}

fn cells(results: &[Hook]) -> Option<Cells<u64>> {
    let [tp, fp, fn_, tn] =
        Cell::ALL.map(|cell| Hook::find(results, cell.slug(), None).map(|people| people as u64));
    Some(Cells([tp?, fp?, fn_?, tn?]))
}

/// From a name such as `ppv`, `fn+fp`, `diseased` or `sensitivity@North`.
fn quantity(results: &[Hook], name: &str) -> Option<Quantity> {
    let (slugs, class) = name.split_once('@').map_or((name, None), |(slugs, class)| (slugs, Some(class)));
    let value = |slug: &str| match TOTALS.into_iter().find(|&(total, _)| total == slug) {
        Some((_, group)) => Some(cells(results)?.sum(group) as f64),
        None => Hook::find(results, slug, class),
    };
    Some(Quantity::new(slugs.split('+').next()?, slugs.split('+').map(value).sum::<Option<f64>>()?))
}
