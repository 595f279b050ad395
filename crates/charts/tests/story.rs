//! Lays the story out at awkward rates and sizes, and follows its people from step to step.

use metrics::{Cohort, Probability, Rates};
use posttest_charts::{Ink, Passage, Rect, Scene, Shape, StoryPicture, StoryStep};

const AWKWARD: [f64; 5] = [0.0, 0.001, 50.0, 90.0, 100.0];
/// A small phone, a phone, a course page and a laptop, each with its pixel ratio.
const STAGES: [(f64, f64, f64); 4] =
    [(286.0, 280.0, 2.0), (356.0, 340.0, 3.0), (420.0, 480.0, 1.0), (690.0, 540.0, 1.2)];

fn picture(step: StoryStep, percents: [f64; 3], size: u64) -> StoryPicture {
    let [sensitivity, specificity, prevalence] = percents.map(Probability::percent);
    let rates = Rates { sensitivity, specificity, prevalence };
    let (cohort, condition) = (Cohort::new(rates, size), "a trisomy 21 pregnancy".into());
    StoryPicture { step, rates, cohort, condition, guess: Some(80), tried: prevalence, in_passage: None }
}

fn usual(step: StoryStep) -> StoryPicture {
    picture(step, [90.0, 95.0, 2.0], 10_000)
}

/// The marks in one ink.
fn count(scene: &Scene, ink: Ink) -> usize {
    let blocks = scene.blocks.iter().filter(|block| block.mark.ink == ink);
    let tiled: f64 = blocks.map(|block| block.rect.width / block.mark.width).sum();
    let is_mark = |shape: &&Shape| matches!(shape, Shape::Disc { ink: its, .. } if *its == ink);
    tiled.round() as usize + scene.shapes.iter().filter(is_mark).count()
}

#[test]
fn each_step_draws_its_people() {
    // By hand: 200 cases, of whom 180 are found, and 5% of the other 9,800 is 490. 180 / 670 is 27%.
    let expected = [[0, 0, 0], [200, 0, 9800], [200, 490, 9310], [180, 490, 0], [27, 73, 0], [20, 0, 9310]];
    for (step, expected) in StoryStep::ALL.into_iter().zip(expected) {
        for (width, height, density) in STAGES {
            let scene = Scene::of(&usual(step), width, height, density);
            assert_eq!(
                [Ink::DISEASE, Ink::HEALTHY, Ink::HEALTHY_PALE].map(|ink| count(&scene, ink)),
                expected
            );
            assert_eq!(count(&scene, Ink::ACCENT), if step == StoryStep::Guess { 80 } else { 0 });
        }
    }
}

#[test]
fn nothing_collides_or_is_clipped() {
    for mix in 0..125 {
        let (percents, (width, height, density)) =
            ([1, 5, 25].map(|place| AWKWARD[mix / place % 5]), STAGES[mix % 4]);
        for step in StoryStep::ALL {
            let tried = Probability::percent([0.0, 0.1, 2.0, 100.0, 30.0, 0.001, 70.0][mix % 7]);
            let picture =
                StoryPicture { tried, ..picture(step, percents, [10_000, 100, 1_000_000][mix % 3]) };
            let (scene, sheet) =
                (Scene::of(&picture, width, height, density), Rect::new(0.0, 0.0, width, height));
            let labels: Vec<_> = scene.labels().map(|label| label.bounds()).collect();
            let people = scene.blocks.iter().map(|block| block.rect.grown(-0.01));
            for (place, rect) in labels.iter().copied().chain(people).enumerate() {
                let is_inside = [0.0, 1.0].iter().all(|&end| sheet.grown(0.6).contains(rect.at(end, end)));
                let is_clear = labels.iter().take(place).all(|label| !label.overlaps(rect));
                assert!(is_inside && is_clear, "{rect:?} at {width}×{height}: {picture:?}");
            }
        }
    }
}

#[test]
fn those_who_leave_one_picture_land_in_the_gaps_of_the_next() {
    use StoryStep::{Crowd, Negatives, Positives, Prevalence, Tested};
    let (area, density) = (Rect::new(0.0, 0.0, 356.0, 340.0), 3.0);
    let draw = |picture: StoryPicture| Scene::of(&picture, area.width, area.height, density);
    for (from, to, moving) in [(Crowd, Tested, 670), (Tested, Positives, 670), (Prevalence, Negatives, 20)] {
        let passage = Passage::new(from, &usual(to), area, density);
        let landed: Vec<_> =
            passage.flocks.iter().flat_map(|flock| passage.people(flock, passage.seconds())).collect();
        assert_eq!(landed.len(), moving);
        let (waiting, whole) = (draw(usual(to).at(to, Some(from))), draw(usual(to)));
        for (centre, _) in landed {
            let is_taken = |scene: &Scene| scene.blocks.iter().any(|block| block.rect.contains(centre));
            assert!(is_taken(&whole) && !is_taken(&waiting), "{to:?}");
        }
        let [old, new] = passage.views(passage.seconds());
        assert!(old.opacity == 0.0 && new.opacity == 1.0 && (new.place.left, new.window.width) == (0.0, 1.0));
    }
}

#[test]
fn only_a_sample_of_a_large_group_is_seen_to_move() {
    let tested = picture(StoryStep::Tested, [90.0, 95.0, 50.0], 10_000);
    let passage = Passage::new(StoryStep::Crowd, &tested, Rect::new(0.0, 0.0, 356.0, 340.0), 3.0);
    let moving: usize = passage.flocks.iter().map(|flock| passage.people(flock, 0.0).count()).sum();
    assert!((500..750).contains(&moving), "{moving}");
}
