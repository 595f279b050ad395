use super::Link;
use metrics::{Confidence, Level, Probability, Rates};
use words::examples::Example;
use words::{Names, read, t};

pub const LONGEST_NAME: usize = 60;
const LONGEST_TITLE: usize = 300;

/// Something wrong with a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub message: String,
    /// Whether the numbers on screen may not be the ones that the link's author meant.
    pub spoils_results: bool,
}

/// Reads a link's keys and collects what is wrong with them.
pub struct Reader<'a> {
    link: &'a Link,
    known_keys: Vec<&'static str>,
    has_read_section: bool,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(link: &'a Link) -> Self {
        Self { link, known_keys: Vec::new(), has_read_section: false, problems: Vec::new() }
    }

    /// A key that the results depend on. `parse` gives advice where it fails, and the message
    /// `link-bad-value` says what each key is for.
    pub fn value<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let text = self.text(key)?;
        parse(text).map_err(|advice| self.refuse(key, key, advice, true)).ok()
    }

    pub fn rate(&mut self, key: &'static str) -> Option<Probability> {
        self.value(key, read::rate)
    }

    pub fn rates(&mut self, usual: Rates) -> Rates {
        Rates {
            sensitivity: self.rate("sens").unwrap_or(usual.sensitivity),
            specificity: self.rate("spec").unwrap_or(usual.specificity),
            prevalence: self.rate("prev").unwrap_or(usual.prevalence),
        }
    }

    pub fn names(&mut self) -> Names {
        Names { test: self.name("test"), condition: self.name("condition") }
    }

    pub fn example(&mut self) -> Option<&'static Example> {
        self.value("example", |id| Example::with_id(id).ok_or_else(|| t!("link-choose-example")))
    }

    /// What follows the page's name in the path.
    pub fn section(&mut self) -> &'a str {
        self.has_read_section = true;
        self.link.path.split_once('/').map_or("", |(_, section)| section)
    }

    pub fn refuse_section(&mut self, advice: String) {
        self.report(t!("link-bad-section", path = shortened(&self.link.path), advice = advice), false);
    }

    pub fn has(&self, key: &str) -> bool {
        self.link.get(key).is_some()
    }

    pub fn count(&mut self, key: &'static str, least: u64, most: u64) -> Option<u64> {
        self.value(key, |text| read::count_between(text, least, most))
    }

    pub fn number(&mut self, key: &'static str, (least, most): (f64, f64)) -> Option<f64> {
        self.value(key, |text| read::number_between(text, least, most))
    }

    /// A choice that the results depend on.
    pub fn setting(&mut self, key: &'static str, words: &[&str]) -> Option<usize> {
        self.value(key, |text| position(text, words))
    }

    pub fn confidence(&mut self) -> Confidence {
        Confidence {
            level: self
                .setting("level", &Level::ALL.map(Level::name))
                .map_or(Level::default(), |level| Level::ALL[level]),
            is_exact: self.setting("ci", &["wilson", "exact"]) == Some(1),
        }
    }

    /// The position of the key's value among `words`.
    pub fn choice(&mut self, key: &'static str, words: &[&str]) -> Option<usize> {
        let text = self.text(key)?;
        self.word(key, text, words)
    }

    /// The positions among `words` of the items in a comma-separated list.
    pub fn choices(&mut self, key: &'static str, words: &[&str]) -> Vec<usize> {
        let items = self.text(key).unwrap_or_default().split(',').filter(|item| !item.trim().is_empty());
        items.filter_map(|item| self.word(key, item, words)).collect()
    }

    /// Empty where the link gives none.
    pub fn name(&mut self, key: &'static str) -> String {
        self.line(key, tidy_name)
    }

    /// Free text, which `tidy` may refuse. It is empty where the link gives none.
    pub fn line(&mut self, key: &'static str, tidy: fn(&str) -> Result<String, String>) -> String {
        let name = tidy(self.text(key).unwrap_or_default());
        name.map_err(|advice| self.refuse(key, "any-name", advice, false)).unwrap_or_default()
    }

    /// Everything wrong with the link, including any key that nothing asked for.
    pub fn finish(mut self) -> Vec<Problem> {
        // A link that has lost its "?" would otherwise show the defaults without a word.
        if !self.has_read_section && !self.section().is_empty() {
            self.report(t!("link-unknown-section", path = shortened(&self.link.path)), true);
        }
        if self.link.is_too_long {
            self.report(t!("link-too-long", limit = Link::longest(&self.link.path)), true);
        }
        for (key, value) in &self.link.pairs {
            if !self.known_keys.contains(&key.as_str()) {
                self.report(t!("link-unknown-key", key = shortened(key)), false);
            } else if self.link.get(key) != Some(value) {
                self.report(t!("link-repeated-key", key = key), true);
            }
        }
        self.problems
    }

    fn text(&mut self, key: &'static str) -> Option<&'a str> {
        self.known_keys.push(key);
        self.link.get(key)
    }

    fn word(&mut self, key: &str, text: &str, words: &[&str]) -> Option<usize> {
        position(text, words).map_err(|advice| self.refuse(key, "any-choice", advice, false)).ok()
    }

    fn refuse(&mut self, key: &str, meaning: &str, advice: String, spoils_results: bool) {
        let text = shortened(self.link.get(key).unwrap_or_default());
        self.report(
            t!("link-bad-value", key = key, text = text, meaning = meaning, advice = advice),
            spoils_results,
        );
    }

    fn report(&mut self, message: String, spoils_results: bool) {
        const MOST_MESSAGES: usize = 6;
        let problem = Problem { message, spoils_results };
        let has_room = self.problems.iter().filter(|other| other.spoils_results == spoils_results).count()
            < MOST_MESSAGES;
        if has_room && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

fn position(text: &str, words: &[&str]) -> Result<usize, String> {
    let found = words.iter().position(|word| word.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| t!("link-choose-from", choices = words.join(", ")))
}

/// A name on one line, without characters that XML forbids or that reverse the text around it.
pub fn tidy_name(text: &str) -> Result<String, String> {
    tidy_line(text, LONGEST_NAME)
}

/// As [`tidy_name`], with room for the title of a paper.
pub fn tidy_title(text: &str) -> Result<String, String> {
    tidy_line(text, LONGEST_TITLE)
}

fn tidy_line(text: &str, longest: usize) -> Result<String, String> {
    let is_unsafe = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let words = text.split(|letter: char| letter.is_whitespace() || is_unsafe(letter));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(t!("name-damaged"))
    } else if name.chars().count() > longest {
        Err(t!("name-too-long", limit = longest))
    } else {
        Ok(name)
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(30) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}
