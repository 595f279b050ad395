use super::examples::{EXAMPLES, Example, USUAL};
use crate::state::Inputs;
use crate::state::link::{Link, Reader};
use metrics::screening::{Programme, Round};
use metrics::{Cohort, Probability, Rates};
use words::{Hook, print, sentences, t};

/// The people who start.
pub const STARTERS: u64 = 1000;
pub const ANY_FALSE_ALARM: &str = "any_false_alarm";
pub const IF_NEVER_DISEASED: &str = "any_false_alarm_if_never_diseased";

#[derive(Clone, Debug, PartialEq)]
pub struct Screening {
    pub programme: Programme,
    /// From 1 to [`Programme::MOST_ROUNDS`].
    pub rounds: usize,
    /// The study whose false-alarm rates these are.
    pub source: Option<&'static Example>,
}

/// The page's results after a round, each for one person who started.
pub struct Results {
    pub found: Hook,
    pub false_alarms: Hook,
    pub still_missed: Hook,
    pub any_false_alarm: Hook,
    pub if_never_diseased: Hook,
}

impl Results {
    pub fn after(round: &Round) -> Self {
        let hook = |slug: &'static str, value| Hook::new(slug, Some(value));
        Self {
            found: hook("found", round.found_so_far),
            false_alarms: hook("false_alarms", round.false_alarms_so_far),
            still_missed: hook("still_missed", round.missed),
            any_false_alarm: hook(ANY_FALSE_ALARM, round.any_false_alarm),
            if_never_diseased: hook(IF_NEVER_DISEASED, round.any_false_alarm_if_never_diseased),
        }
    }
}

impl Screening {
    pub fn last_round(&self) -> Round {
        self.programme.round(self.rounds)
    }

    /// Everyone who started, as whole people. Its false positives have had a false alarm in any round.
    pub fn cohort(&self) -> Cohort {
        let Round {
            found_so_far: found,
            missed,
            alarmed_and_healthy: alarmed,
            never_alarmed_and_healthy: spared,
            ..
        } = self.last_round();
        let share = |part: f64, rest: f64| Probability::from_odds(part / rest).unwrap_or(Probability::ZERO);
        let rates = Rates {
            sensitivity: share(found, missed),
            specificity: share(spared, alarmed),
            prevalence: share(found + missed, alarmed + spared),
        };
        Cohort::new(rates, STARTERS)
    }

    /// The example whose numbers these are, at any round.
    pub fn example(&self) -> Option<&'static Example> {
        self.source.filter(|example| example.programme == self.programme)
    }
}

impl Inputs for Screening {
    const PATH: &str = "screening";

    fn read(reader: &mut Reader) -> Self {
        let named =
            reader.value("example", |id| Example::with_id(id).ok_or_else(|| t!("link-choose-example")));
        let usual = named.unwrap_or(&USUAL);
        let first = reader.rates(usual.programme.first);
        // A link with a test of its own inherits nothing about later rounds from an example that it does not name.
        let is_own = named.is_none() && ["sens", "spec", "prev"].iter().any(|key| reader.has(key));
        let (later_specificity, incidence) = if is_own {
            (first.specificity, Probability::ZERO)
        } else {
            (usual.programme.later_specificity, usual.programme.incidence)
        };
        let programme = Programme {
            first,
            later_specificity: reader.rate("spec2").unwrap_or(later_specificity),
            incidence: reader.rate("incidence").unwrap_or(incidence),
        };
        let rounds = reader.count("rounds", 1, Programme::MOST_ROUNDS as u64);
        Self {
            programme,
            rounds: rounds.map_or(usual.reported.rounds, |rounds| rounds as usize),
            source: named
                .filter(|example| example.has_false_alarms_of(programme))
                .or_else(|| EXAMPLES.iter().find(|example| example.programme == programme)),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_rates(self.programme.first);
        link.set_rate("spec2", Some(self.programme.later_specificity));
        link.set_rate("incidence", Some(self.programme.incidence));
        link.set("rounds", &self.rounds.to_string());
        link.set("example", self.source.map_or("", |example| example.id));
    }

    fn caption(&self) -> String {
        let Programme { first, later_specificity, incidence } = self.programme;
        let rates = t!(
            "screening-caption",
            rounds = self.rounds,
            sensitivity = print::rate(first.sensitivity),
            specificity = print::rate(first.specificity),
            later = print::rate(later_specificity),
            prevalence = print::rate(first.prevalence),
            incidence = print::rate(incidence),
        );
        let source = self.source.map(|example| t!("screening-caption-source", citation = example.citation));
        sentences([rates].into_iter().chain(source))
    }

    fn results(&self) -> Vec<Hook> {
        let Results { found, false_alarms, still_missed, any_false_alarm, if_never_diseased } =
            Results::after(&self.last_round());
        let results = [found, false_alarms, still_missed, any_false_alarm, if_never_diseased];
        let reported = self.source.map(|example| Hook::new("reported", Some(example.reported.chance)));
        results.into_iter().chain(reported).chain(Hook::cells(self.cohort().cells())).collect()
    }
}

#[cfg(test)]
impl Screening {
    pub fn from_keys(keys: &str) -> Self {
        Self::read(&mut Reader::new(&Link::parse(&format!("#/screening?{keys}"))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use metrics::Cell;

    #[test]
    fn a_link_with_its_own_test_inherits_no_later_rounds() {
        let link = Screening::from_keys("sens=90&spec=95&prev=2").link().to_string();
        assert_eq!(link, "#/screening?sens=90&spec=95&prev=2&spec2=95&incidence=0&rounds=10");
    }

    #[test]
    fn a_source_stays_only_with_its_false_alarm_rates() {
        let source = |keys| Screening::from_keys(keys).source.map(|example| example.id);
        assert_eq!(source("rounds=3"), Some("hubbard-annual"));
        assert_eq!(source("example=uk-age-trial&prev=1"), Some("uk-age-trial"));
        assert_eq!(source("example=hubbard-annual&spec2=91"), None);
    }

    #[test]
    fn whole_people_add_up_and_stay_within_one_of_the_model() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let [sens, spec, prev, spec2, incidence] = [(); 5]
                .map(|()| [0.0, 100.0, 0.01, f64::from(random.u16(..1000)) / 10.0][random.usize(..6).min(3)]);
            let rounds = random.usize(1..=Programme::MOST_ROUNDS);
            let keys = format!(
                "sens={sens}&spec={spec}&prev={prev}&spec2={spec2}&incidence={incidence}&rounds={rounds}"
            );
            let screening = Screening::from_keys(&keys);
            let (cohort, last) = (screening.cohort(), screening.last_round());
            let shares =
                [last.found_so_far, last.alarmed_and_healthy, last.missed, last.never_alarmed_and_healthy];
            assert_eq!(cohort.size(), 1000);
            for (cell, share) in Cell::ALL.into_iter().zip(shares) {
                assert!((cohort.people(cell) as f64 - 1000.0 * share).abs() < 1.0, "{keys}");
            }
        }
    }
}
