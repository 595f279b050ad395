//! Fills a lesson's text in with numbers from the screens that it links to.

use crate::{
    Answer, Expected, Input, Lesson, Mistake, Quantity, Quiz, Remembered, Screens, Slip, Step, Stop, Task,
};
use metrics::{Cell, Cells, Group, Probability, Rates};
use words::{Hook, Phrase, Text, Tone, test_language};

pub(crate) const TOTALS: [(&str, Group); 5] = [
    ("people", Group::EVERYONE),
    ("diseased", Group::DISEASED),
    ("healthy", Group::HEALTHY),
    ("positive", Group::POSITIVE),
    ("negative", Group::NEGATIVE),
];

pub(crate) const ALL_CELLS: &str = "{tp}{fp}{fn}{tn}";

/// A name in a step that none of its screens gives.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownName(pub String);

/// All that a step says, with its numbers in.
#[derive(Clone, Debug, PartialEq)]
pub struct FilledStep {
    /// It may be empty.
    pub title: String,
    /// Its paragraphs.
    pub scene: Vec<Text>,
    /// A text step has none.
    pub quiz: Option<Quiz>,
    /// For a first wrong answer that is no known slip. It may be empty.
    pub hint: Text,
    /// Its paragraphs, for the link as written.
    pub explanation: Vec<Text>,
    /// One for each value of its slider.
    pub stops: Vec<Stop>,
}

impl Lesson {
    /// What to remember.
    pub fn points(&self) -> Vec<Text> {
        self.remember
            .iter()
            .filter(|point| !point.trim().is_empty())
            .map(|point| with_terms(&test_language::apply(point)))
            .collect()
    }
}

impl Step {
    /// # Errors
    /// The first name that no screen gives.
    pub fn filled(&self, screens: &dyn Screens) -> Result<FilledStep, UnknownName> {
        let screens = &Remembered::new(screens);
        Ok(FilledStep {
            title: self.fill(&self.title, screens)?.to_string(),
            scene: self.paragraphs(&self.scene, screens)?,
            quiz: self.quiz(screens)?,
            hint: self.fill(&self.hint, screens)?,
            explanation: self.explanation(screens)?,
            stops: self.stops(screens)?,
        })
    }

    /// A text step has none.
    ///
    /// # Errors
    /// The first name that no screen gives.
    pub fn quiz(&self, screens: &dyn Screens) -> Result<Option<Quiz>, UnknownName> {
        let Task::Answer { ask, answer, .. } = &self.task else { return Ok(None) };
        let fill_each = |texts: &[String]| -> Result<Vec<String>, UnknownName> {
            texts.iter().map(|text| Ok(self.fill(text, screens)?.to_string())).collect()
        };
        let expected = match answer {
            Answer::Tree => {
                let people = screens.results(&self.link).and_then(|results| cells(&results));
                Expected::Tree(people.ok_or_else(|| UnknownName("tree".into()))?)
            }
            Answer::Result(name) => {
                let (answer, results) =
                    self.look_up(name, screens).ok_or_else(|| UnknownName(name.clone()))?;
                // A figure to work from gives all four counts.
                let counts = if self.given().is_some() { ALL_CELLS } else { "" };
                let look_up = |name: &str| self.look_up(name, screens).map(|(quantity, _)| quantity);
                let key = |key: &str| screens.key(&self.link, key);
                Expected::of_lesson(
                    name,
                    answer,
                    self.named_slips(screens)?,
                    &results,
                    &[&self.scene, ask, counts].concat(),
                    look_up,
                    key,
                )
            }
            Answer::Choice { options, right, reasons } => {
                Expected::Choice { options: fill_each(options)?, right: *right, reasons: fill_each(reasons)? }
            }
        };
        let (scene, ask) = (self.fill(&self.scene, screens)?, self.fill(ask, screens)?);
        Ok(Some(Quiz { scene, ask: ask.to_string(), expected }))
    }

    fn named_slips(&self, screens: &dyn Screens) -> Result<Vec<Slip>, UnknownName> {
        let slip = |(mistake, name): (&String, &String)| {
            let (result, _) = self.look_up(name, screens).ok_or_else(|| UnknownName(name.clone()))?;
            Ok(Mistake::named(mistake).ok_or_else(|| UnknownName(mistake.clone()))?.gives(result.value))
        };
        self.slips.iter().map(slip).collect()
    }

    pub(crate) fn explanation(&self, screens: &dyn Screens) -> Result<Vec<Text>, UnknownName> {
        self.paragraphs(&self.explain, screens)
    }

