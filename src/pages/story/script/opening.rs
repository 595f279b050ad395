//! The steps before the answer.

use super::{Script, Story, counted};
use metrics::{Cell, Group, Probability};
use words::{print, t, text};

/// Up to this rate, false alarms sound rare.
const SELDOM: f64 = 0.15;

pub fn question(story: &Story) -> Script {
    let (rates, names) = (story.rates(), &story.explore.names);
    let given = text!(
        "story-given",
        sensitivity = print::rate(rates.sensitivity),
        specificity = print::rate(rates.specificity),
        prevalence = print::rate(rates.prevalence),
        condition = names.condition(),
    );
    let (title, question) = match story.has_positives() {
        true => (t!("story-guess-title", result = names.result(true)), text!("story-question")),
        false => (t!("story-no-guess-title", result = names.result(true)), text!("story-no-question")),
    };
    Script { title, paragraphs: vec![given, question] }
}

pub fn crowd(story: &Story) -> Script {
    let (cohort, prevalence, condition) =
        (story.cohort(), story.rates().prevalence, story.explore.names.condition());
    let ((ill, ill_count), (well, well_count)) =
        (counted(&cohort, Group::DISEASED), counted(&cohort, Group::HEALTHY));
    let paragraphs = match prevalence {
        Probability::ZERO => vec![text!("story-crowd-nobody", condition = condition)],
        Probability::ONE => vec![text!("story-crowd-everybody", condition = condition)],
        _ => vec![
            text!(
                "story-crowd",
                prevalence = print::rate(prevalence),
                condition = condition,
                are_few = prevalence < Probability::HALF,
                ill = ill,
                ill_count = ill_count,
                well = well,
                well_count = well_count,
            ),
            text!("story-crowd-unknown"),
        ],
    };
    Script { title: t!("story-crowd-title", count = cohort.size()), paragraphs }
}

pub fn testing(story: &Story) -> Script {
    let (cohort, rates) = (story.cohort(), story.rates());
    let [(ill, _), (well, _), (found, found_count), (alarms, alarm_count)] =
        [Group::DISEASED, Group::HEALTHY, Cell::TruePositive.into(), Cell::FalsePositive.into()]
            .map(|group| counted(&cohort, group));
    let cases = match rates.prevalence {
        Probability::ZERO => text!("story-found-no-cases"),
        _ => text!(
            "story-found",
            ill = ill,
            condition = story.explore.names.condition(),
            rate = print::rate(rates.sensitivity),
            found = found,
            count = found_count,
        ),
    };
    let wrong = rates.specificity.complement();
    let is_surprising = wrong.get() <= SELDOM
        && cohort.people(Cell::FalsePositive) > cohort.people(Cell::TruePositive).max(1);
    let others = match rates.prevalence {
        Probability::ONE => text!("story-alarms-no-others"),
        _ if is_surprising => {
            text!("story-alarms-many", well = well, rate = print::rate(wrong), alarms = alarms)
        }
        _ => text!(
            "story-alarms",
            well = well,
            rate = print::rate(wrong),
            alarms = alarms,
            count = alarm_count
        ),
    };
    Script { title: t!("story-tested-title"), paragraphs: vec![cases, others] }
}
