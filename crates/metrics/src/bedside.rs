//! Tests applied to one patient, one after another.

use crate::{Metric, Probability, Rates};

/// How good a test is, in the form it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// Sensitivity and specificity.
    Rates([Probability; 2]),
    /// LR+ and LR−.
    Ratios([f64; 2]),
}

impl Accuracy {
    /// The likelihood ratio of a result. There is none for a result that the test never gives.
    pub fn ratio(self, is_positive: bool) -> Option<f64> {
        match self {
            Self::Rates([sensitivity, specificity]) => {
                let metric = if is_positive { Metric::LrPositive } else { Metric::LrNegative };
                metric.of(Rates { sensitivity, specificity, prevalence: Probability::HALF }).ok()
            }
            Self::Ratios(ratios) => Some(ratios[usize::from(!is_positive)]),
        }
    }

    /// Sensitivity and specificity. Two ratios give them only if they lie on opposite sides of 1.
    ///
    /// ```
    /// # use posttest_metrics::bedside::Accuracy;
    /// assert_eq!(Accuracy::Ratios([3.0, 0.5]).rates().map(|[_, specificity]| specificity.get()), Some(0.8));
    /// ```
    pub fn rates(self) -> Option<[Probability; 2]> {
        match self {
            Self::Rates(rates) => Some(rates),
            Self::Ratios([positive, negative]) => ((positive - 1.0) * (negative - 1.0) < 0.0).then(|| {
                let specificity = (positive - 1.0) / (positive - negative);
                [1.0 - negative * specificity, specificity].map(Probability::nearest)
            }),
        }
    }
}

/// The sensitivity and specificity of two tests with independent errors: where both must be
/// positive, and then where either may be.
pub fn combined([first, second]: [[Probability; 2]; 2]) -> [[Probability; 2]; 2] {
    let both = |rate: usize| Probability::nearest(first[rate].get() * second[rate].get());
    let either = |rate: usize| {
        Probability::nearest(first[rate].complement().get() * second[rate].complement().get()).complement()
    };
    [[both(0), either(1)], [either(0), both(1)]]
}

/// What to do at a probability of disease.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Below the test threshold.
    RuleOut,
    /// Between the thresholds.
    Test,
    /// At or above the treat threshold.
    Treat,
}

impl Zone {
    /// The zone of a probability, given the test and treat thresholds. Either may be absent.
    pub fn of(probability: Probability, [test, treat]: [Option<Probability>; 2]) -> Self {
        let reaches = |threshold| probability.reaches(threshold);
        if treat.is_some_and(reaches) {
            Self::Treat
        } else if test.is_none_or(reaches) {
            Self::Test
        } else {
            Self::RuleOut
        }
    }
}
