//! Lays every figure out at awkward inputs and sizes, and checks the geometry.

use metrics::{Binormal, Cell, Cohort, Confidence, Counts, Matrix, Metric, Probability, Rates, Rule};
use posttest_charts::{
    Axis, Crowd, Crowds, Distributions, Figure, Forest, ForestSection, HeatMap, Ink, Nomogram, People,
    PrevalenceCurve, ProbabilityLine, Rect, Roc, Scene, Tradeoff, Tree,
};
use words::{metric, people, t, test_language};

const AWKWARD: [f64; 8] = [0.0, 0.001, 2.0, 50.0, 90.0, 99.9, 99.99, 100.0];
const PLOT_SIZES: [(f64, f64); 4] = [(272.0, 230.0), (310.0, 190.0), (345.0, 260.0), (900.0, 420.0)];
const PEOPLE_SIZES: [(f64, f64); 5] =
    [(272.0, 360.0), (345.0, 400.0), (560.0, 240.0), (1000.0, 180.0), (1010.0, 260.0)];

/// Every mix of the awkward values, then seeded ordinary ones.
fn many_rates() -> Vec<Rates> {
    let mut random = fastrand::Rng::with_seed(1);
    let awkward = (0..AWKWARD.len().pow(3)).map(|mix| [1, 8, 64].map(|place| AWKWARD[mix / place % 8]));
    let ordinary = (0..200).map(|_| [(); 3].map(|()| f64::from(random.u16(..=1000)) / 10.0));
    let rates = awkward.chain(ordinary).map(|percents| percents.map(Probability::percent));
    rates
        .map(|[sensitivity, specificity, prevalence]| Rates { sensitivity, specificity, prevalence })
        .collect()
}

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.grown(0.6).contains(inner.at(0.0, 0.0)) && outer.grown(0.6).contains(inner.at(1.0, 1.0))
}

fn assert_tidy(figure: &(impl Figure + std::fmt::Debug), (width, height): (f64, f64), density: f64) -> Scene {
    let (scene, sheet) = (Scene::of(figure, width, height, density), Rect::new(0.0, 0.0, width, height));
    let mut taken: Vec<(&str, Rect)> =
        scene.blocks.iter().map(|block| ("people", block.rect.grown(-0.01))).collect();
    taken.extend(scene.labels().map(|label| (label.text.as_str(), label.bounds())));
    for (index, &(name, rect)) in taken.iter().enumerate() {
        assert!(is_inside(rect, sheet), "{name} is clipped at {width}×{height}: {figure:?}");
        for &(other, other_rect) in &taken[..index] {
            assert!(!rect.overlaps(other_rect), "{name} hits {other} at {width}×{height}: {figure:?}");
        }
    }
    for label in scene.labels() {
        assert!(label.size >= 9.0, "{} is tiny at {width}×{height}", label.text);
        let covers = |&handle| label.bounds().overlaps(Rect::around(handle, 12.0, 12.0));
        assert!(!scene.handles.iter().any(covers), "{} hides a marker: {figure:?}", label.text);
    }
    scene
}

#[test]
fn no_label_collides_or_is_clipped_in_the_plots() {
    for (index, rates) in many_rates().into_iter().enumerate() {
        let second_prevalence = (index % 3 > 0).then(|| Probability::percent(AWKWARD[index % 7]));
        for size in PLOT_SIZES {
            assert_tidy(&Roc { sensitivity: rates.sensitivity, specificity: rates.specificity }, size, 1.0);
            for is_log in [true, false] {
                assert_tidy(
                    &PrevalenceCurve { second_prevalence, is_log, ..PrevalenceCurve::new(rates) },
                    size,
                    1.0,
                );
            }
            let cohort = Cohort::new(rates, Cohort::LARGEST);
            assert_tidy(
                &Tree {
                    rates,
                    cohort,
                    names: words::Names { test: String::new(), condition: "breast cancer".into() },
                    lit: None,
                    is_blank: false,
                },
                size,
                1.0,
            );
        }
    }
}

#[test]
fn every_person_gets_one_mark_clear_of_the_labels() {
    for (index, rates) in many_rates().into_iter().enumerate() {
        for (size, only_positive) in
            [100, 1000, 10_000, 100_000, 1_000_000].into_iter().flat_map(|n| [(n, false), (n, true)])
        {
            let people = People { cohort: Cohort::new(rates, size), only_positive, lit: None };
            let scene = assert_tidy(&people, PEOPLE_SIZES[index % 5], [1.0, 1.25, 2.0, 3.0][index % 4]);
            let marks = |is_hollow: bool| -> f64 {
                let blocks = scene.blocks.iter().filter(|block| block.mark.is_hollow == is_hollow);
                blocks
                    .map(|block| {
                        block.rect.width * block.rect.height / (block.mark.width * block.mark.height)
                    })
                    .sum()
            };
            let shown = |cell: Cell| people.cohort.people(cell).div_ceil(people.per_mark()) as f64;
            let negatives = f64::from(u8::from(!only_positive));
            assert_eq!(
                marks(false).round(),
                shown(Cell::TruePositive) + negatives * shown(Cell::FalseNegative)
            );
            assert_eq!(
                marks(true).round(),
                shown(Cell::FalsePositive) + negatives * shown(Cell::TrueNegative)
            );
        }
    }
}

