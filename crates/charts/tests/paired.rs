//! The two figures of a paired comparison, from nobody to billions.

use metrics::Level;
use metrics::paired::{PairedTests, Pairs};
use posttest_charts::{Differences, Disagreements, Figure, Ink, Rect, Scene};

fn assert_tidy(figure: &(impl Figure + std::fmt::Debug), width: f64) -> Scene {
    let sheet = Rect::new(0.0, 0.0, width, figure.least_height(width));
    let scene = Scene::of(figure, width, sheet.height, 1.0);
    let blocks = scene.blocks.iter().map(|block| ("people", block.rect.grown(-0.01)));
    let taken: Vec<_> = blocks.chain(scene.labels().map(|it| (it.text.as_str(), it.bounds()))).collect();
    for (index, &(name, rect)) in taken.iter().enumerate() {
        let is_inside = [0.0, 1.0].iter().all(|&end| sheet.grown(0.6).contains(rect.at(end, end)));
        assert!(is_inside, "{name} is clipped at {width}: {figure:?}");
        let hit = taken[..index].iter().find(|(_, other)| rect.overlaps(*other));
        assert!(hit.is_none(), "{name} hits {hit:?} at {width}: {figure:?}");
    }
    scene
}

#[test]
fn nothing_collides_and_every_discordant_person_has_a_mark() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut count = || [0, 1, 7, 45, 200, 350, 90_001, 1_000_000_000][random.usize(..8)];
    for round in 0..600 {
        words::test_language::turn(round % 2 == 1);
        let [diseased, healthy] = [(); 2].map(|()| Pairs {
            both: count(),
            first_only: count(),
            second_only: count(),
            neither: count(),
        });
        let tests = PairedTests { diseased, healthy };
        let names = ["A", "B"].map(|end| "High-sensitivity ".repeat(round % 4) + end);
        let width = [272.0, 345.0, 600.0, 732.0, 930.0][round % 5];
        let blocks = assert_tidy(&Disagreements { tests, names: names.clone() }, width).blocks;
        let bold = blocks.iter().filter(|block| block.mark.ink == Ink::DISEASE);
        let marks: f64 =
            bold.map(|it| it.rect.width * it.rect.height / (it.mark.width * it.mark.height)).sum();
        if diseased.first_only.max(diseased.second_only) <= 200 {
            assert_eq!(marks.round() as u64, diseased.discordant());
        }
        assert!(blocks.iter().all(|block| block.mark.width >= 3.0), "{tests:?} at {width}");
        let differences = [tests.sensitivity(Level::default()), tests.specificity(Level::default())];
        let rows = differences.map(|it| ("Sensitivity".into(), Ink::DISEASE, it.estimate)).into();
        assert_tidy(&Differences { names, rows }, width);
    }
}
