//! What the counts show about one difference.

use charts::Ink;
use metrics::paired::{Difference, PairedTests, Pairs};
use metrics::{Level, Metric};
use words::estimates::{Reported, in_points, p_in_words};
use words::{Hook, Text, t, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Clear,
    /// The interval rules out chance and the test does not, or the other way round.
    Borderline,
    Unclear,
    /// Nobody is in the group.
    Missing,
}

impl Verdict {
    /// Selects a message's variant.
    pub fn slug(self) -> &'static str {
        ["clear", "borderline", "unclear", "missing"][self as usize]
    }
}

/// The difference in sensitivity or in specificity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub is_sensitivity: bool,
    pub pairs: Pairs,
    pub difference: Difference,
    pub level: Level,
}

impl Finding {
    pub fn of(tests: PairedTests, is_sensitivity: bool, level: Level) -> Self {
        let (pairs, difference) = if is_sensitivity {
            (tests.diseased, tests.sensitivity(level))
        } else {
            (tests.healthy, tests.specificity(level))
        };
        Self { is_sensitivity, pairs, difference, level }
    }

    pub fn metric(&self) -> Metric {
        if self.is_sensitivity { Metric::Sensitivity } else { Metric::Specificity }
    }

    pub fn ink(&self) -> Ink {
        if self.is_sensitivity { Ink::DISEASE } else { Ink::HEALTHY }
    }

    /// Which side of zero the interval is on.
    fn side(&self) -> &'static str {
        match self.difference.estimate.interval {
            Some(limits) if limits.low > 0.0 => "higher",
            Some(limits) if limits.high < 0.0 => "lower",
            _ => "either",
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.difference.p_value {
            None => Verdict::Missing,
            Some(_) if self.difference.is_clear => Verdict::Clear,
            Some(p) if self.level.is_significant(p) || self.side() != "either" => Verdict::Borderline,
            Some(_) => Verdict::Unclear,
        }
    }

    /// The name of the test with the higher rate.
    pub fn leader<'a>(&self, [first, second]: &'a [String; 2]) -> &'a String {
        if self.difference.estimate.value.is_ok_and(|value| value < 0.0) { second } else { first }
    }

    /// The difference and its limits in percentage points, without their signs.
    pub fn sizes(&self) -> [String; 3] {
        in_points(self.difference.estimate).map(|number| number.trim_start_matches(['+', '−']).into())
    }

    /// What the interval allows of the first test, as in "from 3.1 points lower to 5.2 higher".
    pub fn allowed(&self) -> Text {
        let [_, low, high] = self.sizes();
        text!("compare-allowed", side = self.side(), low = low, high = high)
    }

    pub fn reported(&self) -> Reported {
        Reported::new(format!("{}_difference", self.metric().definition().slug), self.difference.estimate)
    }

    /// The difference and its limits in percentage points, as results.
    pub fn cells(&self) -> [Text; 3] {
        let mut printed = in_points(self.difference.estimate).into_iter();
        self.reported().hooks().map(|hook| Text::result(hook, printed.next().unwrap_or_default()))
    }

    pub fn p_hook(&self) -> Hook {
        Hook::new("p_value", self.difference.p_value).of_class(self.metric().definition().slug)
    }

    pub fn p_value(&self) -> Text {
        let printed = self.difference.p_value.map_or_else(|| t!("not-defined"), p_in_words);
        Text::result(self.p_hook(), printed)
    }

    /// What needs saying besides the numbers, if anything.
    pub fn remark(&self) -> String {
        let is_sensitivity = self.is_sensitivity;
        match self.verdict() {
            Verdict::Missing => t!("compare-missing", is_sensitivity = is_sensitivity),
            Verdict::Borderline => {
                t!(
                    "compare-borderline",
                    is_sensitivity = is_sensitivity,
                    spans_zero = self.side() == "either"
                )
            }
            _ if self.pairs.discordant() == 0 => t!("compare-agreed", is_sensitivity = is_sensitivity),
            _ => String::new(),
        }
    }
}