fn screening(prevalence: f64) -> Rates {
    let [sensitivity, specificity, prevalence] = [90.0, 95.0, prevalence].map(Probability::percent);
    Rates { sensitivity, specificity, prevalence }
}

#[test]
fn a_mark_stands_for_one_person_up_to_ten_thousand() {
    let per_mark = |size| {
        People { cohort: Cohort::new(screening(2.0), size), only_positive: false, lit: None }.per_mark()
    };
    assert_eq!([100, 10_000, 10_001, 100_000, 1_000_000].map(per_mark), [1, 1, 10, 10, 100]);
}

#[test]
fn the_marker_sits_at_its_data_however_low_the_prevalence() {
    // Bayes' rule by hand: 0.9p / (0.9p + 0.05(1 − p)).
    for (percent, ppv) in [(2.0, 0.268_656_716_4), (0.000_003, 5.399_997_246e-7)] {
        let curve = PrevalenceCurve::new(screening(percent));
        let scene = Scene::of(&curve, 320.0, 240.0, 1.0);
        let (x, y) = scene.axes.unwrap().data_at(scene.handles[0]);
        assert!((x * 100.0 / percent - 1.0).abs() < 1e-9 && (y - ppv).abs() < 1e-9, "{x} {y}");
    }
}

#[test]
fn lighting_up_ppv_fades_those_who_test_negative() {
    let lit = Some(Metric::Ppv.terms());
    let people = People { cohort: Cohort::new(screening(2.0), 10_000), only_positive: false, lit };
    let blocks = Scene::of(&people, 1000.0, 240.0, 1.0).blocks;
    let at_full_strength = blocks
        .iter()
        .filter(|block| [Ink::DISEASE, Ink::HEALTHY, Ink::HEALTHY_PALE].contains(&block.mark.ink));
    let marks: f64 = at_full_strength
        .map(|block| block.rect.width * block.rect.height / (block.mark.width * block.mark.height))
        .sum();
    assert_eq!(marks.round(), 670.0);
}

#[test]
fn forests_and_heat_maps_hold_long_names_and_any_counts() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut count = || [0, 3, 800, Counts::LARGEST][random.usize(..4)];
    for round in 0..120 {
        let (width, classes) = ([272.0, 480.0, 1000.0][round % 3], 2 + round % 12);
        let names: Vec<_> = (0..classes).map(|class| "Ward ".repeat(1 + (round + class) % 12)).collect();
        let counts = Counts::new(count(), count(), count(), count());
        let section = |metric: Metric| ForestSection {
            title: metric::name(metric),
            ink: Ink::TEXT,
            rows: names
                .iter()
                .map(|name| (name.clone(), metric.estimate(counts, Confidence::default())))
                .collect(),
            ends_in_summary: true,
        };
        let forest = Forest([Metric::Ppv, Metric::LrPositive, Metric::Mcc].map(section).into());
        assert_tidy(&forest, (width, forest.least_height(width)), 1.0);
        let matrix =
            Matrix::new((0..classes).map(|_| (0..classes).map(|_| count()).collect()).collect()).unwrap();
        let map = HeatMap { matrix, names, shows_percentages: round % 2 == 0, edited_row: Some(1) };
        assert_tidy(&map, (width, map.least_height(width).max(240.0)), 1.0);
    }
}

