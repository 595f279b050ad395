//! The words of each step, chosen by the numbers.

mod opening;
mod results;
#[cfg(test)]
mod tests;

use super::Story;
use charts::StoryStep;
use metrics::{Cohort, Group, Probability};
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

/// The small print under the picture.
pub fn footnote(story: &Story) -> String {
    let (cohort, per_mark) = (story.cohort(), story.picture(None, None).per_mark());
    let shows_cohort = !matches!(story.pictured_step(), StoryStep::Guess | StoryStep::Prevalence);
    let study = story.explore.source.and_then(|example| example.study.as_ref());
    let said = |holds: bool, words: String| if holds { words } else { String::new() };
    sentences([
        said(story.step == StoryStep::Prevalence, t!("spectrum-effect")),
        said(
            story.step == StoryStep::Crowd && cohort.size() != story.explore.cohort_size,
            t!("story-enlarged", count = story.explore.cohort_size),
        ),
        said(shows_cohort && per_mark > 1, t!("story-per-mark", count = per_mark)),
        said(shows_cohort && per_mark == 1 && cohort.has_rounding(), t!("story-rounded")),
        said(story.step == StoryStep::Guess, setting(story).unwrap_or_default()),
        study.map(|study| t!("story-source", citation = study.citation)).unwrap_or_default(),
    ])
}

/// Where a published example's patients came from, while the prevalence is still theirs.
fn setting(story: &Story) -> Option<String> {
    story.explore.source.filter(|example| example.rates == story.rates()).map(|example| example.provenance())
}

/// A group as a sentence gives it, and the number that the words around it agree with.
fn counted(cohort: &Cohort, group: impl Into<Group>) -> (String, u64) {
    let group = group.into();
    (people::in_words(cohort, group), people::for_plural(cohort, group))
}
