use crate::fixtures::{assert_matches, assert_near, counts, list, load, number, probability};
use posttest_metrics::{Confidence, Counts, Estimate, Group, Level, Method, Metric};
use serde_json::Value;

const LEVELS: [(&str, Level); 3] =
    [("0.90", Level::Ninety), ("0.95", Level::NinetyFive), ("0.99", Level::NinetyNine)];

/// The reference's limits, opened out to reach the estimate.
#[track_caller]
fn assert_limits(estimate: Estimate, expected: &Value, tolerance: f64, what: &str) {
    assert_eq!(estimate.interval.is_none(), expected.is_null() || estimate.value.is_err(), "{what}");
    if let (Ok(value), Some(interval)) = (estimate.value, estimate.interval) {
        for (ours, theirs) in [
            (interval.low, number(&expected[0]).min(value)),
            (interval.high, number(&expected[1]).max(value)),
        ] {
            assert_near(ours, theirs, tolerance * theirs.min(1e30) + 1e-12, what);
        }
    }
}

#[test]
fn exact_limits_hold_among_billions_at_the_lowest_level() {
    // From scipy.stats.beta.ppf. The continued fraction converges most slowly here.
    let confidence = Confidence { level: Level::Ninety, is_exact: true };
    for (part, whole, low, high) in [
        (1e9, 2e9, 0.499981609727394, 0.500018390272606),
        (1_333_333_333.0, 4e9, 0.33332107319897103, 0.3333455934791169),
        (12_345.0, 4e9, 3.040703516335813e-6, 3.132332586846752e-6),
    ] {
        let limits = confidence.proportion(part, whole).unwrap();
        assert_near(limits.low, low, 1e-4 * (high - low), "low");
        assert_near(limits.high, high, 1e-4 * (high - low), "high");
    }
}

#[test]
fn every_interval_matches_the_reference() {
    for table in list(&load("tables")["tables"]) {
        let counts = counts(&table["counts"]);
        let exact_tolerance = if counts.people(Group::EVERYONE) > 100_000 { 1e-5 } else { 1e-8 };
        for (key, level) in LEVELS {
            for (method, is_exact, tolerance) in [
                ("wilson", false, 1e-9),
                ("clopper_pearson", true, exact_tolerance),
                ("log_method", false, 1e-9),
            ] {
                for (slug, expected) in table["intervals"][key][method].as_object().unwrap() {
                    let what = format!("{} {slug} {method} {key}", table["id"]);
                    let estimate =
                        Metric::from_slug(slug).unwrap().estimate(counts, Confidence { level, is_exact });
                    let needs_correction =
                        method == "log_method" && estimate.value.is_ok() && expected[0] == expected[1];
                    assert_eq!(
                        estimate.interval.is_some_and(|it| it.method == Method::CorrectedLog),
                        needs_correction,
                        "{what}"
                    );
                    if !needs_correction {
                        assert_limits(estimate, expected, tolerance, &what);
                    } else if level == Level::NinetyFive {
                        assert_limits(estimate, &table["haldane"]["ci95"][slug], tolerance, &what);
                    }
                }
            }
            for setting in list(&table["at_prevalence"]) {
                for (slug, metric) in [("ppv", Metric::Ppv), ("npv", Metric::Npv)] {
                    let what = format!("{} {slug} at {}", table["id"], setting["prevalence"]);
                    let estimate =
                        counts.predictive_value(metric, probability(&setting["prevalence"]), level);
                    assert_matches(estimate.value.ok(), &setting[slug], &what);
                    if !counts.0.0.contains(&0) {
                        assert_limits(estimate, &setting["intervals"][key][slug], 1e-9, &what);
                    } else if let Some(ours) = estimate.interval {
                        // With a zero cell the reference adjusts. Ours is Bayes' rule on the ratio's limits, checked above.
                        let ratio =
                            if metric == Metric::Ppv { Metric::LrPositive } else { Metric::LrNegative };
                        let odds = probability(&setting["prevalence"]).odds();
                        let theirs =
                            ratio.estimate(counts, Confidence { level, is_exact: false }).interval.unwrap();
                        let theirs = theirs.map(|ratio| {
                            1.0 / (1.0
                                + if metric == Metric::Ppv { 1.0 / (odds * ratio) } else { odds * ratio })
                        });
                        assert_near(ours.low, theirs.low, 1e-9, &what);
                        assert_near(ours.high, theirs.high, 1e-9, &what);
                    }
                }
            }
        }
    }
}

/// docs/methods.md quotes what this prints.
#[test]
fn intervals_of_the_compound_metrics_cover_the_truth() {
    const STUDIES: u32 = 500;
    const SIZES: [u64; 3] = [50, 200, 1000];
    const PERCENTS: [u64; 3] = [60, 80, 95];
    let metrics = [
        Metric::F1,
        Metric::YoudenJ,
        Metric::BalancedAccuracy,
        Metric::Mcc,
        Metric::FowlkesMallows,
        Metric::Kappa,
        Metric::PrevalenceThreshold,
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for are_groups_fixed in [false, true] {
        let mut coverages = metrics.map(|_| Vec::new());
        for point in 0..81 {
            let [diseased, healthy] = [point % 3, point / 3 % 3].map(|place| SIZES[place]);
            let [sensitivity, specificity] = [point / 9 % 3, point / 27].map(|place| PERCENTS[place]);
            let truth = Counts::new(
                diseased * sensitivity,
                healthy * (100 - specificity),
                diseased * (100 - sensitivity),
                healthy * specificity,
            );
            let mut covered = [0; 7];
            for _ in 0..STUDIES {
                let mut draw = |trials: u64, part: u64, whole: u64| {
                    (0..trials).filter(|_| random.u64(..whole) < part).count() as u64
                };
                let total = diseased + healthy;
                let cases = if are_groups_fixed { diseased } else { draw(total, diseased, total) };
                let (found, cleared) = (draw(cases, sensitivity, 100), draw(total - cases, specificity, 100));
                let study = Counts::new(found, total - cases - cleared, cases - found, cleared);
                for (metric, covered) in metrics.iter().zip(&mut covered) {
                    let interval = metric.estimate(study, Confidence::default()).interval.unwrap();
                    *covered +=
                        u32::from((interval.low..=interval.high).contains(&metric.of(truth).unwrap()));
                }
            }
            coverages
                .iter_mut()
                .zip(covered)
                .for_each(|(all, covered)| all.push(f64::from(covered) / f64::from(STUDIES)));
        }
        for (metric, all) in metrics.iter().zip(coverages) {
            let (mean, least) = (all.iter().sum::<f64>() / 81.0, all.iter().copied().fold(1.0, f64::min));
            println!("{metric:?}, groups fixed {are_groups_fixed}: mean {mean:.3}, least {least:.3}");
            // Fixing the groups takes away the chance in the prevalence, so some intervals are then cautious.
            assert!(least >= 0.88 && mean >= 0.93 && (are_groups_fixed || mean <= 0.97), "{metric:?}");
        }
    }
}
