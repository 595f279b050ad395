//! The words of each step, chosen by the numbers.

mod opening;
mod results;
#[cfg(test)]
mod tests;

use super::Story;
use charts::StoryStep;
use metrics::{Cohort, Group, Probability};
use words::examples::Example;
use words::{Text, people, print, sentences, t, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub title: String,
    pub paragraphs: Vec<Text>,
}

pub fn of(story: &Story) -> Script {
    let mut script = match story.step {
        StoryStep::Guess => opening::question(story),
        StoryStep::Crowd => opening::crowd(story),
        StoryStep::Tested => opening::testing(story),
        StoryStep::Positives => results::positives(story),
        StoryStep::Prevalence => results::elsewhere(story),
        StoryStep::Negatives => results::negatives(story),
    };
    script.paragraphs.retain(|paragraph| !paragraph.is_empty());
    script
}

/// The names of the rates that the step has just shown.
pub fn terms(story: &Story) -> Text {
    let rates = story.rates();
    match story.step {
        StoryStep::Crowd => text!("story-term-prevalence", prevalence = print::rate(rates.prevalence)),
        _ => text!(
            "story-term-accuracy",
            sensitivity = print::rate(rates.sensitivity),
            specificity = print::rate(rates.specificity),
        ),
    }
}

/// The label of the button that leads on.
pub fn onward(story: &Story) -> String {
    match story.step {
        StoryStep::Guess => t!("story-to-crowd"),
        StoryStep::Crowd => t!("story-to-tested"),
        StoryStep::Tested => t!("story-to-positives"),
        StoryStep::Positives => {
            t!("story-to-prevalence", is_rare = story.rates().prevalence < Probability::HALF)
        }
        StoryStep::Prevalence => t!("story-to-negatives"),
        StoryStep::Negatives => t!("story-to-explore"),
    }
}

/// What a mark in the picture of the cohort stands for, unless it is exactly one person.
pub fn scale(story: &Story) -> String {
    match story.picture(None, None).per_mark() {
        1 if story.cohort().has_rounding() => t!("story-rounded"),
        1 => String::new(),
        per_mark => t!("story-per-mark", count = per_mark),
    }
}

/// The step's small print, and the source of an example.
pub fn footnote(story: &Story) -> String {
    let (asked_for, source) = (story.explore.cohort_size, story.explore.source);
    let note = match story.step {
        // The setting is the source's only while the prevalence is.
        StoryStep::Guess => source.filter(|example| example.rates == story.rates()).map(Example::provenance),
        StoryStep::Crowd if story.cohort().size() > asked_for => {
            Some(t!("story-enlarged", count = asked_for))
        }
        StoryStep::Prevalence => Some(t!("story-held-fixed")),
        _ => None,
    };
    let study = source.and_then(|example| example.study.as_ref());
    sentences(note.into_iter().chain(study.map(|study| t!("story-source", citation = study.citation))))
}

/// A group as a sentence gives it, and the number that the words around it agree with.
fn counted(cohort: &Cohort, group: impl Into<Group>) -> (String, u64) {
    let group = group.into();
    (people::in_words(cohort, group), people::for_plural(cohort, group))
}
