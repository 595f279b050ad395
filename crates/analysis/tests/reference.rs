//! Whole files against outside values. See tests/fixtures/README.md.
#![allow(clippy::unwrap_used, clippy::panic)]

mod common;

use common::{answering, asking, assert_near, direction, fixture, items, open, scored};
use import::reading::Subject;
use metrics::scores::Cut;
use metrics::{Counts, Level, Probability, Rule};
use posttest_analysis::{Choices, Session};
use serde_json::Value;

fn counts(table: &Value) -> Counts {
    let [tp, fp, fn_, tn] = ["tp", "fp", "fn", "tn"].map(|cell| table[cell].as_u64().unwrap());
    Counts::new(tp, fp, fn_, tn)
}

fn cuts(tables: &[Value]) -> Vec<Cut> {
    let cut = |table: &Value| Cut {
        threshold: table["threshold"].as_f64().unwrap(),
        tp: table["tp"].as_u64().unwrap() as u32,
        fp: table["fp"].as_u64().unwrap() as u32,
    };
    tables.iter().filter(|table| !table.is_null()).map(cut).collect()
}

/// `POSTTEST_REFERENCE` names another folder with a scores.json, for data that may not be shipped.
#[test]
fn every_data_set_matches_proc_and_scikit_learn() {
    let elsewhere = std::env::var("POSTTEST_REFERENCE").ok();
    let read = |path: &str| {
        elsewhere.as_ref().map_or_else(
            || fixture(&path.replace("data/", "scores/")),
            |folder| std::fs::read(format!("{folder}/{path}")).unwrap(),
        )
    };
    let reference: Value = serde_json::from_slice(&read("scores.json")).unwrap();
    assert!(items(&reference["datasets"]).len() >= 9);
    for set in items(&reference["datasets"]) {
        let mut session = open(&read(set["file"].as_str().unwrap())).unwrap();
        let is_lower = set["lower_is_positive"] == true;
        let choose = |column: &Value| {
            let column = column.as_str().unwrap();
            let answers = answering([
                (Subject::Score.of_file(), column),
                direction(column, is_lower),
                (Subject::Risk.of(column, ""), "yes"),
                (Subject::Split.of_file(), "(none)"),
            ]);
            Choices { subgroup: Some("group".into()), ..answers }
        };
        for marker in items(&set["markers"]) {
            println!("{} {}", set["id"], marker["column"]);
            let choices = choose(&marker["column"]);
            check_curve(&mut session, &choices, marker);
            check_thresholds(&mut session, &choices, marker);
        }
        for pair in items(&set["paired"]) {
            let (mut choices, other) = (choose(&pair["columns"][0]), pair["columns"][1].as_str().unwrap());
            let (topic, key) = direction(other, is_lower);
            choices.answers.set(topic, key.into());
            choices.answers.compared.push(other.into());
            let comparison =
                scored(&mut session, &choices, &asking(Rule::Youden, None)).2.pairs[0].result.unwrap();
            assert_near(Some(comparison.difference.value), &pair["auc_difference"]);
            assert_near(
                comparison.p_value().map(|p| p / pair["p_value"].as_f64().unwrap()),
                &pair["p_value"].as_f64().map(|_| 1).into(),
            );
            assert_near(
                comparison.estimate(Level::default()).interval.map(|interval| interval.low),
                &pair["ci95"][0],
            );
        }
    }
}

fn check_curve(session: &mut Session, choices: &Choices, marker: &Value) {
    let (summary, _, extras) = scored(session, choices, &asking(Rule::Youden, None));
    let areas = extras.subgroups.iter().filter(|_| marker["subgroups"].is_object()).map(|group| {
        assert_eq!(group.counts, counts(&marker["subgroups"][&group.name]["counts"]));
        (group.auc, &marker["subgroups"][&group.name])
    });
    for (auc, expected) in areas.chain([(Some(summary.auc), marker)]) {
        assert_near(auc.map(|auc| auc.value), &expected["auc"]);
        for (key, level) in ["0.90", "0.95", "0.99"].into_iter().zip(Level::ALL) {
            let (ours, theirs) =
                (auc.and_then(|auc| auc.estimate(level).interval), &expected["delong_ci"][key]);
            let theirs = if theirs[0] == theirs[1] { &Value::Null } else { theirs };
            assert_near(ours.map(|interval| interval.low), &theirs[0]);
            assert_near(ours.map(|interval| interval.high), &theirs[1]);
        }
    }
    assert_near(Some(summary.average_precision), &marker["average_precision"]);
    assert_eq!(marker["distinct_scores"], summary.distinct_scores);
    for (cut, expected) in summary.cuts.iter().zip(items(&marker["roc"])) {
        assert_eq!(
            [cut.threshold, cut.tp.into(), cut.fp.into()].map(Some),
            [0, 1, 2].map(|part| expected[part].as_f64())
        );
    }
    if let Some(expected) = marker.get("probability") {
        let risks = extras.risks.unwrap();
        assert_near(Some(risks.brier), &expected["brier"]);
        for (bin, expected) in risks.bins.iter().zip(items(&expected["calibration"])) {
            assert!(expected["n"] == bin.people && expected["positives"] == bin.diseased);
            assert_near(
                (bin.people > 0).then(|| bin.predicted / f64::from(bin.people)),
                &expected["mean_score"],
            );
        }
        for expected in items(&expected["net_benefit"]) {
            let (_, [model, everybody]) =
                risks.benefits.iter().find(|(risk, _)| expected["threshold"] == *risk).unwrap();
            assert_near(Some(*model), &expected["model"]);
            assert_near(Some(*everybody), &expected["treat_all"]);
        }
    }
}

