//! Metrics, estimates and people, as they are put into words.
#![allow(clippy::unwrap_used, clippy::panic)]

use fluent_syntax::ast::Entry;
use metrics::{Cell, Cohort, Confidence, Counts, Group, Level, Metric, Probability, Rates, Table};
use posttest_words::{estimates, metric, people};
use std::collections::BTreeMap;

fn rates(sensitivity: f64, specificity: f64, prevalence: f64) -> Rates {
    let [sensitivity, specificity, prevalence] =
        [sensitivity, specificity, prevalence].map(Probability::percent);
    Rates { sensitivity, specificity, prevalence }
}

#[test]
fn every_metric_has_its_words_and_no_words_lack_a_metric() {
    let file = fluent_syntax::parser::parse(include_str!("../../../assets/locales/en/metrics.ftl")).unwrap();
    let mut attributes = BTreeMap::new();
    for entry in file.body {
        if let Entry::Message(message) = entry
            && let Some(slug) = message.id.name.strip_prefix("metric-")
        {
            attributes.insert(slug, message.attributes.iter().map(|it| it.id.name).collect::<Vec<_>>());
        }
    }
    let expected =
        Metric::all().map(|metric| (metric.definition().slug, vec!["name", "short", "aliases", "meaning"]));
    assert_eq!(attributes, expected.collect());
    // This fails on any variable but $condition.
    assert!(Metric::all().all(|it| metric::meaning(it, "sepsis").ends_with('.')));
}

#[test]
fn a_metric_has_names_and_a_meaning() {
    assert_eq!(
        [metric::name, metric::short_name].map(|name| name(Metric::Fpr)),
        ["False positive rate", "FPR"]
    );
    assert_eq!(metric::aliases(Metric::Fpr), ["FPR", "fall-out", "1 − specificity"]);
    assert_eq!(
        metric::meaning(Metric::Ppv, "sepsis"),
        "Of people who test positive, the share who have sepsis."
    );
}

#[test]
fn remarks_say_why_a_value_is_missing_or_infinite() {
    let remark = |metric: Metric, counts: Counts| metric::remark(metric, &counts.into(), "sepsis");
    assert_eq!(
        remark(Metric::Sensitivity, Counts::new(0, 3, 0, 9)).unwrap(),
        "Undefined, because nobody has sepsis."
    );
    assert_eq!(
        remark(Metric::Dor, Counts::new(4, 3, 0, 9)).unwrap(),
        "Infinite, because there are no false negatives."
    );
    assert_eq!(remark(Metric::Dor, Counts::new(4, 3, 1, 9)), None);
}

#[test]
fn written_formulas_are_filled_in_completely() {
    let table = Table::expected(rates(90.0, 95.0, 2.0), 10_000);
    let working = |metric: Metric| metric::working(metric, &table).unwrap();
    assert_eq!(working(Metric::Accuracy), "(180 + 9,310) ÷ (180 + 490 + 20 + 9,310)");
    assert_eq!(working(Metric::LrNegative), "10% ÷ 95%");
    assert_eq!(working(Metric::BalancedAccuracy), "(90% + 95%) ÷ 2");
    assert_eq!(working(Metric::F1), "2 × 180 ÷ (2 × 180 + 490 + 20)");
    assert_eq!(working(Metric::Mcc), "(180 × 9,310 − 490 × 20) ÷ √(670 × 9,330 × 200 × 9,800)");
    assert_eq!(working(Metric::FowlkesMallows), "√(26.87% × 90%)");
    assert_eq!(working(Metric::YoudenJ), "90% + 95% − 100%");
    assert_eq!(working(Metric::Kappa), "2 × (180 × 9,310 − 490 × 20) ÷ (670 × 9,800 + 200 × 9,330)");
    assert_eq!(working(Metric::Dor), "(90% × 95%) ÷ (5% × 10%)");
    assert_eq!(working(Metric::PrevalenceThreshold), "√5% ÷ (√90% + √5%)");
    assert_eq!(metric::working(Metric::Sensitivity, &rates(90.0, 95.0, 0.0).into()), None);
}

#[test]
fn words_admit_to_rounding() {
    let cohort = Cohort::new(rates(90.0, 99.0, 0.02), 1000);
    assert_eq!(people::in_words(&cohort, Group::EVERYONE), "1,000");
    assert_eq!(people::in_words(&cohort, Cell::FalsePositive), "about 10");
    assert_eq!(people::in_words(&cohort, Group::DISEASED), "fewer than 1");
}

#[test]
fn every_defined_metric_has_an_interval_that_holds_it_and_prints_with_some_width() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..1500 {
        let [tp, fp, fn_, tn] = [(); 4]
            .map(|()| [0, 1, random.u64(..30), random.u64(..5000), Counts::LARGEST][random.usize(..5)]);
        let confidence = Confidence { level: Level::ALL[round % 3], is_exact: round % 50 == 0 };
        for metric in Metric::OF_A_TEST {
            let estimate = metric.estimate(Counts::new(tp, fp, fn_, tn), confidence);
            let what = format!("{metric:?} of {tp} {fp} {fn_} {tn}: {estimate:?}");
            assert_eq!(estimate.interval.is_some(), estimate.value.is_ok(), "{what}");
            if let (Ok(value), Some(interval), [_, low, high]) =
                (estimate.value, estimate.interval, estimates::printed(estimate))
            {
                assert!(interval.low <= value && value <= interval.high && low != high, "{what}");
            }
        }
    }
}
