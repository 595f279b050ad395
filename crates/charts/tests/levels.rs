//! The figures of result levels, at their fullest.

use metrics::levels::{LevelCounts, ResultLevels};
use posttest_charts::{Figure, LevelCell, LevelGrid, LevelRow, LevelSlopes, Rect, Scene};

fn assert_labels_are_clear(figure: &impl Figure, width: f64) {
    let sheet = Rect::new(0.0, 0.0, width, figure.least_height(width));
    let scene = Scene::of(figure, sheet.width, sheet.height, 1.0);
    let labels: Vec<_> = scene.labels().collect();
    for (place, label) in labels.iter().enumerate() {
        let (rect, text) = (label.bounds(), &label.text);
        assert!(
            [0.0, 1.0].into_iter().all(|end| sheet.grown(0.6).contains(rect.at(end, end))),
            "{text} is clipped"
        );
        assert!(
            labels[..place].iter().all(|other| !rect.overlaps(other.bounds())),
            "{text} collides at {width}"
        );
    }
}

fn name(level: usize) -> String {
    format!("A level with a long name, number {level}")
}

#[test]
fn every_slope_has_a_label_of_its_own() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in (2..=12).cycle().take(110) {
        let mut people = || [0, 1, 40, 9000][random.usize(..4)];
        let levels =
            ResultLevels((0..count).map(|_| LevelCounts { diseased: people(), healthy: people() }).collect());
        let labels = (0..count).map(|level| [name(level), "0.0025".into()]).collect();
        let figure = LevelSlopes { levels, labels, chosen: 1, cut: count / 2 };
        [272.0, 345.0, 732.0].into_iter().for_each(|width| assert_labels_are_clear(&figure, width));
    }
}

#[test]
fn the_largest_grid_fits_a_slide() {
    let cell = LevelCell { chance: "0% to 0.034%".into(), advice: "do not treat".into(), zone: None };
    let row = |level| LevelRow {
        name: name(level),
        change: "÷ 3.29 or more".into(),
        ratio: words::Text::new("0.0025 (0.00063 to 0.010)"),
        cells: vec![cell.clone(); 5],
        ..LevelRow::default()
    };
    let figure = LevelGrid {
        headings: ["Ferritin, µg/L", "Changes the odds", "Likelihood ratio (95% CI)"].map(String::from),
        columns: vec![["Moderate", "0.015% before"].map(String::from); 5],
        rows: (0..12).map(row).collect(),
        chosen: (0, 0),
    };
    assert_labels_are_clear(&figure, 732.0);
}
