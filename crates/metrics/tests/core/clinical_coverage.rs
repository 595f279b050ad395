//! Simulated studies with a known truth. docs/methods.md reports what these print.

use posttest_metrics::homogeneity::{Homogeneity, Test};
use posttest_metrics::indeterminate::{Handling, Indeterminate};
use posttest_metrics::levels::{LevelCounts, ResultLevels};
use posttest_metrics::paired::{PairedTests, Pairs};
use posttest_metrics::{Confidence, Counts, Estimate, Level, Metric};

const STUDIES: u32 = 1_000;
const SIZES: [u64; 3] = [30, 100, 500];

/// Shares people out at random, by percentages that add up to 100.
fn draw<const KINDS: usize>(random: &mut fastrand::Rng, people: u64, percents: [u64; KINDS]) -> [u64; KINDS] {
    let kind_at: Vec<_> = (0..KINDS).flat_map(|kind| vec![kind; percents[kind] as usize]).collect();
    let mut drawn = [0; KINDS];
    (0..people).for_each(|_| drawn[kind_at[random.usize(..100)]] += 1);
    drawn
}

/// The share of studies, among those that give an interval, whose interval holds the truth.
fn coverage(truth: f64, mut study: impl FnMut() -> Estimate) -> f64 {
    let intervals: Vec<_> = (0..STUDIES).filter_map(|_| study().interval).collect();
    intervals.iter().filter(|limits| (limits.low..=limits.high).contains(&truth)).count() as f64
        / intervals.len() as f64
}

fn assert_covers(what: &str, coverages: &[f64], least_allowed: f64) {
    let mean = coverages.iter().sum::<f64>() / coverages.len() as f64;
    let least = coverages.iter().copied().fold(1.0, f64::min);
    println!("{what}: {} points, mean {mean:.3}, least {least:.3}", coverages.len());
    assert!((0.92..0.98).contains(&mean) && least >= least_allowed, "{what}");
}

#[test]
fn paired_intervals_cover_the_truth() {
    let (mut random, mut coverages) = (fastrand::Rng::with_seed(1), Vec::new());
    for percents in
        [[70, 10, 10, 10], [70, 20, 5, 5], [88, 4, 1, 7], [40, 35, 20, 5], [90, 8, 1, 1], [25, 5, 30, 40]]
    {
        for people in SIZES {
            coverages.push(coverage((percents[1] as f64 - percents[2] as f64) / 100.0, || {
                let [both, first_only, second_only, neither] = draw(&mut random, people, percents);
                let diseased = Pairs { both, first_only, second_only, neither };
                PairedTests { diseased, ..PairedTests::default() }.sensitivity(Level::NinetyFive).estimate
            }));
        }
    }
    assert_covers("Paired difference", &coverages, 0.91);
}

#[test]
fn intervals_of_levels_cover_the_truth() {
    let levels = |[diseased, healthy]: [[u64; 4]; 2]| {
        ResultLevels(
            diseased
                .into_iter()
                .zip(healthy)
                .map(|(diseased, healthy)| LevelCounts { diseased, healthy })
                .collect(),
        )
    };
    let (mut random, mut ratios, mut areas) = (fastrand::Rng::with_seed(1), Vec::new(), Vec::new());
    for percents in [
        [[15, 20, 30, 35], [35, 30, 20, 15]],
        [[10, 8, 27, 55], [72, 18, 8, 2]],
        [[5, 15, 40, 40], [40, 40, 15, 5]],
    ] {
        let truth = levels(percents);
        for people in SIZES {
            let mut study = || levels(percents.map(|group| draw(&mut random, people, group)));
            for level in 0..4 {
                let ratio = percents[0][level] as f64 / percents[1][level] as f64;
                ratios.push(coverage(ratio, || study().ratio(level, Confidence::default())));
            }
            areas.push(coverage(truth.auc().unwrap().value, || {
                study().auc().unwrap().estimate(Level::NinetyFive)
            }));
        }
    }
    assert_covers("Ratio of a level", &ratios, 0.90);
    assert_covers("Area from levels", &areas, 0.88);
}

#[test]
fn intervals_with_indeterminate_results_cover_the_truth() {
    let (mut random, mut coverages) = (fastrand::Rng::with_seed(1), Vec::new());
    let estimates = |[found, unread, missed]: [u64; 3]| {
        let (definite, unread) =
            (Counts::new(found, 0, missed, 0), Indeterminate { diseased: unread, healthy: 0 });
        let sensitivity = |handling| {
            Metric::Sensitivity.estimate(unread.counted(definite, handling), Confidence::default())
        };
        [Handling::ALL.map(sensitivity).as_slice(), &[unread.definite_share(definite, Confidence::default())]]
            .concat()
    };
    for percents in [[85, 5, 10], [70, 20, 10], [50, 30, 20]] {
        for people in SIZES {
            for (place, truth) in estimates(percents).into_iter().enumerate() {
                coverages.push(coverage(truth.value.unwrap(), || {
                    estimates(draw(&mut random, people, percents))[place]
                }));
            }
        }
    }
    assert_covers("Indeterminate results", &coverages, 0.91);
}

#[test]
fn subgroups_with_one_true_rate_seldom_seem_to_differ() {
    let mut random = fastrand::Rng::with_seed(1);
    for (test, sizes) in [
        (Test::ChiSquare, &[100, 150, 200][..]),
        (Test::Fisher, &[8, 15, 20]),
        (Test::Simulated, &[2, 10, 60, 60, 80, 80, 100, 100]),
    ] {
        let differing = (0..STUDIES).filter(|_| {
            let tables = sizes.iter().map(|&people| draw(&mut random, people, [85, 15]));
            let tables: Vec<_> = tables.map(|[found, missed]| Counts::new(found, 0, missed, 0)).collect();
            let found = Homogeneity::of(&tables, Metric::Sensitivity).unwrap();
            assert_eq!(found.test, test);
            found.is_clear(Level::NinetyFive)
        });
        let share = differing.count() as f64 / f64::from(STUDIES);
        println!("{test:?}: {share:.3} of studies with no true difference claim one");
        assert!((0.02..0.07).contains(&share), "{test:?}");
    }
}
