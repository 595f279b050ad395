//! What Explore says about its numbers.

use super::Explore;
use crate::content::predictive::{answer, headline};
use crate::content::{Text, Tone};
use metrics::{Cell, Group, Metric, Rates, Table};
use numbers::english::print;

pub const STEPS: usize = 5;

pub fn summary(inputs: &Explore) -> String {
    let sentence = |metric: Metric| {
        let answer = answer(metric, inputs.rates, inputs.cohort_size, &inputs.names);
        format!("{} {}. {answer}", metric.definition().short_name, headline(metric, inputs.rates))
    };
    format!("{} {}", sentence(Metric::Ppv), sentence(Metric::Npv))
}

/// The worked example. Its sums use unrounded numbers, so that they come out as printed.
pub fn steps(inputs: &Explore, percent: fn(f64) -> String) -> [Text; STEPS] {
    let (rates, cohort, condition) = (inputs.rates, inputs.cohort(), inputs.names.condition());
    let amount = |group: Group| print::amount(cohort.expected(group));
    let split = |opening: String, whole: Group, rate, part: Group, outcomes: [&str; 2]| {
        let rest = whole.without(part);
        let tone = |group: Group| if Group::DISEASED.includes(group) { Tone::Disease } else { Tone::Healthy };
        Text::new(format!("{opening} {} × {} = ", print::rate(rate), amount(whole)))
            .with(tone(part), format!("{} {}", amount(part), outcomes[0]))
            .plain(". The other ")
            .with(tone(rest), format!("{} {}", amount(rest), outcomes[1]))
            .plain(".")
    };
    let conclusion = |metric: Metric, result: &str| {
        let (definition, table) = (metric.definition(), Table::expected(rates, inputs.cohort_size));
        let opening = Text::new(format!(
            "In all, {} test {result}. {} = ",
            amount(definition.fraction.denominator),
            definition.short_name
        ));
        let sum = opening.plain(format!("{} = ", metric.working(&table).unwrap_or_default()));
        sum.strong(metric.of(rates).map_or("none".into(), percent)).plain(".")
    };
    let people = print::count(inputs.cohort_size);
    [
        split(
            format!("Test {people} people. Prevalence:"),
            Group::EVERYONE,
            rates.prevalence,
            Group::DISEASED,
            [&format!("have {condition}"), "do not"],
        ),
        split(
            "Test those who have it. Sensitivity:".into(),
            Group::DISEASED,
            rates.sensitivity,
            Cell::TruePositive.into(),
            ["test positive", "are missed"],
        ),
        split(
            "Test those who do not. Specificity:".into(),
            Group::HEALTHY,
            rates.specificity,
            Cell::TrueNegative.into(),
            ["test negative", "are false alarms"],
        ),
        conclusion(Metric::Ppv, "positive"),
        conclusion(Metric::Npv, "negative"),
    ]
}

/// What ignoring the test would score.
pub fn best_guess(rates: Rates) -> String {
    Table::from(rates).best_guess().map_or(String::new(), |(accuracy, is_positive)| {
        let result = if is_positive { "positive" } else { "negative" };
        format!("Calling everyone {result} would score {}.", print::percent(accuracy))
    })
}

/// Says which group is too rare to draw, if any is.
pub fn too_rare(inputs: &Explore) -> Option<String> {
    let cohort = inputs.cohort();
    let who = if cohort.expected(Group::DISEASED) < 1.0 && cohort.is_rounded(Group::DISEASED) {
        "has it".into()
    } else {
        let lost = Cell::ALL.into_iter().find(|&cell| cohort.rounds_to_nobody(cell))?;
        format!("is {}{}", if lost == Cell::FalsePositive { "a " } else { "" }, lost.fate(1))
    };
    Some(format!("Among these {}, fewer than one {who} on average.", print::count(inputs.cohort_size)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(metric: Metric, keys: &str) -> String {
        let inputs = Explore::from_keys(keys);
        answer(metric, inputs.rates, inputs.cohort_size, &inputs.names).to_string()
    }

    #[test]
    fn answers_are_in_people() {
        assert_eq!(
            said(Metric::Ppv, ""),
            "Of 670 people who test positive, 180 have the disease and 490 do not."
        );
        assert_eq!(
            said(Metric::Npv, ""),
            "Of 9,330 people who test negative, 9,310 are clear and 20 are missed."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=100&spec=100&prev=1&n=100&test=a+scan&condition=gout"),
            "Of 1 person who tests positive on a scan, 1 has gout and 0 do not."
        );
    }

    #[test]
    fn answers_admit_to_rounding_and_to_empty_groups() {
        assert_eq!(
            said(Metric::Ppv, "sens=90&spec=99&prev=0.02&n=1000"),
            "Of about 10 people who test positive, fewer than 1 has the disease and about 10 do not."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=90&spec=100&prev=0.001"),
            "Fewer than 1 in 10,000 people test positive. Of those who do, 100% have the disease."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=79&spec=94&prev=0.5&n=100"),
            "About 7 in 100 people test positive. Of those who do, 6.2% have the disease."
        );
        assert_eq!(said(Metric::Ppv, "sens=0&spec=100"), "Nobody tests positive, so there is no PPV.");
    }

    #[test]
    fn the_steps_can_be_followed_by_hand() {
        let steps: Vec<String> =
            steps(&Explore::default(), print::headline_percent).iter().map(Text::to_string).collect();
        assert_eq!(
            steps[0],
            "Test 10,000 people. Prevalence: 2% × 10,000 = 200 have the disease. The other 9,800 do not."
        );
        assert_eq!(steps[3], "In all, 670 test positive. PPV = 180 ÷ (180 + 490) = 27%.");
    }
}
