//! The sum behind a step's answer, for a quiz's feedback and an answer key.

use crate::fill::{cells, quantity, rates};
use crate::{Answer, Input, Quantity, Screens, Step};
use metrics::{Cell, Counts, Group, Metric, Probability, Rates, Table};
use words::{Hook, Text, metric, odds, print, t};

impl Step {
    /// Its lines. There are none unless it asks for a metric of its 2×2 table, or the chance after one result.
    pub fn working(&self, screens: &dyn Screens) -> Vec<String> {
        let lines = || {
            let Answer::Result(name) = self.answer()? else { return None };
            let results = screens.results(&self.link)?;
            let answer = quantity(&results, name)?;
            let inputs = Input::of_screen(&self.link, screens);
            match name.as_str() {
                "posttest" => of_chance(&answer, &inputs),
                _ => of_metric(Metric::from_slug(name)?, &answer, &results, &inputs),
            }
        };
        lines().unwrap_or_default()
    }
}

fn rate(inputs: &[Input], name: &str) -> Option<Probability> {
    inputs.iter().find(|input| input.name == name).map(|input| Probability::percent(input.value))
}

fn as_sum(metric: Metric, table: &Table, answer: String) -> Option<String> {
    let (name, formula, sum) =
        (metric::short_name(metric), metric::formula(metric), metric::working(metric, table)?);
    Some(t!("working-metric", name = name, formula = formula, sum = sum, answer = answer))
}

fn of_metric(metric: Metric, answer: &Quantity, results: &[Hook], inputs: &[Input]) -> Option<Vec<String>> {
    let (counts, rates) = (cells(results)?, rates(results));
    let people = counts.sum(Group::EVERYONE);
    // A cohort's whole people may not give the answer, where its rates do.
    let unrounded = rates.map(|rates| Table::expected(rates, people));
    let gives_answer = |table: &Table| {
        metric.of(*table).is_ok_and(|value| answer.with(value).to_string() == answer.to_string())
    };
    let table = [Counts(counts).into()].into_iter().chain(unrounded).find(gives_answer)?;
    let from_rates = rates
        .filter(|it| rate(inputs, "prev").is_some_and(|set| print::rate(set) == print::rate(it.prevalence)))
        .map(|rates| {
            t!(
                "working-rates",
                people = people,
                prevalence = print::rate(rates.prevalence),
                diseased = print::amount(table.people(Group::DISEASED)),
                healthy = print::amount(table.people(Group::HEALTHY)),
                sensitivity = print::rate(rates.sensitivity),
                specificity = print::rate(rates.specificity),
            )
        });
    let [tp, fp, fn_, tn] = Cell::ALL.map(|cell| print::amount(table.people(cell)));
    let cells = t!("working-cells", people = people, tp = tp, fp = fp, missed = fn_, tn = tn);
    Some(from_rates.into_iter().chain([cells, as_sum(metric, &table, answer.to_string())?]).collect())
}

fn of_chance(answer: &Quantity, inputs: &[Input]) -> Option<Vec<String>> {
    let before = rate(inputs, "prev").filter(|_| !inputs.iter().any(Input::is_of_later_test))?;
    let odds = [before, Probability::nearest(answer.value)].map(Probability::odds);
    let ratio = Some(odds[1] / odds[0]).filter(|ratio| ratio.is_finite() && odds[0].is_finite())?;
    // Where the test is given by its rates, the ratio that was used tells which result it gave.
    let from_rates = rate(inputs, "sens").zip(rate(inputs, "spec")).and_then(|(sensitivity, specificity)| {
        let table = Table::from(Rates { sensitivity, specificity, prevalence: before });
        let is_used = |metric: &Metric| metric.of(table).is_ok_and(|it| (it - ratio).abs() <= 1e-6 * ratio);
        let used = [Metric::LrPositive, Metric::LrNegative].into_iter().find(is_used)?;
        Some((used == Metric::LrPositive, as_sum(used, &table, print::number(ratio))?))
    });
    let (is_positive, opening) = from_rates.unzip();
    let lines =
        odds::working(before, &[(is_positive, ratio)], &odds, &|chance| answer.with(chance).to_string());
    Some(opening.into_iter().chain(lines.iter().map(Text::to_string)).collect())
}
