//! Fills a lesson's text in with numbers from the pages that it links to.

use super::format::{Lesson, Step};
use super::quiz::{Expected, Figure, Quiz};
use crate::content::{Hook, Text, Tone};
use crate::link::Link;
use crate::pages::Page;
use metrics::{Cell, Cells, Group, Metric};
use std::sync::LazyLock;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/lessons"))).unwrap_or_default()
});

const TOTALS: [(&str, Group); 5] = [
    ("people", Group::EVERYONE),
    ("diseased", Group::DISEASED),
    ("healthy", Group::HEALTHY),
    ("positive", Group::POSITIVE),
    ("negative", Group::NEGATIVE),
];

impl Step {
    /// The pages that must have loaded before the text can be filled in.
    pub fn pages(&self) -> impl Iterator<Item = Page> {
        [&self.link]
            .into_iter()
            .chain(self.also.values())
            .filter_map(|link| Page::at(&Link::parse(link).path))
    }

    /// The results that a name such as `clinic.ppv` is among, and the rest of that name.
    fn source<'a>(&self, name: &'a str) -> Option<(Vec<Hook>, &'a str)> {
        let (link, name) = name
            .split_once('.')
            .map_or(Some((&self.link, name)), |(screen, name)| Some((self.also.get(screen)?, name)))?;
        Some((results(&Link::parse(link))?, name))
    }

    /// Each `{name}` becomes its number, and each `[[term]]` opens the glossary.
    ///
    /// # Errors
    /// The first name that no page gives.
    pub fn fill(&self, text: &str) -> Result<Text, String> {
        let mut filled = String::new();
        for piece in text.split('{') {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            let number = match name.strip_prefix("link.") {
                _ if name.is_empty() => Some(String::new()),
                Some(key) => Link::parse(&self.link).get(key).map(String::from),
                None => self
                    .source(name)
                    .and_then(|(results, name)| figure(&results, name))
                    .map(|figure| figure.to_string()),
            };
            filled = filled + &number.ok_or(name)? + rest;
        }
        Ok(with_terms(&filled))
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

    /// # Errors
    /// As for [`Self::fill`].
    pub fn quiz(&self) -> Result<Quiz, String> {
        let expected = match (self.answer.as_deref(), self.right) {
            (Some("tree"), None) => {
                Expected::Tree(self.source("").and_then(|(results, _)| cells(&results)).ok_or("tree")?)
            }
            (Some(name), None) => {
                let (results, slug) = self.source(name).ok_or(name)?;
                Expected::Number {
                    answer: figure(&results, slug).ok_or(name)?,
                    others: self.within_reach(name, results),
                }
            }
            (None, Some(right)) if (1..=self.choices.len()).contains(&right) => {
                Expected::Choice { options: self.choices.clone(), right: right - 1 }
            }
            _ => return Err("answer or right".into()),
        };
        Ok(Quiz { scene: self.fill(&self.scene)?, ask: self.fill(&self.ask)?.to_string(), expected })
    }
}

pub fn results(link: &Link) -> Option<Vec<Hook>> {
    Some(Page::at(&link.path)?.inputs(link).results())
}

fn cells(results: &[Hook]) -> Option<Cells<u64>> {
    let [tp, fp, fn_, tn] =
        Cell::ALL.map(|cell| Hook::find(results, cell.slug(), None).map(|people| people as u64));
    Some(Cells([tp?, fp?, fn_?, tn?]))
}

/// From a name such as `ppv`, `fn+fp`, `diseased` or `sensitivity@North`.
pub fn figure(results: &[Hook], name: &str) -> Option<Figure> {
    let (slugs, class) = name.split_once('@').map_or((name, None), |(slugs, class)| (slugs, Some(class)));
    let value = |slug: &str| match TOTALS.into_iter().find(|&(total, _)| total == slug) {
        Some((_, group)) => Some(cells(results)?.sum(group) as f64),
        None => Hook::find(results, slug, class),
    };
    Some(Figure {
        slug: slugs.split('+').next()?.into(),
        value: slugs.split('+').map(value).sum::<Option<f64>>()?,
    })
}

pub fn with_terms(text: &str) -> Text {
    text.split("[[").fold(Text::default(), |text, piece| match piece.split_once("]]") {
        Some((term, rest)) => text.with(Tone::Term, term.to_owned()).plain(rest.to_owned()),
        None => text.plain(piece.to_owned()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::learn::glossary;

    #[test]
    fn every_step_of_every_lesson_has_good_links_known_terms_and_no_typed_number() {
        assert!(LESSONS.len() >= 11);
        for (lesson, step) in
            LESSONS.iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
        {
            step.pages().for_each(|page| futures_lite::future::block_on(page.load()).unwrap());
            for link in [&step.link].into_iter().chain(step.also.values()).map(|link| Link::parse(link)) {
                assert_eq!(Page::at(&link.path).unwrap().inspect(&link).1, [], "{}", lesson.id);
            }
            step.quiz().unwrap();
            for text in [&step.scene, &step.ask, &step.explain]
                .into_iter()
                .chain(&step.choices)
                .chain(&lesson.remember)
            {
                let typed: String = text
                    .split('{')
                    .map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest))
                    .collect();
                assert!(
                    !typed
                        .replace("2×2", "")
                        .replace("F1", "")
                        .contains(|letter: char| letter.is_ascii_digit()),
                    "{text}"
                );
                let filled = step.fill(text).unwrap();
                println!("{filled}");
                for term in filled.0.iter().filter(|phrase| phrase.tone == Tone::Term) {
                    assert!(
                        glossary::search(&term.words)
                            .first()
                            .is_some_and(|found| glossary::is_named(found, &term.words)),
                        "{}",
                        term.words
                    );
                }
            }
        }
    }

    #[test]
    fn no_printed_rate_passes_for_an_answer_and_a_nearer_guess_never_gets_a_worse_mark() {
        use crate::pages::learn::quiz::Guess;
        for step in LESSONS.iter().flat_map(|lesson| &lesson.steps) {
            step.pages().for_each(|page| futures_lite::future::block_on(page.load()).unwrap());
            let quiz = step.quiz().unwrap();
            let Expected::Number { answer, .. } = &quiz.expected else { continue };
            let mark = |guess: f64| {
                ["Right.", "Close.", "Not"].iter().position(|mark| {
                    quiz.expected.feedback(&Guess::Number(guess)).to_string().starts_with(mark)
                })
            };
            let mut guesses: Vec<f64> = (0..=1000).map(|tenths| f64::from(tenths) / 1000.0).collect();
            guesses.sort_by(|a, b| (a - answer.value).abs().total_cmp(&(b - answer.value).abs()));
            assert!(guesses.iter().map(|&guess| mark(guess)).is_sorted(), "{}", step.ask);
            for printed in quiz
                .scene
                .to_string()
                .split(' ')
                .filter_map(|word| word.split_once('%')?.0.parse::<f64>().ok())
            {
                // Calling everyone negative scores exactly the prevalence when that is 50%.
                let is_that_case = printed == 50.0 && answer.slug.ends_with("accuracy");
                assert!(is_that_case || mark(printed / 100.0) != Some(0), "{printed} in {}", step.scene);
            }
        }
    }

    #[test]
    fn the_worked_example_is_filled_in() {
        let step = &LESSONS.iter().find(|lesson| lesson.id == "positive").unwrap().steps[0];
        assert_eq!(
            step.fill("{tp} of {positive} is {ppv} at {link.prev}").unwrap().to_string(),
            "180 of 670 is 26.9% at 2"
        );
        assert_eq!(step.fill("{nothing}"), Err("nothing".into()));
    }
}
