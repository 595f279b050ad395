use metrics::{Metric, Unit};
use std::fmt;
use words::{print, read};

/// A result, with the name that says how to print it and how to read a guess at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub slug: String,
    pub value: f64,
}

impl Quantity {
    pub fn new(slug: &str, value: f64) -> Self {
        Self { slug: slug.into(), value }
    }

    /// The same result with another value.
    pub fn with(&self, value: f64) -> Self {
        Self::new(&self.slug, value)
    }

    /// There is none for a count of people.
    pub fn unit(&self) -> Option<Unit> {
        let slug =
            ["_low", "_high", "_at"].iter().fold(self.slug.as_str(), |slug, end| slug.trim_end_matches(end));
        match slug.trim_start_matches("macro_").trim_start_matches("micro_") {
            "auc" => Some(Unit::Score),
            "posttest" => Some(Unit::Percent),
            slug => Metric::from_slug(slug).map(|metric| metric.definition().unit),
        }
    }

    /// # Errors
    /// A message for the learner.
    pub fn read_guess(&self, text: &str) -> Result<f64, String> {
        match self.unit() {
            Some(Unit::Percent) => {
                let rate = read::rate(text)?.get();
                // A bare 0.27 may be a fraction. The learner gets the benefit of the doubt.
                let as_fraction = read::as_fraction(text).map(|fraction| fraction.get());
                Ok(as_fraction
                    .filter(|fraction| (fraction - self.value).abs() < (rate - self.value).abs())
                    .unwrap_or(rate))
            }
            Some(Unit::Score) => read::number_between(text, -1.0, 1.0),
            Some(Unit::Ratio) => read::number_between(text, 0.0, 1e9),
            None => read::count(text).map(|count| count as f64),
        }
    }

    /// How far a guess may be from the value and still be right. Near 0% or 100% a point is a lot.
    pub(crate) fn tolerance(&self) -> f64 {
        match self.unit() {
            Some(Unit::Percent) => (0.3 * self.value.min(1.0 - self.value)).clamp(0.0005, 0.01),
            Some(Unit::Score) => 0.015,
            _ => 0.06 * self.value.min(1e12),
        }
    }

    pub(crate) fn is_near(&self, guess: f64, tolerances: f64) -> bool {
        (guess - self.value).abs() <= self.tolerance() * tolerances * (1.0 + 1e-9)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self.unit() {
            Some(unit) => print::in_unit(unit, self.value),
            None => print::count(self.value.round() as u64),
        })
    }
}
