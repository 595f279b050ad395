//! The results that follow the first: the band, comparisons and risks.

use crate::rows::{gather, scores};
use crate::scored::Scored;
use crate::summary::thinned;
use crate::{Pair, Risks, RocCurve};
use import::reading::Dataset;
use metrics::Level;
use metrics::scores::{Comparison, Sample, Sweep, net_benefit};

const REPLICATES: usize = 2000;

pub fn band(sweep: &Sweep, level: Level) -> Vec<(f64, [f64; 2])> {
    // Closer together at the steep start of the curve.
    let fprs: Vec<f64> = (0..20)
        .map(|step| f64::from(step) / 200.0)
        .chain((10..=100).map(|step| f64::from(step) / 100.0))
        .collect();
    fprs.iter().copied().zip(sweep.band(&fprs, REPLICATES, level)).collect()
}

/// Every pair of the chosen scores, and each one's curve, all on the rows that have every score.
pub fn comparisons(data: &Dataset) -> (Vec<Pair>, Vec<RocCurve>) {
    let markers: Vec<_> = data
        .markers
        .iter()
        .filter(|marker| !marker.is_yes_or_no)
        .map(|marker| (&marker.column, scores(data, marker)))
        .collect();
    if markers.len() < 2 {
        return Default::default();
    }
    let rows = gather(data, true, |row| markers.iter().all(|(_, score)| score(row).is_some()).then_some(row));
    let people = (rows[0].len() + rows[1].len()) as u64;
    let mut pairs = Vec::new();
    for (place, (first_name, first)) in markers.iter().enumerate() {
        for (second_name, second) in &markers[place + 1..] {
            let [diseased, healthy] = rows.each_ref().map(|rows| {
                rows.iter().filter_map(|&row| Some([first(row)?, second(row)?])).collect::<Vec<_>>()
            });
            pairs.push(Pair {
                names: [first_name.to_string(), second_name.to_string()],
                rows: people,
                result: Comparison::of(&diseased, &healthy),
            });
        }
    }
    let curves = markers.iter().filter(|_| rows.iter().all(|rows| !rows.is_empty())).map(|(name, score)| {
        let [diseased, healthy] =
            rows.each_ref().map(|rows| rows.iter().filter_map(|&row| score(row)).collect());
        let sweep = Sample::new(diseased, healthy).sweep();
        let points = [(0.0, 0.0)]
            .into_iter()
            .chain(thinned(&sweep).into_iter().map(|cut| cut.point(sweep.everybody()).in_roc_space()));
        RocCurve { name: name.to_string(), rows: people, auc: sweep.auc().value, points: points.collect() }
    });
    (pairs, curves.collect())
}

/// Gives `None` unless the scores are risks, from 0 to 1 or from 0% to 100%.
pub fn risks(Scored { data, sample, sweep, .. }: &Scored) -> Option<Risks> {
    let marker = Some(&data.markers[0]).filter(|marker| marker.is_risk && !marker.is_lower)?;
    if marker.unit != "%" {
        return risks_of(sample, sweep);
    }
    let score = scores(data, marker);
    let [diseased, healthy] = gather(data, true, |row| Some(score(row)? / 100.0));
    let sample = Sample::new(diseased, healthy);
    risks_of(&sample, &sample.sweep())
}

fn risks_of(sample: &Sample, sweep: &Sweep) -> Option<Risks> {
    let all = sweep.everybody();
    sweep.cuts().first().filter(|highest| highest.threshold <= 1.0 && all.threshold >= 0.0)?;
    let rarity = f64::from(sweep.rarity());
    let risks = (1..20).chain((20..1000).step_by(10)).map(|step| f64::from(step) / (1000.0 * rarity));
    let benefits = risks
        .map(|risk| (risk, [sample.counts_at(risk), all.counts(all)].map(|counts| net_benefit(counts, risk))))
        .collect();
    Some(Risks { brier: sweep.brier(), reach: 1.0 / rarity, bins: sweep.calibration(), benefits })
}
