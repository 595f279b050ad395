use crate::fixtures::{assert_matches, assert_near, counts, list, load, number, probability, random_rates};
use posttest_metrics::homogeneity::{Homogeneity, Test};
use posttest_metrics::indeterminate::{Handling, Indeterminate};
use posttest_metrics::levels::{LevelCounts, ResultLevels};
use posttest_metrics::paired::{PairedTests, Pairs};
use posttest_metrics::scores::Sample;
use posttest_metrics::screening::Programme;
use posttest_metrics::{Confidence, Counts, Estimate, Level, Method, Metric, Rates};
use serde_json::Value;

fn section(name: &str) -> Vec<Value> {
    list(&load("clinical")[name]).to_vec()
}

fn whole_numbers(value: &Value) -> Vec<u64> {
    list(value).iter().map(|count| count.as_u64().unwrap()).collect()
}

#[track_caller]
fn assert_limits(estimate: Estimate, expected: &Value, what: &str) {
    assert_matches(estimate.interval.map(|limits| limits.low), &expected[0], what);
    assert_matches(estimate.interval.map(|limits| limits.high), &expected[1], what);
}

#[track_caller]
fn assert_p_value(actual: Option<f64>, expected: &Value, what: &str) {
    assert_eq!(actual.is_none(), expected.is_null(), "{what}");
    actual.inspect(|&actual| assert_near(actual, number(expected), 1e-9 * actual, what));
}

#[test]
fn levels_match_epir_and_proc() {
    for case in section("levels") {
        let name = case["name"].as_str().unwrap();
        let people =
            whole_numbers(&case["with_disease"]).into_iter().zip(whole_numbers(&case["without_disease"]));
        let levels =
            ResultLevels(people.map(|(diseased, healthy)| LevelCounts { diseased, healthy }).collect());
        for (level, expected) in list(&case["levels"]).iter().enumerate() {
            let ratio = levels.ratio(level, Confidence::default());
            assert_matches(ratio.value.ok(), &expected["lr"], name);
            for (before, after) in list(&case["pre_test"]).iter().zip(list(&expected["post_test"])) {
                let chance = ratio.value.ok().and_then(|ratio| probability(before).after(ratio));
                assert_matches(chance.map(|chance| chance.get()), after, name);
            }
            let corrected = &expected["haldane"]["lr_ci95"];
            match ratio.interval {
                Some(limits) if !corrected.is_null() => {
                    let value = number(&expected["lr"]);
                    assert_eq!(limits.method, Method::CorrectedLog);
                    assert_matches(Some(limits.low), &number(&corrected[0]).min(value).into(), name);
                    assert_near(1.0 / limits.high, 1.0 / number(&corrected[1]).max(value), 1e-8, name);
                }
                // The reference records 1 to 1 where everyone is at one level.
                Some(limits) if limits.method == Method::CorrectedLog => {
                    assert_eq!(expected["lr_ci95"][0], expected["lr_ci95"][1], "{name}");
                }
                _ => assert_limits(ratio, &expected["lr_ci95"], name),
            }
        }
        for cut in list(&case["cuts"]) {
            assert_eq!(levels.cut(number(&cut["positive_from"]) as usize), counts(cut), "{name}");
        }
        assert_matches(levels.auc().map(|auc| auc.value), &case["auc"], name);
        if let Some(auc) = levels.auc() {
            let limits = if case["auc_se"] == 0.0 { &Value::Null } else { &case["delong_ci95"] };
            assert_limits(auc.estimate(Level::NinetyFive), limits, name);
        }
    }
}

#[test]
fn the_area_of_levels_holds_at_the_largest_counts() {
    let level = LevelCounts { diseased: Counts::LARGEST, healthy: Counts::LARGEST };
    let auc = ResultLevels(vec![level; ResultLevels::MOST]).auc().unwrap();
    assert_near(auc.value, 0.5, 1e-12, "a test that tells nothing");
}

#[test]
fn indeterminate_results_match_scikit_learn() {
    for case in section("indeterminate") {
        let name = case["name"].as_str().unwrap();
        let [with, without] = ["with_disease", "without_disease"].map(|key| whole_numbers(&case[key]));
        let definite = Counts::new(with[0], without[0], with[2], without[2]);
        let unread = Indeterminate { diseased: with[1], healthy: without[1] };
        assert_matches(
            unread.definite_share(definite, Confidence::default()).value.ok(),
            &case["yield"],
            name,
        );
        let keys = ["left_out", "intention_to_diagnose", "as_positive", "as_negative"];
        for (handling, key) in Handling::ALL.into_iter().zip(keys) {
            let table = unread.counted(definite, handling);
            assert_eq!(table, counts(&case[key]), "{name}");
            for metric in [Metric::Sensitivity, Metric::Specificity] {
                let limits = &case[key][format!("{}_ci95", metric.definition().slug)];
                assert_limits(metric.estimate(table, Confidence::default()), limits, name);
            }
        }
    }
}

#[test]
fn paired_tests_match_newcombe_and_exact2x2() {
    let with_readers = list(&load("clinical")["readers"]["comparisons"]).to_vec();
    for case in section("paired").into_iter().chain(with_readers) {
        let name = case["name"].as_str().unwrap();
        let [diseased, healthy] = ["with_disease", "without_disease"].map(|group| {
            let [both, first_only, second_only, neither] =
                ["both_positive", "first_only", "second_only", "both_negative"]
                    .map(|cell| case[group][cell].as_u64().unwrap());
            Pairs { both, first_only, second_only, neither }
        });
        let tests = PairedTests { diseased, healthy };
        for (metric, difference) in [
            (Metric::Sensitivity, tests.sensitivity(Level::NinetyFive)),
            (Metric::Specificity, tests.specificity(Level::NinetyFive)),
        ] {
            let expected = &case[metric.definition().slug];
            assert_matches(difference.estimate.value.ok(), &expected["difference"], name);
            assert_limits(difference.estimate, &expected["newcombe_ci95"], name);
            assert_p_value(difference.p_value, &expected["exact_p"], name);
            for (table, key) in tests.counts().into_iter().zip(["first", "second"]) {
                assert_matches(metric.of(table).ok(), &expected[key], name);
            }
        }
    }
}

