//! The steps that say what a result means.

use super::{Script, Story, counted};
use crate::pages::story::inputs::{half, is_faithful};
use metrics::{Cell, Cohort, Group, Metric, Outcome, Probability};
use words::{Text, predictive, print, t, text};

/// Two shares that differ by less than this part of their size differ only by float noise.
const NOISE: f64 = 1e-12;

/// How many of the results are right, as the selector of a title. It agrees with the printed percentage.
fn verdict(right: Outcome) -> &'static str {
    match right {
        Err(_) => "nobody",
        Ok(0.0) => "none",
        Ok(1.0) => "all",
        Ok(share) if (share - 0.5).abs() < NOISE => "half",
        Ok(share) if print::headline_percent(share) == half() => "about-half",
        Ok(share) if share < 0.5 => "few",
        Ok(_) => "most",
    }
}

/// How a result changes the chance of disease. It is left unsaid where rounding would hide or reverse it.
fn change(story: &Story, is_positive: bool) -> Text {
    let metric = if is_positive { Metric::Ppv } else { Metric::FalseOmissionRate };
    let (before, Ok(after)) = (story.rates().prevalence, metric.of(story.rates())) else {
        return Text::default();
    };
    let printed = print::headline_percent(after);
    let way = match after - before.get() {
        rise if rise.abs() <= NOISE * after => "same",
        _ if printed == print::headline_percent(before.get())
            || printed != print::percent_beside(after, &[before]) =>
        {
            return Text::default();
        }
        rise if rise > 0.0 => "up",
        _ => "down",
    };
    text!("story-change", is_positive = is_positive, way = way, before = print::rate(before), after = printed)
}

pub fn positives(story: &Story) -> Script {
    let (cohort, rates, names) = (story.cohort(), story.rates(), &story.explore.names);
    let ((all, _), (found, count)) =
        (counted(&cohort, Group::POSITIVE), counted(&cohort, Cell::TruePositive));
    let answer = match story.has_positives() {
        false => text!("story-no-positives"),
        true if is_faithful(&cohort) && cohort.people(Group::POSITIVE) > 1 => {
            text!("story-positives", all = all, found = found, count = count, condition = names.condition())
        }
        true => {
            let answer = predictive::answer(Metric::Ppv, rates, cohort.size(), names);
            Text::sentences([answer, text!("story-term-ppv")])
        }
    };
    let title = t!("story-positives-title", verdict = verdict(Metric::Ppv.of(rates)));
    Script { title, paragraphs: vec![answer, change(story, true)] }
}

pub fn elsewhere(story: &Story) -> Script {
    let rates = story.rates();
    let kind = match (rates.sensitivity, rates.specificity) {
        (Probability::ZERO, Probability::ONE) => "never-positive",
        (Probability::ZERO, _) => "never-right",
        (_, Probability::ONE) => "never-wrong",
        _ => "usual",
    };
    let (there, prevalence) = (rates.at(story.tried()), print::rate(story.tried()));
    let cohort = Cohort::new(there, story.cohort().size());
    let [(found, found_count), (alarms, alarm_count)] =
        [Cell::TruePositive, Cell::FalsePositive].map(|cell| counted(&cohort, cell));
    let reading = match Metric::Ppv.of(there) {
        Err(_) => text!("story-there-nobody", prevalence = prevalence),
        Ok(_) => {
            let ppv = predictive::headline(Metric::Ppv, there);
            text!(
                "story-there",
                prevalence = prevalence,
                size = cohort.size(),
                found = found,
                found_count = found_count,
                alarms = alarms,
                alarm_count = alarm_count,
                ppv = if there == rates { ppv } else { ppv.of_class("second") },
            )
        }
    };
    Script {
        title: t!("story-prevalence-title", kind = kind),
        paragraphs: vec![text!("story-prevalence-lead", kind = kind), reading],
    }
}

pub fn negatives(story: &Story) -> Script {
    let (rates, npv) = (story.rates(), Metric::Npv.of(story.rates()));
    let back = match story.tried() == rates.prevalence {
        true => Text::default(),
        false => text!("story-back-to", prevalence = print::rate(rates.prevalence)),
    };
    let answer = predictive::answer(Metric::Npv, rates, story.cohort().size(), &story.explore.names);
    let sentences = match npv {
        Ok(_) => [back, answer, text!("story-term-npv", npv = predictive::headline(Metric::Npv, rates))],
        Err(_) => [back, text!("story-no-negatives"), answer],
    };
    Script {
        title: t!("story-negatives-title", verdict = verdict(npv)),
        paragraphs: vec![Text::sentences(sentences), change(story, false)],
    }
}
