//! The rules for choosing a threshold, as a link holds them.

use super::link::{Link, Reader};
use metrics::{Metric, Probability, Rule};
use words::{metric, print, t};

const USUAL_TARGET: Probability = Probability::percent(95.0);
const USUAL_COST: f64 = 10.0;

/// The five ways to choose a threshold, and which is in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// A place in [`Self::all`].
    pub active: Option<usize>,
    pub target: Probability,
    /// A miss, in false alarms.
    pub cost: f64,
}

impl Rules {
    /// Each rule's name in links and page hooks, in the order of [`Self::all`].
    pub const KEYS: [&str; 5] = ["youden", "sens", "spec", "cost", "f1"];
    pub const COST_RANGE: (f64, f64) = (0.001, 100_000.0);

    pub fn read(reader: &mut Reader) -> Self {
        Self {
            active: reader.setting("rule", &Self::KEYS),
            target: reader.rate("target").unwrap_or(USUAL_TARGET),
            cost: reader.number("cost", Self::COST_RANGE).unwrap_or(USUAL_COST),
        }
    }

    pub fn write(self, link: &mut Link) {
        link.set("rule", self.key());
        link.set_rate("target", Some(self.target).filter(|&target| target != USUAL_TARGET));
        link.set_number("cost", self.cost, USUAL_COST);
    }

    pub fn all(self) -> [Rule; 5] {
        let Self { target, cost, .. } = self;
        [Rule::Youden, Rule::Sensitivity(target), Rule::Specificity(target), Rule::Cost(cost), Rule::F1]
    }

    pub fn rule(self) -> Option<Rule> {
        self.all().get(self.active?).copied()
    }

    /// Empty while the threshold is set by hand.
    pub fn key(self) -> &'static str {
        self.active.and_then(|active| Self::KEYS.get(active).copied()).unwrap_or_default()
    }

    /// A rule's name, whatever its setting.
    pub fn name(rule: Rule) -> String {
        match rule {
            Rule::Youden => metric::name(Metric::YoudenJ),
            Rule::Sensitivity(_) => t!("tradeoff-rule-sensitivity"),
            Rule::Specificity(_) => t!("tradeoff-rule-specificity"),
            Rule::Cost(_) => t!("tradeoff-rule-cost"),
            Rule::F1 => t!("tradeoff-rule-f1"),
        }
    }

    /// A rule's name with its setting.
    pub fn in_words(self, place: usize) -> String {
        let Some(&rule) = self.all().get(place) else { return String::new() };
        match rule {
            Rule::Sensitivity(target) => t!("tradeoff-sensitivity-of", target = print::rate(target)),
            Rule::Specificity(target) => t!("tradeoff-specificity-of", target = print::rate(target)),
            Rule::Cost(miss) => t!("tradeoff-cost-of", cost = print::number(miss), is_one = miss == 1.0),
            Rule::Youden | Rule::F1 => Self::name(rule),
        }
    }
}
