//! The sum behind a step's answer, for a quiz's feedback and an answer key.

use crate::fill::{cells, quantity, rates};
use crate::{Answer, Input, Quantity, Screens, Step};
use metrics::{Cell, Counts, Group, Metric, Probability, Table};
use words::{Hook, Text, metric, odds, print, t};

impl Step {
    /// Its lines. There are none unless it asks for a metric of its 2×2 table, or the chance after one result.
    pub fn working(&self, screens: &dyn Screens) -> Vec<String> {
        let lines = || {
            let Answer::Result(name) = self.answer()? else { return None };
            let results = screens.results(&self.link)?;
            let answer = quantity(&results, name)?;
            match name.as_str() {
                "posttest" => of_chance(&answer, &Input::of_screen(&self.link, screens)),
                _ => of_metric(Metric::from_slug(name)?, &answer, &results),
            }
        };
        lines().unwrap_or_default()
    }
}

fn of_metric(metric: Metric, answer: &Quantity, results: &[Hook]) -> Option<Vec<String>> {
    let people = cells(results)?;
    // A cohort's whole people may not give the answer, where its rates do.
    let unrounded = rates(results).map(|rates| Table::expected(rates, people.sum(Group::EVERYONE)));
    let gives_answer = |table: &Table| {
        metric.of(*table).is_ok_and(|value| answer.with(value).to_string() == answer.to_string())
    };
    let table = [Counts(people).into()].into_iter().chain(unrounded).find(gives_answer)?;
    let [tp, fp, fn_, tn] = Cell::ALL.map(|cell| print::amount(table.people(cell)));
    let (name, formula, sum) =
        (metric::short_name(metric), metric::formula(metric), metric::working(metric, &table)?);
    Some(vec![
        t!("working-cells", people = people.sum(Group::EVERYONE), tp = tp, fp = fp, missed = fn_, tn = tn),
        t!("working-metric", name = name, formula = formula, sum = sum, answer = answer.to_string()),
    ])
}

fn of_chance(answer: &Quantity, inputs: &[Input]) -> Option<Vec<String>> {
    let before = Probability::percent(inputs.iter().find(|input| input.name == "prev")?.value);
    let odds = [before, Probability::nearest(answer.value)].map(Probability::odds);
    let ratio = odds[1] / odds[0];
    let percent = |chance: f64| answer.with(chance).to_string();
    (ratio.is_finite() && odds[0].is_finite() && !inputs.iter().any(Input::is_of_later_test)).then(|| {
        odds::working(before, &[(None, ratio)], &odds, &percent).iter().map(Text::to_string).collect()
    })
}
