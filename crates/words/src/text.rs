use crate::{Hook, metric, print};
use metrics::{Cell, Metric, Outcome};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Disease,
    Healthy,
    /// Opens the glossary.
    Term,
}

impl Tone {
    pub fn of(cell: Cell) -> Self {
        if cell.is_diseased() { Self::Disease } else { Self::Healthy }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub words: String,
    pub tone: Tone,
    /// The number that the words print, for a spreadsheet.
    pub value: Option<f64>,
    pub hook: Option<Hook>,
}

/// A run of phrases. It holds no markup, so a name typed by a user stays text wherever it goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Phrase>);

impl Text {
    pub fn new(words: impl Into<String>) -> Self {
        Self::toned(Tone::Plain, words)
    }

    pub fn toned(tone: Tone, words: impl Into<String>) -> Self {
        Self(vec![Phrase { words: words.into(), tone, ..Phrase::default() }])
    }

    /// Words that open their entry in the glossary.
    pub fn term(words: impl Into<String>) -> Self {
        Self::toned(Tone::Term, words)
    }

    /// A number and the way it is printed. A spreadsheet gets the number.
    pub fn number(value: f64, printed: String) -> Self {
        Self(vec![Phrase { words: printed, value: Some(value), ..Phrase::default() }])
    }

    pub fn count(count: u64) -> Self {
        Self::number(count as f64, print::count(count))
    }

    pub fn percent(fraction: f64) -> Self {
        Self::number(fraction, print::percent(fraction))
    }

    /// A number that scripts and host pages can read too.
    pub fn result(hook: Hook, printed: String) -> Self {
        Self(vec![Phrase { words: printed, tone: Tone::Plain, value: hook.value, hook: Some(hook) }])
    }

    /// A metric's value, as a result.
    pub fn metric(metric: Metric, outcome: Outcome) -> Self {
        Self::result(Hook::metric(metric, outcome), metric::value(metric, outcome))
    }

    /// Says which class, subgroup or setting its results belong to.
    pub fn of_class(mut self, class: &str) -> Self {
        self.0
            .iter_mut()
            .flat_map(|phrase| &mut phrase.hook)
            .for_each(|hook| hook.class = Some(class.into()));
        self
    }

    pub fn in_tone(mut self, tone: Tone) -> Self {
        self.0.iter_mut().for_each(|phrase| phrase.tone = tone);
        self
    }

    /// Whole sentences, with a space between them. Empty ones are left out.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for sentence in sentences.into_iter().filter(|sentence| !sentence.is_empty()) {
            if !all.is_empty() {
                all.append(Tone::Plain, " ");
            }
            all.0.extend(sentence.0);
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|phrase| phrase.words.is_empty())
    }

    pub(crate) fn append(&mut self, tone: Tone, words: &str) {
        match self.0.last_mut() {
            _ if words.is_empty() => (),
            Some(last @ Phrase { value: None, hook: None, .. })
                if last.tone == tone && tone != Tone::Term =>
            {
                last.words.push_str(words);
            }
            _ => self.0.push(Phrase { words: words.into(), tone, ..Phrase::default() }),
        }
    }
}

/// Whole sentences, with a space between them. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::new(words)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| out.write_str(&phrase.words))
    }
}