    /// A blank line starts a paragraph.
    fn paragraphs(&self, text: &str, screens: &dyn Screens) -> Result<Vec<Text>, UnknownName> {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| self.fill(&lines.join(" "), screens)).collect()
    }

    /// Each `{name}` becomes its number, and each `[[term]]` opens the glossary.
    ///
    /// # Errors
    /// The first name that no screen gives.
    pub fn fill(&self, text: &str, screens: &dyn Screens) -> Result<Text, UnknownName> {
        let mut filled = Text::default();
        for (name, words) in pieces(text) {
            let number = if name.is_empty() { Some(String::new()) } else { self.number(name, screens) };
            let number = number.ok_or_else(|| UnknownName(name.into()))?;
            if !number.is_empty() {
                filled.0.extend(Text::toned(tone_of(name), number).0);
            }
            filled.0.extend(with_terms(&test_language::apply(words)).0);
        }
        Ok(filled)
    }

    /// What one `{name}` prints.
    pub fn number(&self, name: &str, screens: &dyn Screens) -> Option<String> {
        match name.split_once('.').filter(|(screen, _)| !self.also.contains_key(*screen)) {
            Some(("link", key)) => screens.key(&self.link, key),
            Some(("input", name)) => {
                let input = Input::of_screen(&self.link, screens).into_iter().find(|it| it.name == name)?;
                Some(input.print(input.value))
            }
            _ => self.look_up(name, screens).map(|(quantity, _)| quantity.to_string()),
        }
    }

    /// The number that was asked for, among the results of the step's screen as the learner has set it.
    pub fn answer_among(&self, results: &[Hook]) -> Option<f64> {
        let Answer::Result(name) = self.answer()? else { return None };
        Some(quantity(results, name)?.value)
    }

    /// Whether the answer is the PPV of the step's own screen.
    pub fn asks_for_ppv(&self) -> bool {
        matches!(self.answer(), Some(Answer::Result(name)) if name == "ppv" || name == "ppv_at")
    }

    /// What a name such as `clinic.ppv` stands for, and the results that it is among.
    fn look_up(&self, name: &str, screens: &dyn Screens) -> Option<(Quantity, Vec<Hook>)> {
        // A level's name may have a point in it.
        let (link, name) = match name.split_once('.').filter(|(screen, _)| !screen.contains('@')) {
            Some((screen, name)) => (self.also.get(screen)?, name),
            None => (&self.link, name),
        };
        let results = screens.results(link)?;
        Some((quantity(&results, name)?, results))
    }
}

/// Each `{name}` with the words after it. Words that follow no name have an empty one, and keep any other brace.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    marked(text, "{", "}", |name| {
        let slugs = Hook::split_name(name).0;
        slugs.starts_with(char::is_alphabetic)
            && slugs.chars().all(|it| it.is_alphanumeric() || "_-.+".contains(it))
    })
}

fn marked<'a>(
    text: &'a str,
    open: &'static str,
    close: &'static str,
    is_name: fn(&str) -> bool,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let starts = || text.match_indices(open).map(|(start, _)| start);
    let ends = starts().chain([text.len()]);
    [0].into_iter().chain(starts()).zip(ends).map(move |(start, end)| {
        let piece = &text[start..end];
        let named = piece.strip_prefix(open).and_then(|rest| rest.split_once(close));
        named.filter(|(name, _)| is_name(name)).unwrap_or(("", piece))
    })
}

pub(crate) fn with_terms(text: &str) -> Text {
    let pieces = marked(text, "[[", "]]", |term| !term.is_empty());
    let phrases = pieces.flat_map(|(term, rest)| [(Tone::Term, term), (Tone::Plain, rest)]);
    let phrase = |(tone, words): (Tone, &str)| Phrase { words: words.into(), tone, ..Phrase::default() };
    Text(phrases.filter(|(_, words)| !words.is_empty()).map(phrase).collect())
}

/// A count of people has the colour that they have in the figures.
fn tone_of(name: &str) -> Tone {
    match name.rsplit('.').next() {
        Some("tp" | "fn" | "diseased") => Tone::Disease,
        Some("fp" | "tn" | "healthy") => Tone::Healthy,
        _ => Tone::Plain,
    }
}

pub(crate) fn cells(results: &[Hook]) -> Option<Cells<u64>> {
    let [tp, fp, fn_, tn] =
        Cell::ALL.map(|cell| Hook::find(results, cell.slug(), None).map(|people| people as u64));
    Some(Cells([tp?, fp?, fn_?, tn?]))
}

pub(crate) fn rates(results: &[Hook]) -> Option<Rates> {
    let [sensitivity, specificity, prevalence] = ["sensitivity", "specificity", "prevalence"]
        .map(|slug| Hook::find(results, slug, None).map(Probability::nearest));
    Some(Rates { sensitivity: sensitivity?, specificity: specificity?, prevalence: prevalence? })
}

/// From a name such as `ppv`, `fn+fp`, `diseased` or `sensitivity@North`.
pub(crate) fn quantity(results: &[Hook], name: &str) -> Option<Quantity> {
    let (slugs, class) = Hook::split_name(name);
    let value = |slug: &str| match TOTALS.into_iter().find(|&(total, _)| total == slug) {
        Some((_, group)) => Some(cells(results)?.sum(group) as f64),
        None => Hook::find(results, slug, class),
    };
    let quantity = Quantity::new(slugs.split('+').next()?, slugs.split('+').map(value).sum::<Option<f64>>()?);
    // Every figure of a person's chance prints it as a headline.
    let is_chance = matches!(slugs, "posttest" | "reported") || slugs.starts_with("any_false_alarm");
    Some(if is_chance { quantity.as_headline() } else { quantity })
}
