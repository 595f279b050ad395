use crate::{OperatingPoint, Probability, Rule, normal};

/// A model of a test's scores: N(0, 1) without the disease and N(mean, spread²) with it.
/// A score at or above the threshold is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binormal {
    mean: f64,
    spread: f64,
}

impl Binormal {
    /// The model whose ROC curve passes through one point. `spread` is the standard deviation with
    /// the disease over that without it. No model reaches a rate of exactly 0% or 100%.
    ///
    /// # Formula
    /// mean = Φ⁻¹(specificity) + spread × Φ⁻¹(sensitivity)
    ///
    /// ```
    /// # use posttest_metrics::{Binormal, Probability};
    /// let [sensitivity, specificity] = [90.0, 95.0].map(Probability::percent);
    /// let auc = Binormal::through(sensitivity, specificity, 1.0).map(|model| model.auc());
    /// assert!(auc.is_some_and(|auc| (auc - 0.98074).abs() < 1e-5));
    /// assert_eq!(Binormal::through(Probability::ONE, specificity, 1.0), None);
    /// ```
    pub fn through(sensitivity: Probability, specificity: Probability, spread: f64) -> Option<Self> {
        let mean = normal::quantile(specificity.get()) + spread * normal::quantile(sensitivity.get());
        (mean.is_finite() && spread > 0.0).then_some(Self { mean, spread })
    }

    /// The model with an area under its curve, which must be between 0 and 1.
    pub fn with_auc(auc: f64, spread: f64) -> Self {
        Self { mean: normal::quantile(auc) * (1.0 + spread * spread).sqrt(), spread }
    }

    /// The standard deviation with the disease.
    pub fn spread(&self) -> f64 {
        self.spread
    }

    /// What the test does at a threshold.
    pub fn at(&self, threshold: f64) -> OperatingPoint {
        OperatingPoint { threshold, sensitivity: self.sensitivity(threshold), fpr: normal::cdf(-threshold) }
    }

    /// The densities of a score with and without the disease, in the same arbitrary unit.
    pub fn densities(&self, score: f64) -> [f64; 2] {
        [(self.mean, self.spread), (0.0, 1.0)]
            .map(|(mean, spread)| (-0.5 * ((score - mean) / spread).powi(2)).exp() / spread)
    }

    /// The best of all thresholds by a rule, which may be to call nobody or everybody positive.
    pub fn best(&self, rule: Rule, prevalence: Probability) -> OperatingPoint {
        match rule {
            Rule::Sensitivity(target) => self.at(self.mean - self.spread * normal::quantile(target.get())),
            Rule::Specificity(target) => self.at(normal::quantile(target.get())),
            // F1's slope depends on the point, so each round touches the curve with the last one's.
            _ => (0..if rule == Rule::F1 { 40 } else { 1 })
                .fold(self.at(self.mean), |point, _| self.touched_by(rule.slope(point, prevalence))),
        }
    }

    /// The point with the highest sensitivity − slope × FPR. Inside the curve, the likelihood ratio
    /// equals the slope there, which is a quadratic in the threshold.
    fn touched_by(&self, slope: f64) -> OperatingPoint {
        let (mean, variance) = (self.mean, self.spread * self.spread);
        let (square, constant) = (variance - 1.0, -mean * mean - 2.0 * variance * (slope * self.spread).ln());
        let stable = -(mean + (mean * mean - square * constant).sqrt().copysign(mean));
        let gain = |point: &OperatingPoint| {
            point.sensitivity - if point.fpr > 0.0 { slope * point.fpr } else { 0.0 }
        };
        // A threshold beyond every score that anyone has is one of the two infinite ones.
        let is_among_scores =
            |threshold: &f64| threshold.abs() < 9.0 || ((threshold - mean) / self.spread).abs() < 9.0;
        let inside = [stable / square, constant / stable].into_iter().filter(is_among_scores);
        let candidates =
            [f64::NEG_INFINITY, f64::INFINITY].into_iter().chain(inside).map(|threshold| self.at(threshold));
        candidates.max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap_or(self.at(f64::INFINITY))
    }

    /// The lowest and highest scores worth drawing. Beyond them the ROC curve is within 0.05% of a corner.
    pub fn range(&self) -> (f64, f64) {
        const REACH: f64 = 3.3;
        ((-REACH).min(self.mean - REACH * self.spread), REACH.max(self.mean + REACH * self.spread))
    }

    /// Evenly spaced thresholds over the range, strictest first, between the two infinite ones.
    pub fn points(&self, steps: u32) -> Vec<OperatingPoint> {
        let (lowest, highest) = self.range();
        let inner = (0..=steps).map(|step| highest - (highest - lowest) * f64::from(step) / f64::from(steps));
        [f64::INFINITY]
            .into_iter()
            .chain(inner)
            .chain([f64::NEG_INFINITY])
            .map(|threshold| self.at(threshold))
            .collect()
    }

    /// The mean score with the disease.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The area under the ROC curve, Φ(mean / √(1 + spread²)). It is never exactly 1.
    pub fn auc(&self) -> f64 {
        normal::cdf(self.mean / (1.0 + self.spread * self.spread).sqrt()).min(1.0_f64.next_down())
    }

    /// The sensitivity at a threshold.
    pub fn sensitivity(&self, threshold: f64) -> f64 {
        normal::cdf((self.mean - threshold) / self.spread)
    }

    /// The specificity at a threshold.
    pub fn specificity(&self, threshold: f64) -> f64 {
        normal::cdf(threshold)
    }

    /// The ROC curve from (0, 0) to (1, 1), as (false positive rate, sensitivity).
    pub fn curve(&self) -> Vec<(f64, f64)> {
        self.points(48).into_iter().map(OperatingPoint::in_roc_space).collect()
    }
}
