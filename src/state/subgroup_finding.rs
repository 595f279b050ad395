//! Whether subgroups differ by more than chance, and which of them the test serves worst.

use metrics::homogeneity::{Homogeneity, Test};
use metrics::{Confidence, Counts, Metric};
use words::estimates::{p_in_words, rate_of_people};
use words::{Hook, Text, Tone, print, t, text};

/// What the subgroups show of sensitivity, and then of specificity. The test may be a simulation, so keep
/// it in a memo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SubgroupFinding(pub Vec<RateFinding>);

/// What the subgroups show of one rate.
#[derive(Clone, Debug, PartialEq)]
pub struct RateFinding {
    pub metric: Metric,
    /// The rate's name, as it reads inside a sentence.
    name: String,
    confidence: Confidence,
    /// There is none unless two subgroups have people whom the rate is about.
    test: Option<(f64, Test)>,
    /// Every subgroup with the lowest rate. It is empty unless they differ by more than chance.
    pub weakest: Vec<(String, Counts)>,
    /// The first with the highest rate, likewise.
    pub strongest: Option<(String, Counts)>,
}

impl SubgroupFinding {
    /// `groups` leaves out their sum. `name` is a rate's name inside a sentence, as from `metric::short_name`.
    pub fn of(groups: &[(String, Counts)], confidence: Confidence, name: impl Fn(Metric) -> String) -> Self {
        let tables: Vec<Counts> = groups.iter().map(|&(_, counts)| counts).collect();
        let finding = |metric| {
            let test = Homogeneity::of(&tables, metric);
            let compared =
                if test.is_some_and(|test| test.is_clear(confidence.level)) { groups } else { &[] };
            // Equal fractions of whole numbers divide to the same float, so ties are exact.
            let rate = |(_, counts): &(String, Counts)| metric.of(*counts).ok();
            let [weakest, strongest]: [Vec<_>; 2] = [f64::min, f64::max].map(|pick| {
                let end = compared.iter().filter_map(rate).reduce(pick);
                compared.iter().filter(|group| rate(group) == end).cloned().collect()
            });
            let strongest = strongest.into_iter().next();
            let test = test.map(|found| (found.p_value, found.test));
            RateFinding { metric, name: name(metric), confidence, test, weakest, strongest }
        };
        let rates = [Metric::Sensitivity, Metric::Specificity];
        Self(rates.into_iter().filter(|_| !groups.is_empty()).map(finding).collect())
    }

    pub fn differs(&self) -> bool {
        self.differing().next().is_some()
    }

    pub fn differing(&self) -> impl Iterator<Item = &RateFinding> {
        self.0.iter().filter(|rate| !rate.weakest.is_empty())
    }

    /// The weakest subgroups with their counts and intervals, and then that chance does not explain them.
    /// It is empty where there is no clear difference.
    pub fn lead(&self) -> Text {
        let caution = self.differs().then(|| text!("subgroups-differ-clearly"));
        Text::sentences([self.weakest()].into_iter().chain(caution))
    }

    /// The first part of [`Self::lead`], for a paragraph that goes on to [`Self::tests`].
    pub fn weakest(&self) -> Text {
        Text::sentences(self.differing().map(RateFinding::weakest_in_words))
    }

    /// A sentence for each rate, with its test and its `p_value` hook.
    pub fn tests(&self) -> Text {
        Text::sentences(self.0.iter().map(RateFinding::test_in_words))
    }
}

impl RateFinding {
    fn weakest_in_words(&self) -> Text {
        let group = |(name, counts): &(String, Counts)| {
            let rate = rate_of_people(self.metric, *counts, self.confidence).unwrap_or_default();
            text!("subgroups-weakest-group", name = print::quoted(name), rate = rate)
        };
        let groups = self.weakest.iter().map(group);
        let groups = groups.reduce(|most, last| text!("list-and", most = most, last = last));
        text!("subgroups-weakest", measure = &self.name, groups = groups.unwrap_or_default())
    }

    fn test_in_words(&self) -> Text {
        let hook = Hook::new("p_value", self.test.map(|(p, _)| p)).of_class(self.metric.definition().slug);
        let Some((p, test)) = self.test else {
            let none = Text::result(hook, t!("subgroups-no-p"));
            return text!("subgroups-untested", measure = &self.name, none = none);
        };
        let test = match test {
            Test::ChiSquare => "chi-square",
            Test::Fisher => "fisher",
            Test::Simulated => "simulated",
        };
        let (test, p) = (t!("subgroups-test", test = test), Text::result(hook, p_in_words(p)));
        if self.weakest.is_empty() {
            text!("subgroups-no-clear-difference", measure = &self.name, test = test, p = p)
        } else {
            let verdict = Text::toned(Tone::Strong, &self.name);
            text!("subgroups-clear-difference", measure = verdict, test = test, p = p)
        }
    }
}

#[test]
fn the_lead_names_every_weakest_group_and_only_when_chance_is_unlikely() {
    let finding = |found: &[(u64, u64)]| {
        let group = |(name, &(found, missed))| (String::from(name), Counts::new(found, 5, missed, 95));
        let groups: Vec<_> = ('A'..).zip(found).map(group).collect();
        SubgroupFinding::of(&groups, Confidence::default(), words::metric::short_name)
    };
    let lead = finding(&[(95, 5), (40, 60), (20, 30), (0, 0)]).lead().to_string();
    assert!(lead.starts_with(
        "The lowest sensitivity was in “B”, at 40.0% (40 of 100; 95% CI 30.9% to 49.8%) and in “C”"
    ));
    assert!(!lead.contains("specificity") && !lead.contains("“D”"), "{lead}");
    // clinical.json, two-large: their intervals are apart, and chi-square gives 0.000079.
    assert!(finding(&[(180, 20), (150, 50)]).tests().to_string().contains("(chi-square test, p < 0.001)"));
    let close = finding(&[(45, 5), (42, 8)]);
    assert!(
        close.lead().is_empty() && close.tests().to_string().contains("no clear difference in sensitivity")
    );
    assert!(finding(&[(45, 5), (0, 0)]).tests().to_string().contains("could not be compared in sensitivity"));
}
