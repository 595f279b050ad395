//! What a result would mean at the reader's own prevalence.

use super::Review;
use super::review::{RATES, span};
use metrics::paper::Rounding;
use metrics::{Estimate, Interval, Level, Metric, Probability, Rates};
use std::convert::identity;
use words::estimates::{Reported, method_name};
use words::{Text, print, sentences, t};

/// The chance of the disease after one result.
pub enum Chance {
    /// From the one table that fits.
    Counted(Reported),
    /// The least and the most that the printed digits allow.
    Between([f64; 2]),
}

impl Chance {
    pub fn value(&self) -> Text {
        match *self {
            Self::Counted(ref reported) => {
                let [value, ..] = reported.cells();
                value
            }
            Self::Between(ends) if is_one_figure(ends) => {
                Text::new(t!("paper-about", value = print::headline_percent(ends[0])))
            }
            Self::Between(ends) => {
                Text::new(span(print::ends_alike(ends, print::headline_percent), identity))
            }
        }
    }

    pub fn limits(&self) -> Option<Text> {
        let Self::Counted(reported) = self else { return None };
        reported.estimate.interval.map(|_| reported.range())
    }
}

fn is_one_figure([least, most]: [f64; 2]) -> bool {
    print::headline_percent(least) == print::headline_percent(most)
}

/// The reader's prevalence, and the chances after a positive and a negative result.
///
/// # Errors
/// What is lacking, as the messages' key for it.
pub fn chances(review: &Review) -> Result<(Probability, [Chance; 2]), &'static str> {
    let (paper, table) = (&review.paper, review.only_table().filter(|table| table.rates().is_some()));
    if review.has_conflict() {
        return Err("consistency");
    } else if paper.is_agreement() {
        return Err("reference");
    } else if table.is_none() && paper.rates(Probability::HALF).is_none() {
        return Err("rates");
    }
    let prevalence = paper.prevalence.ok_or("prevalence")?;
    let [positive, negative] = match table {
        Some(table) => {
            let [ppv, npv] =
                [Metric::Ppv, Metric::Npv].map(|it| table.predictive_value(it, prevalence, Level::default()));
            [("ppv_at", ppv), ("for_at", complement(npv))].map(|(slug, estimate)| {
                estimate.value.is_ok().then(|| Chance::Counted(Reported::new(slug, estimate)))
            })
        }
        None => [Metric::Ppv, Metric::FalseOmissionRate].map(|metric| between(review, metric, prevalence)),
    };
    positive.zip(negative).map(|chances| (prevalence, chances.into())).ok_or("results")
}

fn complement(Estimate { value, interval, unit }: Estimate) -> Estimate {
    let interval = interval.map(|it| Interval { low: 1.0 - it.high, high: 1.0 - it.low, ..it });
    Estimate::new(value.map(|value| 1.0 - value), interval, unit)
}

fn between(review: &Review, metric: Metric, prevalence: Probability) -> Option<Chance> {
    let [sensitivity, specificity] = RATES.map(|rate| possible(review, rate).map(Probability::nearest));
    let [worse, better] = [0, 1].map(|end| {
        metric.of(Rates { sensitivity: sensitivity[end], specificity: specificity[end], prevalence }).ok()
    });
    let (worse, better) = worse.zip(better)?;
    Some(Chance::Between([worse.min(better), worse.max(better)]))
}

/// The least and the most that a printed sensitivity or specificity may stand for.
fn possible(review: &Review, metric: Metric) -> [f64; 2] {
    let (paper, fits, fraction) = (&review.paper, review.whole_fits(), metric.definition().fraction);
    let rounding = fits.map_or(Rounding::Nearest, |fits| fits.rounding);
    let printed = paper.figure(metric).map_or([0.0, 1.0], |figure| rounding.range(figure));
    let group = paper.groups()[usize::from(metric == Metric::Specificity)].filter(|&people| people > 0);
    fits.zip(group).map_or(printed, |(fits, people)| {
        [fits.least, fits.most].map(|counts| counts.people(fraction.numerator) as f64 / people as f64)
    })
}

/// The appraisal's part on the PPV.
pub fn ppv_in_words(review: &Review) -> String {
    let (prevalence, chance) = match chances(review) {
        Ok((prevalence, [positive, _])) => (print::rate(prevalence), positive),
        Err(lack) => return t!("paper-ppv-unknown", lack = lack),
    };
    let ppv = chance.value();
    let said = match chance {
        Chance::Counted(reported) if let Some(interval) = reported.estimate.interval => t!(
            "paper-ppv-estimate",
            prevalence = prevalence,
            ppv = ppv,
            limits = reported.range(),
            method = method_name(interval.method),
        ),
        Chance::Between(ends) if !is_one_figure(ends) => {
            t!("paper-ppv-range", prevalence = prevalence, ppv = ppv)
        }
        _ => t!("paper-ppv", prevalence = prevalence, ppv = ppv),
    };
    sentences([said, t!("spectrum-effect")])
}