#[test]
fn mcnemar_holds_at_a_billion() {
    // Two standard deviations apart, where the normal tail is 0.0455.
    let pairs =
        Pairs { first_only: 800_000_000 + 40_000, second_only: 800_000_000 - 40_000, ..Pairs::default() };
    assert_near(pairs.p_value().unwrap(), 0.0455, 1e-4, "the normal limit");
}

#[test]
fn a_model_is_matched_to_a_reader_as_in_proc() {
    for case in section("matched_specificity") {
        let [diseased, healthy] = ["with_disease", "without_disease"].map(|group| {
            let levels = whole_numbers(&case[group]).into_iter().enumerate();
            levels.flat_map(|(level, people)| vec![level as f64; people as usize]).collect()
        });
        let sweep = Sample::new(diseased, healthy).sweep();
        for point in list(&case["points"]) {
            let cut = sweep.matching(number(&point["reader_fp"]) as u32);
            let expected = &point["model_at_matched_specificity"];
            assert_eq!([cut.tp, cut.fp].map(f64::from), ["tp", "fp"].map(|key| number(&expected[key])));
            assert_matches(
                Some(cut.threshold).filter(|score| score.is_finite()),
                &expected["threshold"],
                "cut",
            );
        }
    }
}

fn homogeneity(correct: &[u64], total: &[u64]) -> Option<Homogeneity> {
    let tables = correct.iter().zip(total).map(|(&found, total)| Counts::new(found, 0, total - found, 0));
    Homogeneity::of(&tables.collect::<Vec<_>>(), Metric::Sensitivity)
}

#[test]
fn subgroups_match_scipy_and_r() {
    for case in section("subgroups") {
        let name = case["name"].as_str().unwrap();
        let found = homogeneity(&whole_numbers(&case["correct"]), &whole_numbers(&case["total"]));
        let (test, expected) = if case["small_counts"] == true {
            (Test::Fisher, &case["fisher_p"])
        } else {
            (Test::ChiSquare, &case["chi_square"]["p_value"])
        };
        assert!(found.is_none_or(|found| found.test == test), "{name}");
        assert_p_value(found.map(|found| found.p_value), expected, name);
    }
}

#[test]
fn one_miss_in_a_subgroup_of_one_is_not_taken_for_a_difference() {
    // One person in ten is missed, so the lone person is too with chance 0.1. Chi-square alone gives 0.011.
    // Fisher adds the tables whose large groups lie over √(2 ln 9) deviations apart: 0.9 × 0.036.
    for (size, expected) in [(10_000, 0.132), (1_000_000_000, 0.1)] {
        let found = homogeneity(&[size / 10 * 9, size / 10 * 9, 0], &[size, size, 1]).unwrap();
        assert_near(found.p_value, expected, 0.02, "a subgroup of one");
    }
}

#[test]
fn rounds_match_the_closed_forms() {
    for case in section("rounds") {
        let name = case["name"].as_str().unwrap();
        let rate = |key: &str| probability(&case[key]);
        let programme = Programme {
            first: Rates {
                sensitivity: rate("sensitivity"),
                specificity: rate("false_alarm_first").complement(),
                prevalence: rate("prevalence"),
            },
            later_specificity: rate("false_alarm_later").complement(),
            incidence: rate("incidence"),
        };
        let rounds: Vec<_> = programme.rounds().take(list(&case["by_round"]).len()).collect();
        let check = |actual: f64, expected: &Value| {
            assert_near(actual, number(expected), 1e-9 * actual + 1e-15, name)
        };
        for (round, expected) in rounds.iter().zip(list(&case["by_round"])) {
            check(round.screened, &expected["screened"]);
            check(round.found, &expected["found"]);
            check(round.missed, &expected["missed"]);
            check(round.false_alarms, &expected["false_alarms"]);
            check(round.any_false_alarm, &expected["any_false_alarm"]);
            check(round.any_false_alarm_if_never_diseased, &expected["any_false_alarm_if_never_diseased"]);
            assert_matches(round.ppv.ok(), &expected["ppv"], name);
        }
        let last = rounds.last().unwrap();
        check(last.found_so_far, &case["total"]["found"]);
        check(last.false_alarms_so_far, &case["total"]["false_alarms"]);
    }
}

#[test]
fn screening_accounts_for_everyone_and_is_certain_only_when_a_rate_is() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let (first, later) = (random_rates(&mut random), random_rates(&mut random));
        let programme =
            Programme { first, later_specificity: later.specificity, incidence: later.prevalence };
        let can_escape = first.specificity.get() > 0.0 && later.specificity.get() > 0.0;
        for round in programme.rounds().take(Programme::MOST_ROUNDS) {
            let healthy = round.alarmed_and_healthy + round.never_alarmed_and_healthy;
            assert_near(round.found_so_far + round.missed + healthy, 1.0, 1e-12, "everyone");
            assert!(round.any_false_alarm <= round.false_alarms_so_far + 1e-12);
            assert!(!can_escape || round.any_false_alarm.max(round.any_false_alarm_if_never_diseased) < 1.0);
        }
    }
}