#[test]
fn no_label_collides_in_the_threshold_and_bedside_figures() {
    for (index, rates) in many_rates().into_iter().enumerate().step_by(3) {
        let (size, Rates { sensitivity, specificity, prevalence }) = (PLOT_SIZES[index % 4], rates);
        let nomogram = Nomogram {
            pretest: prevalence,
            ratio: Metric::LrPositive.of(rates).ok(),
            can_drag_ratio: true,
            thresholds: [None; 2],
        };
        assert_tidy(&nomogram, (size.0, 290.0), 1.0);
        let after = test_language::apply("After a negative").into_owned();
        let steps = vec![(t!("figure-nomogram-before"), prevalence), (after, sensitivity)];
        let line = ProbabilityLine { steps, thresholds: [Some(specificity.complement()), Some(specificity)] };
        assert_tidy(&line, (size.0, line.least_height(size.0)), 1.0);

        let Some(model) = Binormal::through(sensitivity, specificity, [0.25, 1.0, 4.0][index / 3 % 3]) else {
            continue;
        };
        let rule = [
            Rule::Youden,
            Rule::Sensitivity(sensitivity),
            Rule::Specificity(specificity),
            Rule::Cost(10.0),
            Rule::F1,
        ][index % 5];
        let (chosen, points, scores) = (
            model.best(rule, prevalence),
            model.points(80),
            (Axis::numbers(model.range().0, model.range().1), "Score".to_owned()),
        );
        let outline = |group: usize| {
            points[1..82]
                .iter()
                .rev()
                .map(|at| (at.threshold, model.densities(at.threshold)[group]))
                .collect()
        };
        let cohort = Cohort::new(chosen.rates(prevalence), 10_000);
        assert_tidy(
            &Distributions {
                outlines: [0, 1].map(outline),
                scores: scores.clone(),
                cut: chosen.threshold,
                is_lower_positive: false,
                keys: metrics::Cells(Cell::ALL.map(|cell| people::key(&cohort, cell))),
            },
            (size.0, 230.0),
            1.0,
        );
        let tradeoff = Tradeoff {
            points,
            chosen,
            chosen_in_words: "≥ −1.25".into(),
            rule: Some(rule),
            prevalence,
            scores,
        };
        for figure in [tradeoff.roc(), tradeoff.precision_recall(), tradeoff.against_threshold()] {
            assert_tidy(&figure, size, 1.0);
        }
    }
}

#[test]
fn crowds_have_one_mark_for_each_patient() {
    let sizes = [(272.0, 272.0), (345.0, 272.0), (1000.0, 224.0), (732.0, 240.0)];
    for (size, ill) in [(100, 0), (100, 27), (100, 100), (1000, 2), (1000, 999)] {
        for (area, density) in sizes.into_iter().zip([1.0, 3.0, 1.25, 2.5]) {
            let crowd = Crowd {
                heading: "After a negative: 0.021%".into(),
                key: "fewer than 1 of 1,000".into(),
                ill,
            };
            let crowds = Crowds { size, before: crowd.clone(), after: Some(crowd) };
            let blocks = assert_tidy(&crowds, area, density).blocks;
            let marks = |is_hollow: bool| {
                let blocks = blocks.iter().filter(|block| block.mark.is_hollow == is_hollow);
                let tiles =
                    blocks.map(|it| it.rect.width * it.rect.height / (it.mark.width * it.mark.height));
                tiles.sum::<f64>().round() as u64
            };
            assert_eq!([false, true].map(marks), [2 * ill, 2 * (size - ill)]);
        }
    }
}

/// The same checks with longer, accented words.
mod in_the_test_language {
    use words::test_language::turn;

    #[test]
    fn the_plots_are_tidy() {
        turn(true);
        super::no_label_collides_or_is_clipped_in_the_plots();
    }

    #[test]
    fn the_people_are_tidy() {
        turn(true);
        super::every_person_gets_one_mark_clear_of_the_labels();
    }

    #[test]
    fn forests_and_heat_maps_are_tidy() {
        turn(true);
        super::forests_and_heat_maps_hold_long_names_and_any_counts();
    }

    #[test]
    fn the_threshold_and_bedside_figures_are_tidy() {
        turn(true);
        super::no_label_collides_in_the_threshold_and_bedside_figures();
    }
}

#[test]
fn screening_and_workload_figures_are_tidy() {
    use posttest_charts::{FalseAlarmChance, ReportedChance, ScreenedPeople, Workload};
    for (index, rates) in many_rates().into_iter().enumerate() {
        let people = ScreenedPeople(Cohort::new(rates, 1000));
        let scene = assert_tidy(&people, PEOPLE_SIZES[index % 5], [1.0, 1.25, 2.0, 3.0][index % 4]);
        let marks =
            scene.blocks.iter().map(|it| it.rect.width * it.rect.height / (it.mark.width * it.mark.height));
        assert_eq!(marks.sum::<f64>().round(), 1000.0);

        let chances = (1..=30).map(|round| 1.0 - rates.specificity.get().powi(round)).collect();
        let reported = Some(ReportedChance { rounds: 10, chance: 0.613, limits: Some([0.594, 0.631]) });
        assert_tidy(
            &FalseAlarmChance { chances, chosen: index % 30 + 1, reported },
            PLOT_SIZES[index % 4],
            1.0,
        );

        let day = rates.expected([0.0, 12.0, 1e6][index % 3]);
        let workload = Workload { settings: vec![(String::new(), day), ("At 2% prevalence".into(), day)] };
        assert_tidy(&workload, (272.0, workload.least_height(272.0)), 1.0);
    }
}
