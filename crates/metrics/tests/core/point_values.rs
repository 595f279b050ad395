use crate::fixtures::*;
use numbers::english::print;
use posttest_metrics::{Counts, Group, Metric, Probability, Rates, Table, Undefined, Unit};

#[test]
fn every_metric_of_every_reference_table_matches() {
    for reference in list(&load("tables")["tables"]) {
        let table = Table::from(counts(&reference["counts"]));
        for (slug, expected) in reference["metrics"].as_object().unwrap() {
            let actual = match slug.as_str() {
                "f2" => table.f_beta(2.0),
                "f0_5" => table.f_beta(0.5),
                _ => Metric::from_slug(slug).unwrap().of(table),
            };
            assert_matches(actual.ok(), expected, &format!("{} {slug}", reference["id"]));
        }
    }
}

#[test]
fn assumed_rates_give_the_reference_values_at_any_prevalence() {
    for reference in list(&load("tables")["tables"]) {
        let expected = &reference["metrics"];
        if expected["sensitivity"].is_null() || expected["specificity"].is_null() {
            continue;
        }
        let [sensitivity, specificity, prevalence] =
            ["sensitivity", "specificity", "prevalence"].map(|slug| probability(&expected[slug]));
        let rates = Rates { sensitivity, specificity, prevalence };
        // A rate such as 1 − 10⁻⁹ has lost the digits that its complement needs.
        if !reference["id"].as_str().unwrap().starts_with("huge") {
            for (slug, expected) in expected.as_object().unwrap() {
                if !["f2", "f0_5"].contains(&slug.as_str()) {
                    let actual = Metric::from_slug(slug).unwrap().of(rates);
                    assert_matches(actual.ok(), expected, &format!("{} {slug}", reference["id"]));
                }
            }
            for setting in list(&reference["at_prevalence"]) {
                let there = rates.at(probability(&setting["prevalence"]));
                assert_matches(Metric::Ppv.of(there).ok(), &setting["ppv"], "PPV");
                assert_matches(Metric::Npv.of(there).ok(), &setting["npv"], "NPV");
            }
        }
    }
}

#[test]
fn an_undefined_metric_blames_a_group_that_is_empty() {
    for reference in list(&load("tables")["tables"]) {
        let counts = counts(&reference["counts"]);
        for metric in Metric::OF_A_TEST {
            if let Err(Undefined(group)) = metric.of(counts) {
                assert_eq!(counts.0.sum(group), 0, "{metric:?} of {counts:?}");
            }
        }
    }
    assert_eq!(Metric::FowlkesMallows.of(Counts::new(0, 0, 5, 0)), Err(Undefined(Group::POSITIVE)));
}

#[test]
fn a_chance_test_scores_exactly_zero() {
    for sensitivity in 1..100 {
        let chance = rates(f64::from(sensitivity), f64::from(100 - sensitivity), 7.0);
        for metric in [Metric::YoudenJ, Metric::Mcc, Metric::Kappa] {
            assert_eq!(metric.of(chance), Ok(0.0), "{metric:?} at {sensitivity}");
        }
    }
}

#[test]
fn metrics_move_with_prevalence_only_where_they_say_so() {
    // Counts, since assumed rates are told which metrics move.
    let (study, clinic) = (Counts::new(90, 5, 10, 95), Counts::new(90, 50, 10, 950));
    for metric in Metric::OF_A_TEST {
        let change = (metric.of(study).unwrap() - metric.of(clinic).unwrap()).abs();
        assert_eq!(change > 1e-9, metric.definition().moves_with_prevalence, "{metric:?}");
    }
    assert_eq!(Metric::LrPositive.of(rates(90.0, 95.0, 0.0)), Ok(18.0));
}

#[test]
fn only_a_test_without_errors_prints_as_perfect() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let rates = random_rates(&mut random);
        let can_miss = rates.prevalence > Probability::ZERO && rates.sensitivity < Probability::ONE;
        let can_alarm = rates.prevalence < Probability::ONE && rates.specificity < Probability::ONE;
        let printed = |metric: Metric| {
            let print = if metric.definition().unit == Unit::Percent { print::percent } else { print::score };
            metric.of(rates).map(print).unwrap_or_default()
        };
        assert!(!(can_miss && printed(Metric::Npv) == "100%"), "{rates:?}");
        assert!(!(can_alarm && printed(Metric::Ppv) == "100%"), "{rates:?}");
        for metric in [Metric::Accuracy, Metric::F1, Metric::Mcc, Metric::Kappa, Metric::FowlkesMallows] {
            let text = printed(metric);
            assert!(!((can_miss || can_alarm) && (text == "100%" || text == "1")), "{metric:?} {rates:?}");
        }
    }
}
