use crate::state::Inputs;
use crate::state::link::{Link, Reader};
use crate::state::rules::Rules;
use lessons::Wording;
use metrics::{Binormal, Cohort, OperatingPoint, Probability, Rates, normal};
use words::examples::Example;
use words::{Hook, Names, print, sentences, t};

pub const COHORT: u64 = 10_000;
pub const SPREADS: [f64; 13] = [0.25, 0.33, 0.4, 0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0];
pub const TEST_SETS: [f64; 9] = [10.0, 20.0, 30.0, 50.0, 100.0, 200.0, 500.0, 1000.0, 2000.0];
pub const LARGEST_SEED: u64 = 1_000_000_000;
const USUAL_TEST_SET: u64 = 50;
/// A link holds the curve as a point on it, and a rate that is nearer 0% or 100% than this many
/// standard deviations would not read back.
const FARTHEST: f64 = 5.6;
pub const SCORES_READ: (f64, f64) = (-100.0, 100.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Threshold {
    /// A point on the curve, and the prevalence. With no rule or score, it is the chosen point.
    pub rates: Rates,
    /// A threshold set by hand so far out that the point cannot stand for it.
    pub score: Option<f64>,
    pub spread: f64,
    pub rules: Rules,
    pub is_scaled: bool,
    pub test_set: u64,
    pub seed: u64,
    pub names: Names,
}

impl Threshold {
    pub fn has_curve(&self) -> bool {
        !self.rates.sensitivity.is_certain() && !self.rates.specificity.is_certain()
    }

    /// Without a curve the results are withheld, and any model will do.
    pub fn model(&self) -> Binormal {
        Binormal::through(self.rates.sensitivity, self.rates.specificity, self.spread)
            .unwrap_or(Binormal::with_auc(0.5, 1.0))
    }

    pub fn chosen(&self) -> OperatingPoint {
        self.rules
            .rule()
            .map_or_else(|| self.by_hand(), |rule| self.model().best(rule, self.rates.prevalence))
    }

    fn by_hand(&self) -> OperatingPoint {
        match self.score {
            Some(score) => self.model().at(among_scores(self.model(), score)),
            None => OperatingPoint {
                threshold: normal::quantile(self.rates.specificity.get()),
                sensitivity: self.rates.sensitivity.get(),
                fpr: self.rates.specificity.complement().get(),
            },
        }
    }

    pub fn chosen_rates(&self) -> Rates {
        let is_the_point = self.rules.active.is_none() && self.score.is_none();
        if is_the_point { self.rates } else { self.chosen().rates(self.rates.prevalence) }
    }

    pub fn cohort(&self) -> Cohort {
        Cohort::new(self.chosen_rates(), COHORT)
    }

    /// Puts the point on a model's curve, as near to a threshold as a link can hold.
    fn place(&mut self, model: Binormal, threshold: f64) {
        let (threshold, reach) = (among_scores(model, threshold), FARTHEST * model.spread());
        let nearest = threshold.clamp(model.mean() - reach, model.mean() + reach).clamp(-FARTHEST, FARTHEST);
        (self.rates, self.spread) = (model.at(nearest).rates(self.rates.prevalence), model.spread());
        self.score = (nearest != threshold).then_some(threshold);
    }

    pub fn set_threshold(&mut self, threshold: f64) {
        self.place(self.model(), threshold);
        self.rules.active = None;
    }

    /// Turning a rule off leaves the threshold where that rule put it.
    pub fn set_rules(&mut self, rules: Rules) {
        if rules.active.is_none() && self.rules.active.is_some() {
            self.set_threshold(self.chosen().threshold);
        }
        self.rules = rules;
    }

    /// Moves a rate of 0% or 100% just far enough for a curve to pass through it.
    pub fn leave_certainty(&mut self) {
        for rate in [&mut self.rates.sensitivity, &mut self.rates.specificity] {
            if rate.is_certain() {
                *rate = Probability::nearest(rate.get().clamp(0.001, 0.999));
            }
        }
    }

    pub fn reshape(&mut self, auc: f64, spread: f64) {
        self.place(Binormal::with_auc(auc.clamp(0.001, 0.9999), spread), self.by_hand().threshold);
    }
}

/// Keeps a threshold within reach of at least one of the two curves.
fn among_scores(model: Binormal, threshold: f64) -> f64 {
    let reach = FARTHEST * model.spread();
    threshold.clamp((model.mean() - reach).min(-FARTHEST), (model.mean() + reach).max(FARTHEST))
}

/// As in "≥ 1.64".
pub fn in_words(threshold: f64) -> String {
    match threshold {
        f64::INFINITY => t!("tradeoff-nobody"),
        f64::NEG_INFINITY => t!("threshold-everybody"),
        _ => format!("≥ {}", print::to_resolve(threshold, 0.1)),
    }
}

impl Inputs for Threshold {
    const PATH: &str = "threshold";

    fn read(reader: &mut Reader) -> Self {
        Self {
            rates: reader.rates(Example::FIRST.rates),
            score: reader.number("threshold", SCORES_READ),
            spread: reader.number("sd", (SPREADS[0], SPREADS[SPREADS.len() - 1])).unwrap_or(1.0),
            rules: Rules::read(reader),
            is_scaled: reader.choice("heights", &["equal", "scaled"]) == Some(1),
            test_set: reader.count("set", 10, 2000).unwrap_or(USUAL_TEST_SET),
            seed: reader.count("seed", 1, LARGEST_SEED).unwrap_or(1),
            names: reader.names(),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_rates(self.rates);
        link.set("threshold", &self.score.map(|score| score.to_string()).unwrap_or_default());
        link.set_number("sd", self.spread, 1.0);
        self.rules.write(link);
        link.set_switch("heights", "scaled", self.is_scaled);
        link.set_number("set", self.test_set as f64, USUAL_TEST_SET as f64);
        link.set_number("seed", self.seed as f64, 1.0);
        link.set_names(&self.names);
    }

    fn write_defaults(&self, link: &mut Link) {
        link.set_rate("target", Some(self.rules.target));
        for (key, number) in [("cost", self.rules.cost), ("sd", self.spread), ("set", self.test_set as f64)] {
            link.set(key, &number.to_string());
        }
    }

    fn wording(&self) -> Wording {
        // A rule may choose other rates than the link's.
        Wording::of_rates(&self.names, ["{sensitivity}", "{specificity}", "{input.prev}"])
    }

    fn caption(&self) -> String {
        let model = t!(
            "threshold-caption-model",
            auc = print::score(self.model().auc()),
            spread = print::number(self.spread),
            prevalence = print::rate(self.rates.prevalence),
        );
        let threshold = in_words(self.chosen().threshold);
        let positive = match self.rules.active {
            Some(rule) => {
                t!("threshold-caption-by-rule", threshold = threshold, rule = self.rules.in_words(rule))
            }
            None => t!("threshold-caption-by-hand", threshold = threshold),
        };
        sentences([self.names.legend(), model, positive])
    }

    fn results(&self) -> Vec<Hook> {
        let own = [
            Hook::new("auc", Some(self.model().auc())),
            Hook::new("threshold", Some(self.chosen().threshold)),
        ];
        [Hook::all_metrics(self.chosen_rates().into()), own.into(), Hook::cells(self.cohort().cells()).into()]
            .concat()
    }
}

#[test]
fn the_curve_survives_any_drag_through_a_link() {
    let (mut random, mut inputs) =
        (fastrand::Rng::with_seed(1), Threshold::read(&mut Reader::new(&Link::default())));
    for _ in 0..3000 {
        let auc = 0.5 + 0.499 * random.f64();
        inputs.reshape(auc, SPREADS[random.usize(..SPREADS.len())]);
        let ((lowest, highest), share) = (inputs.model().range(), random.f64());
        let threshold = lowest + (highest - lowest) * share;
        inputs.set_threshold(60.0 * random.f64() - 30.0);
        inputs = Threshold::read(&mut Reader::new(&inputs.link()));
        inputs.set_threshold(threshold);
        inputs = Threshold::read(&mut Reader::new(&inputs.link()));
        assert!((inputs.model().auc() - auc).abs() < 1e-6, "{inputs:?}");
        assert!((inputs.chosen().threshold - threshold).abs() < 1e-4, "{threshold} in {inputs:?}");
    }
}