fn check_thresholds(session: &mut Session, choices: &Choices, marker: &Value) {
    let (optima, tuned, target) = (&marker["thresholds"], &marker["tune_test"], Probability::percent(95.0));
    let mut rules =
        vec![(asking(Rule::Youden, None), cuts(items(&optima["youden"]["optima"])), &tuned["youden"], None)];
    for (key, rule) in
        [("min_sensitivity_95", Rule::Sensitivity(target)), ("min_specificity_95", Rule::Specificity(target))]
    {
        rules.push((asking(rule, None), cuts(&[optima[key].clone()]), &tuned[key], None));
    }
    for (place, cost) in items(&optima["least_cost"]).iter().enumerate() {
        let question = asking(
            Rule::Cost(cost["cost_fn"].as_f64().unwrap()),
            cost["prevalence"].as_f64().map(Probability::nearest),
        );
        rules.push((
            question,
            cuts(items(&cost["optima"])),
            &tuned["least_cost"][place],
            cost["nobody_is_cheaper"].as_bool(),
        ));
    }
    for (question, expected, tuned, is_nobody_cheaper) in rules {
        let (_, decision, _) = scored(session, choices, &question);
        assert_eq!(
            (&decision.optima[0].0[..], decision.optima[0].1),
            (&expected[..expected.len().min(8)], expected.len() as u64),
            "{question:?}"
        );
        assert_eq!(decision.is_nobody_cheaper, is_nobody_cheaper == Some(true));
        if tuned["test"].is_object() {
            let mut choices = choices.clone();
            choices.answers.set(Subject::Split.of_file(), "split".into());
            let (summary, tuned_elsewhere, _) = scored(session, &choices, &question);
            assert_eq!(
                tuned_elsewhere.chosen.counts(summary.everybody()),
                counts(&tuned["test"]),
                "{question:?}"
            );
        }
    }
}

#[test]
fn the_band_is_near_procs() {
    let mut session = open(&fixture("scores/wdbc.csv")).unwrap();
    let choices =
        answering([(Subject::Score.of_file(), "mean_texture"), (Subject::Split.of_file(), "(none)")]);
    let band = scored(&mut session, &choices, &asking(Rule::Youden, None)).2.band;
    // pROC 1.18.0: ci.se(roc, specificities = c(0.9, 0.7, 0.5), boot.n = 20000)
    for (fpr, limits) in [(0.1, [0.156, 0.443]), (0.3, [0.689, 0.835]), (0.5, [0.835, 0.934])] {
        let (_, ours) = band.iter().find(|(its, _)| *its == fpr).unwrap();
        assert!((0..2).all(|end| (ours[end] - limits[end]).abs() < 0.015), "{ours:?} at {fpr}");
    }
}

#[test]
fn cross_validation_does_not_flatter_a_useless_score() {
    let (mut random, mut excess) = (fastrand::Rng::with_seed(1), [0.0; 2]);
    for _ in 0..40 {
        let text: String = (0..60).map(|row| format!("{},{}\n", row % 2, random.f64())).collect();
        let mut session = open(text.as_bytes()).unwrap();
        let choices = Choices::default();
        let (summary, decision, extras) = scored(&mut session, &choices, &asking(Rule::Youden, None));
        for (sum, counts) in excess
            .iter_mut()
            .zip([decision.chosen.counts(summary.everybody()), extras.cross_validated.unwrap()])
        {
            *sum += metrics::Metric::YoudenJ.of(counts).unwrap() / 40.0;
        }
    }
    assert!(excess[0] > 0.1 && excess[1].abs() < 0.05, "{excess:?}");
}
