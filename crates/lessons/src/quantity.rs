use metrics::{Metric, Unit};
use std::fmt;
use words::read::{advice, answer};
use words::{print, t};

/// A result, with the name that says how to print it and how to read a guess at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub slug: String,
    pub value: f64,
    is_headline: bool,
}

impl Quantity {
    pub fn new(slug: &str, value: f64) -> Self {
        Self { slug: slug.into(), value, is_headline: false }
    }

    /// For a percentage that stands beside a page's headline, which has fewer digits than a table.
    pub fn as_headline(self) -> Self {
        Self { is_headline: true, ..self }
    }

    /// The same result with another value.
    pub fn with(&self, value: f64) -> Self {
        Self { value, ..self.clone() }
    }

    /// A guess at it, which keeps its decimal even beside a headline.
    pub fn print_guess(&self, guess: f64) -> String {
        Self::new(&self.slug, guess).to_string()
    }

    /// The slug without what marks a limit, another prevalence or an average.
    pub(crate) fn stem(&self) -> &str {
        let slug = ["_low", "_high", "_at"].iter().fold(&*self.slug, |slug, end| slug.trim_end_matches(end));
        ["macro_", "micro_", "weighted_"].iter().fold(slug, |slug, start| slug.trim_start_matches(start))
    }

    /// There is none for a count of people.
    pub fn unit(&self) -> Option<Unit> {
        match self.stem() {
            "posttest"
            | "any_false_alarm"
            | "any_false_alarm_if_never_diseased"
            | "reported"
            | "yield"
            | "true_prevalence"
            | "sensitivity_difference"
            | "specificity_difference" => Some(Unit::Percent),
            "auc" | "average_precision" | "f_beta" => Some(Unit::Score),
            "nne" | "lr" | "p_value" => Some(Unit::Ratio),
            _ if self.is_amount() => Some(Unit::Ratio),
            slug => Metric::from_slug(slug).map(|metric| metric.definition().unit),
        }
    }

    /// Neither a share nor whole people. It is read and marked as a ratio is.
    fn is_amount(&self) -> bool {
        matches!(
            self.stem(),
            "alerts" | "false_alerts" | "misses" | "found" | "false_alarms" | "still_missed" | "threshold"
        )
    }

    fn is_difference(&self) -> bool {
        self.stem().ends_with("_difference")
    }

    pub fn can_be_negative(&self) -> bool {
        matches!(self.stem(), "mcc" | "kappa" | "youden_j" | "threshold") || self.is_difference()
    }

    /// Each value that some text could mean, the plainest first.
    pub(crate) fn readings(&self, text: &str) -> Result<Vec<f64>, String> {
        match self.unit() {
            Some(Unit::Percent) => {
                let size = text.trim().strip_prefix(['-', '−']).filter(|_| self.can_be_negative());
                let sizes = answer::percentage(size.unwrap_or(text)).map_err(advice)?;
                Ok(sizes.into_iter().map(|it| if size.is_some() { -it } else { it }).collect())
            }
            Some(Unit::Score) => {
                let least = if self.can_be_negative() { -1.0 } else { 0.0 };
                // Papers print an F1 of 0.41 as 41, too.
                let is_percentage = |score: f64| score >= 2.0 && !text.contains(['%', '/']);
                answer::quotient(text)
                    .map(|score| if is_percentage(score) { score / 100.0 } else { score })
                    .filter(|score| (least..=1.0).contains(score))
                    .map(|score| vec![score])
                    .ok_or_else(|| advice(numbers::Refusal::NotBetween(least, 1.0)))
            }
            Some(Unit::Ratio) => {
                let least = if self.can_be_negative() { -1e12 } else { 0.0 };
                let ratio = answer::quotient(text).filter(|ratio| (least..=1e12).contains(ratio));
                ratio.map(|ratio| vec![ratio]).ok_or_else(|| t!("quiz-not-a-ratio"))
            }
            None => answer::people(text).map(|people| vec![people as f64]).map_err(advice),
        }
    }

    /// Whether a value makes a claim that no rounding may make: never, always, or no change in the odds.
    pub(crate) fn is_absolute(&self, value: f64) -> bool {
        value == 0.0 || (value == 1.0 && self.unit().is_some())
    }

    /// The value rounded to each number of decimals that a learner might give, the roughest first.
    pub(crate) fn roundings(&self) -> impl Iterator<Item = f64> {
        let roughest = match self.unit() {
            Some(Unit::Percent) => 2,
            Some(Unit::Score) => 1,
            Some(Unit::Ratio) | None => 0,
        };
        // A half rounds up, though the float may be a hair below it.
        let rounded = |scale: f64| (self.value * scale * (1.0 + 1e-12)).round() / scale;
        let roundings = (roughest..12).map(move |places| rounded(10_f64.powi(places)));
        roundings.filter(|&rounding| rounding == self.value || !self.is_absolute(rounding))
    }

    /// Those that make every nearer guess right too. One digit of a ratio can be a third out, so it does not.
    pub(crate) fn close_roundings(&self) -> impl Iterator<Item = f64> {
        let is_ratio = self.unit() == Some(Unit::Ratio);
        self.roundings().filter(move |rounding| !is_ratio || (rounding - self.value).abs() <= self.leeway())
    }

    /// How far the roughest of those is from the value.
    pub(crate) fn rounding_error(&self) -> f64 {
        self.close_roundings().next().map_or(0.0, |rounding| (rounding - self.value).abs())
    }

    pub(crate) fn rounds_to(&self, guess: f64) -> bool {
        self.roundings().any(|rounding| (rounding - guess).abs() <= 1e-12 * guess.abs())
    }

    /// What rounding along the way can add up to. Near 0% or 100% a point is a lot.
    pub(crate) fn leeway(&self) -> f64 {
        match self.unit() {
            Some(Unit::Percent) => (0.15 * self.value.abs().min((1.0 - self.value).abs())).min(0.01),
            Some(Unit::Score) => 0.015,
            _ if self.stem() == "threshold" => 0.01 * self.value.abs(),
            None if !self.slug.starts_with("n_") => 0.005 * self.value,
            _ => 0.06 * self.value.abs().min(1e12),
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self.unit() {
            Some(Unit::Percent) if self.is_difference() => {
                t!("result-points", points = print::to_resolve(100.0 * self.value, 1.0))
            }
            _ if self.is_amount() => print::number(self.value),
            Some(Unit::Percent) if self.is_headline => print::headline_percent(self.value),
            Some(unit) => print::in_unit(unit, self.value),
            None => print::count(self.value.round() as u64),
        })
    }
}
