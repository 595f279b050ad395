//! How far simulated studies overstate their test: as a sentence, a table and a figure.

use charts::{Axis, Curve, Curves, Ink};
use metrics::Metric;
use metrics::tuning::Trial;
use words::{Grid, Hook, Text, metric, print, t, text};

pub const REPEATS: u32 = 1000;
/// The histogram runs this many percentage points to each side, whatever the size, so that the shrinking shows.
const REACH: i32 = 25;

/// One of a study's balanced accuracies.
type Reading = fn(&Trial) -> f64;
const REPORTED: Reading = |trial| trial.reported;
const HONEST: Reading = |trial| trial.honest;
const TRUTH: Reading = |trial| trial.truth;

fn mean(trials: &[Trial], reading: impl Fn(&Trial) -> f64) -> f64 {
    trials.iter().map(reading).sum::<f64>() / trials.len() as f64
}

/// The averages are printed to a tenth of this many percentage points, which shows two digits of the optimism.
fn step(trials: &[Trial]) -> f64 {
    let [reported, truth] = [REPORTED, TRUTH].map(|reading| mean(trials, reading));
    // The second gap keeps an average from rounding to 100%.
    let gap = (reported - truth).min(10.0 * (1.0 - reported));
    [1.0, 0.1].into_iter().find(|&step| 100.0 * gap >= step).unwrap_or(0.01)
}

pub fn sentence(trials: &[Trial]) -> Text {
    if trials.is_empty() {
        return text!("threshold-simulating", studies = REPEATS);
    }
    let optimism = mean(trials, |trial| trial.reported - trial.truth);
    // It must be the difference of the digits in the table beside it.
    let step = step(trials);
    let [reported, truth] = [REPORTED, TRUTH].map(|reading| (1000.0 / step * mean(trials, reading)).round());
    let points = print::to_resolve((reported - truth) * step / 10.0, step);
    text!("threshold-optimism", points = Text::result(Hook::new("optimism", Some(optimism)), points))
}

pub fn grid(trials: &[Trial]) -> Grid {
    let mut grid = Grid::with_headings([
        metric::full_term(Metric::BalancedAccuracy),
        Text::new(t!("threshold-typical-study")),
        Text::new(t!("threshold-average-study", studies = REPEATS)),
    ]);
    // Some draws go against the rule, so the study shown is the middle one.
    let mut ranked = trials.to_vec();
    ranked.sort_by(|a, b| (a.reported - a.honest).total_cmp(&(b.reported - b.honest)));
    for (slug, name, reading) in [
        ("mean_reported", t!("threshold-reported"), REPORTED),
        ("mean_honest", t!("threshold-honest"), HONEST),
        ("mean_truth", t!("threshold-truth"), TRUTH),
    ] {
        let cells = ranked.get(ranked.len() / 2).map(|typical| {
            let average = mean(trials, reading);
            let digits = print::to_resolve(100.0 * average, step(trials)) + "%";
            let average = Text::result(Hook::new(slug, Some(average)), digits);
            [Text::percent(reading(typical)), average]
        });
        grid.push([Text::new(name)].into_iter().chain(cells.unwrap_or_default()));
    }
    grid
}

/// The share of studies whose reading is each number of percentage points from the truth.
fn shares(trials: &[Trial], reading: Reading) -> Vec<(f64, f64)> {
    const WIDTH: f64 = 0.5;
    if trials.is_empty() {
        return Vec::new();
    }
    let error = |trial: &Trial| 100.0 * (reading(trial) - trial.truth);
    // Scores move in whole patients, so each study is spread over its neighbours to hide the comb.
    let spread = (mean(trials, |trial| error(trial).powi(2)).sqrt() / 2.5).max(WIDTH);
    let height = |x: f64| mean(trials, |trial| (1.0 - (error(trial) - x).abs() / spread).max(0.0)) / spread;
    (-2 * REACH..=2 * REACH).map(|step| f64::from(step) * WIDTH).map(|x| (x, height(x))).collect()
}

/// How far along a hump it is half way down one side. The other hump leaves room for a label there.
fn flank(points: &[(f64, f64)], is_right: bool) -> f64 {
    let half = points.iter().map(|&(_, share)| share).fold(0.0, f64::max) / 2.0;
    let is_high = |&(_, share): &(f64, f64)| share >= half;
    let place = if is_right { points.iter().rposition(is_high) } else { points.iter().position(is_high) };
    place.map_or(0.5, |place| place as f64 / points.len() as f64)
}

pub fn histogram(trials: &[Trial]) -> Curves {
    let (shares, reach) = ([REPORTED, HONEST].map(|reading| shares(trials, reading)), f64::from(REACH));
    let top = shares.iter().flatten().map(|&(_, share)| share).fold(0.1, f64::max) * 1.15;
    let mut figure = Curves::on(
        (Axis::numbers(-reach, reach), t!("threshold-histogram-across")),
        (Axis::percent(0.0, top), t!("threshold-histogram-up")),
        sentence(trials).to_string(),
    );
    let looks = [
        (Ink::ACCENT, t!("threshold-histogram-reported"), true),
        (Ink::TEXT, t!("threshold-histogram-honest"), false),
    ];
    for (points, (ink, label, is_right)) in shares.into_iter().zip(looks) {
        figure.areas.push(([&[(-reach, 0.0)], &points[..], &[(reach, 0.0)]].concat(), ink.faded(0.12)));
        // A label would stray along the empty tails of a narrow hump.
        let has_studies = |&(_, share): &(f64, f64)| share > 0.0;
        let first = points.iter().position(has_studies).unwrap_or(0).saturating_sub(1);
        let end = points.iter().rposition(has_studies).map_or(0, |last| last + 2);
        let points: Vec<_> = points.into_iter().take(end).skip(first).collect();
        let at = flank(&points, is_right);
        figure.lines.push(Curve::new(points, ink, label, at));
    }
    figure.guides.push(([(0.0, 0.0), (0.0, top)], t!("threshold-histogram-truth")));
    figure
}
