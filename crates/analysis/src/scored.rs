//! Everything that follows from one reading of a file, and the threshold in force.

use crate::summary::{as_in_file, summarise};
use crate::{Outcome, Refusal, Settings, Summary, Thresholds, readers, rows};
use import::reading::{Dataset, Marker, Note};
use metrics::Group;
use metrics::scores::{Cut, Sample, Sweep};
use numbers::english::print;

const MOST_TIES: usize = 8;

pub struct Scored {
    pub data: Dataset,
    pub sample: Sample,
    pub sweep: Sweep,
    /// Where there are tuning rows, every rule chooses on them.
    tuning: Option<Sweep>,
    pub summary: Summary,
}

/// Where a group is empty, whether it is those with the disease.
fn lacking(sweep: &Sweep) -> Option<bool> {
    let Cut { tp, fp, .. } = sweep.everybody();
    (tp == 0 || fp == 0).then_some(fp > 0)
}

/// The score of a positive result, for a test that has two.
pub fn positive_result(marker: &Marker, sweep: &Sweep) -> f64 {
    sweep.cuts().first().filter(|_| !marker.is_yes_or_no).map_or(1.0, |cut| cut.threshold)
}

impl Scored {
    /// # Errors
    /// The outcome, where it is not a curve of scores.
    pub fn new(mut data: Dataset) -> Result<Self, Box<Outcome>> {
        if let Some(names) = data.classes.clone() {
            let matrix = rows::matrix(&data, names.len());
            return Err(Outcome::Classes {
                rows_used: rows::rows_used(&data, matrix.iter().flatten().sum()),
                names,
                matrix,
            }
            .into());
        }
        let sample = rows::sample(&data, true);
        let (sweep, marker) = (sample.sweep(), &data.markers[0]);
        let used = sample.counts_at(0.0).people(Group::EVERYONE);
        // A test with two results is a point, and has no curve.
        if used > 0 && (marker.is_yes_or_no || sweep.cuts().len() == 2) {
            let positive = positive_result(marker, &sweep);
            let named = marker.stand_ins.iter().find(|(score, _)| *score == positive * marker.sign());
            let name = named.map_or(print::observed(positive * marker.sign()), |(_, name)| name.clone());
            data.notes.extend((!marker.is_yes_or_no).then(|| Note::PositiveResults(vec![name])));
            return Err(Outcome::TwoByTwo {
                rows_used: rows::rows_used(&data, used),
                counts: sample.counts_at(positive),
                two_tests: readers::two_tests(&data).map(Box::new),
            }
            .into());
        }
        if let Some(lacks_positives) = lacking(&sweep) {
            let labels = data.table.column(&data.truth).map(|truth| truth.label_names()).unwrap_or_default();
            let refusal = Refusal::OneGroup { lacks_positives, test_rows: data.test_rows.clone(), labels };
            return Err(Outcome::Refused(refusal).into());
        }
        let tuning = data.tuning_rows.as_ref().map(|_| rows::sample(&data, false).sweep());
        if let Some(lacks_positives) = tuning.as_ref().and_then(lacking) {
            return Err(Outcome::Refused(Refusal::OneTuningGroup { lacks_positives }).into());
        }
        let summary = summarise(&sample, &sweep, &data, rows::rows_used(&data, used));
        Ok(Self { data, sample, sweep, tuning, summary })
    }

    /// The score that splits the rows as a threshold does. No number reaches what was ranked beyond every score.
    pub fn in_effect(&self, threshold: f64) -> f64 {
        let marker = &self.data.markers[0];
        let (threshold, [above, below]) =
            (threshold * marker.sign(), marker.ranked_ends.map(|end| end.map(|end| end * marker.sign())));
        let (top, bottom) = if marker.is_lower { (below, above) } else { (above, below) };
        match threshold {
            _ if threshold.is_infinite() => f64::INFINITY,
            _ if Some(threshold) == bottom => threshold,
            _ => threshold.min(top.unwrap_or(threshold)).max(bottom.map_or(threshold, f64::next_up)),
        }
    }

    pub fn cut_at(&self, threshold: f64) -> Cut {
        let [tp, fp, ..] = self.sample.counts_at(self.in_effect(threshold)).0.0;
        Cut { threshold, tp: tp as u32, fp: fp as u32 }
    }

    pub fn thresholds(&self, by_hand: Option<f64>, settings: &Settings) -> Thresholds {
        let (chooser, is_lower) = (self.tuning.as_ref().unwrap_or(&self.sweep), self.summary.is_lower);
        let optima = settings.rules.map(|rule| {
            let best = chooser.best(rule, settings.prevalence);
            let cuts: Vec<Cut> = best
                .iter()
                .take(MOST_TIES)
                .map(|&cut| self.cut_at(as_in_file(cut, is_lower).threshold))
                .collect();
            (cuts, best.len() as u64)
        });
        let chosen =
            by_hand.map(|threshold| self.cut_at(threshold)).or(optima[settings.active].0.first().copied());
        Thresholds {
            chosen: chosen.unwrap_or(as_in_file(Cut::NOBODY, is_lower)),
            is_nobody_cheaper: settings
                .rules
                .iter()
                .any(|&rule| chooser.is_nobody_cheaper(rule, settings.prevalence)),
            optima,
        }
    }
}
