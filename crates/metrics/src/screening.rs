//! The same people screened round after round. docs/methods.md lists what is assumed.

use crate::{Metric, Outcome, Probability, Rates, Table};

/// A screening programme whose rounds are independent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Programme {
    /// The test and the prevalence at the first round.
    pub first: Rates,
    /// The specificity from the second round on.
    pub later_specificity: Probability,
    /// The share of those still free of the disease who get it between two rounds.
    pub incidence: Probability,
}

/// One round, for each person who started. After it everyone is in one of `found_so_far`, `missed`,
/// `alarmed_and_healthy` and `never_alarmed_and_healthy`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Those who attend. People whose disease was found have left.
    pub screened: f64,
    /// The cases found in this round.
    pub found: f64,
    /// The cases missed in this round, who come back.
    pub missed: f64,
    /// The false alarms in this round.
    pub false_alarms: f64,
    /// The PPV in this round.
    pub ppv: Outcome,
    /// The cases found up to this round.
    pub found_so_far: f64,
    /// The false alarms up to this round. One person can have several.
    pub false_alarms_so_far: f64,
    /// Those who have had a false alarm, whatever happened to them later.
    pub any_false_alarm: f64,
    /// The chance of a false alarm so far, for someone who never has the disease.
    pub any_false_alarm_if_never_diseased: f64,
    /// Those free of the disease who have had a false alarm.
    pub alarmed_and_healthy: f64,
    /// Those free of the disease who have had none.
    pub never_alarmed_and_healthy: f64,
}

impl Programme {
    /// The most rounds offered.
    pub const MOST_ROUNDS: usize = 30;

    /// Every round from the first, without end.
    pub fn rounds(self) -> impl Iterator<Item = Round> {
        std::iter::successors(Some(self.round_after(None)), move |last| Some(self.round_after(Some(last))))
    }

    /// The round with this number, from 1.
    pub fn round(self, number: usize) -> Round {
        (1..number).fold(self.round_after(None), |last, _| self.round_after(Some(&last)))
    }

    fn round_after(self, last: Option<&Round>) -> Round {
        let so_far = |read: fn(&Round) -> f64| last.map_or(0.0, read);
        let (at_risk, onset, specificity) = match last {
            None => (1.0, self.first.prevalence, self.first.specificity),
            Some(last) => (
                last.alarmed_and_healthy + last.never_alarmed_and_healthy,
                self.incidence,
                self.later_specificity,
            ),
        };
        let diseased = so_far(|last| last.missed) + at_risk * onset.get();
        let healthy = at_risk * onset.complement().get();
        let cells = Rates { specificity, ..self.first }.split(diseased, healthy);
        let [found, false_alarms, missed, _] = cells.0;
        let alarmed_before = so_far(|last| last.any_false_alarm_if_never_diseased);
        let first_alarm = (1.0 - alarmed_before) * specificity.complement().get();
        // Rounding must not turn a chance into a certainty.
        let is_certain = alarmed_before == 1.0 || specificity == Probability::ZERO;
        let most = if is_certain { 1.0 } else { 1.0_f64.next_down() };
        let alarmed = (alarmed_before + first_alarm).min(most);
        Round {
            screened: diseased + healthy,
            found,
            missed,
            false_alarms,
            ppv: Metric::Ppv.of(Table { people: cells, test: cells }),
            found_so_far: so_far(|last| last.found_so_far) + found,
            false_alarms_so_far: so_far(|last| last.false_alarms_so_far) + false_alarms,
            any_false_alarm: (so_far(|last| last.any_false_alarm) + healthy * first_alarm).min(most),
            any_false_alarm_if_never_diseased: alarmed,
            alarmed_and_healthy: healthy * alarmed,
            never_alarmed_and_healthy: healthy * (1.0 - alarmed),
        }
    }
}
