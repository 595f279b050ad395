//! The URL fragment, which holds everything on screen. docs/links.md is its public description.

mod display;
pub mod list;
mod reader;

pub use display::{Display, Layout};
pub use reader::{LONGEST_NAME, Problem, Reader, tidy_name, tidy_title};

use super::PackedLesson;
use metrics::{Confidence, Level, Probability, Rates};
use std::fmt;
use words::{Names, print};

const LONGEST_LINK: usize = 20_000;
/// Room for the largest lesson, even if it does not compress.
const LONGEST_LESSON_LINK: usize = 300_000;

/// A page and its keys, as in `#/explore?sens=90&spec=95`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub path: String,
    pairs: Vec<(String, String)>,
    /// The keys of an over-long link are not read.
    is_too_long: bool,
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// Takes a fragment, with or without the address before it.
    pub fn parse(text: &str) -> Self {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches('/').to_ascii_lowercase();
        let is_too_long = fragment.len() > Self::longest(&path);
        let pairs = form_urlencoded::parse(if is_too_long { "" } else { query }.as_bytes());
        // A link copied out of embed code still has "&amp;" between its keys.
        let pairs = pairs
            .map(|(key, value)| (key.trim_start_matches("amp;").to_ascii_lowercase(), value.into_owned()));
        Self { path, pairs: pairs.collect(), is_too_long }
    }

    fn longest(path: &str) -> usize {
        if [PackedLesson::PLAYER, PackedLesson::BUILDER].contains(&path) {
            LONGEST_LESSON_LINK
        } else {
            LONGEST_LINK
        }
    }

    /// Takes a link, or only its keys, from a host page. What it leaves out of the page and the
    /// display keys stays as it is here.
    pub fn redirected(&self, text: &str) -> Self {
        let is_only_keys =
            !text.contains('#') && text.split('?').next().is_some_and(|path| path.contains('='));
        let mut link = Self::parse(&if is_only_keys { format!("#/?{text}") } else { text.into() });
        if link.path.is_empty() {
            link.path = self.path.clone();
        }
        let kept: &[&str] = if link.path == self.path {
            &["embed", "theme", "lang", "show", "tab"]
        } else {
            &["embed", "theme", "lang"]
        };
        for key in kept {
            let value = link.get(key).or(self.get(key)).unwrap_or_default().to_owned();
            link.set(key, &value);
        }
        link
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn into_keys(self) -> Vec<(String, String)> {
        self.pairs
    }

    /// Sets a key, or removes it if the value is empty.
    pub fn set(&mut self, key: &str, value: &str) {
        self.pairs.retain(|(name, _)| name != key);
        if !value.is_empty() {
            self.pairs.push((key.into(), value.into()));
        }
    }

    pub fn set_rate(&mut self, key: &str, rate: Option<Probability>) {
        self.set(key, &rate.map(print::link_percent).unwrap_or_default());
    }

    pub fn set_rates(&mut self, Rates { sensitivity, specificity, prevalence }: Rates) {
        for (key, rate) in [("sens", sensitivity), ("spec", specificity), ("prev", prevalence)] {
            self.set_rate(key, Some(rate));
        }
    }

    pub fn set_names(&mut self, names: &Names) {
        self.set("test", &names.test);
        self.set("condition", &names.condition);
    }

    pub fn set_confidence(&mut self, Confidence { level, is_exact }: Confidence) {
        self.set_switch("ci", "exact", is_exact);
        self.set_switch("level", level.name(), level != Level::default());
    }

    /// Leaves the key out while it has its usual value.
    pub fn set_number(&mut self, key: &str, number: f64, usual: f64) {
        self.set_switch(key, &number.to_string(), number != usual);
    }

    /// Sets a key that is either `word` or absent.
    pub fn set_switch(&mut self, key: &str, word: &str, is_on: bool) {
        self.set(key, if is_on { word } else { "" });
    }
}

/// The fragment with its `#`. It has no character that HTML would need escaped but `&`.
impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let mut text =
            format!("#/{}", form_urlencoded::byte_serialize(self.path.as_bytes()).collect::<String>());
        if !self.pairs.is_empty() {
            text = format!("{text}?{}", query.extend_pairs(&self.pairs).finish());
        }
        // These are legal in a fragment, and keep lists readable.
        for (code, mark) in [("%2C", ","), ("%3A", ":"), ("%3B", ";"), ("%2F", "/")] {
            text = text.replace(code, mark);
        }
        out.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_links_as_they_get_pasted() {
        for text in [
            "#/explore?sens=80&spec=99",
            "https://example.org/site/?from=mail#/Explore/?SENS=80&amp;spec=99 ",
            "explore?sens=80&&spec=99&",
        ] {
            assert_eq!(Link::parse(text).to_string(), "#/explore?sens=80&spec=99");
        }
    }

    #[test]
    fn a_host_sets_the_inputs_and_the_embed_keeps_its_look() {
        let embed = Link::parse("#/explore?prev=9&embed=1&show=roc");
        for (text, expected) in [
            ("#/explore?sens=80", "#/explore?sens=80&embed=1&show=roc"),
            ("sens=80", "#/explore?sens=80&embed=1&show=roc"),
            ("?sens=80&show=tree", "#/explore?sens=80&embed=1&show=tree"),
            ("#/study?tp=3", "#/study?tp=3&embed=1"),
        ] {
            assert_eq!(embed.redirected(text).to_string(), expected);
        }
    }

    #[test]
    fn any_text_survives_a_round_trip_and_is_safe_in_html() {
        let pieces =
            ["a", " ", "&", "=", "#", "?", "%", "%2C", "+", "\"", "'", "<", ">", ",", "é", "漢", "amp;"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let name: String = (0..random.u8(1..8)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let mut link = Link::to("explore");
            link.set("test", &name);
            assert_eq!(Link::parse(&link.to_string()).get("test"), Some(name.as_str()));
            assert!(!link.to_string().contains(['"', '\'', '<', '>', ' ']));
        }
    }
}
