//! Readers' labels stay apart, however the readers crowd.

use posttest_charts::{Figure, ReaderPoint, ReadersRoc, Rect, Scene};

#[test]
fn every_reader_has_a_label_that_touches_no_other() {
    let mut random = fastrand::Rng::with_seed(1);
    let curve: Vec<_> = (0..=100).map(|step| f64::from(step) / 100.0).map(|x| (x, x.powf(0.15))).collect();
    for (count, spread) in [1, 3, 6, 20, 40].into_iter().flat_map(|n| [(n, 0.0), (n, 0.1), (n, 1.0)]) {
        let reader = |place: usize| {
            let (fpr, own) = (spread * random.f64(), 1.0 - spread * random.f64());
            let named = [format!("radiologist_{place} 88.5%"), "76.2%".into()];
            let labels = if count <= 6 { named } else { [place.to_string(), String::new()] };
            ReaderPoint { fpr, sensitivities: [own, fpr.powf(0.15)], labels }
        };
        let readers: Vec<_> = (0..count).map(reader).collect();
        let figure = ReadersRoc {
            curve: curve.clone(),
            curve_label: "model".into(),
            readers,
            description: String::new(),
        };
        for width in [272.0, 400.0, 900.0] {
            let sheet = Rect::new(0.0, 0.0, width, figure.least_height(width));
            let scene = Scene::of(&figure, sheet.width, sheet.height, 1.0);
            let labels: Vec<_> = scene.labels().collect();
            for ReaderPoint { labels: [name, _], .. } in &figure.readers {
                assert!(
                    labels.iter().any(|label| label.text == *name),
                    "{name} of {count} is missing at {width}"
                );
            }
            for (place, label) in labels.iter().enumerate() {
                let bounds = label.bounds();
                assert!(
                    [0.0, 1.0].iter().all(|&end| sheet.grown(0.6).contains(bounds.at(end, end))),
                    "{label:?}"
                );
                let hit = labels[..place].iter().find(|other| other.bounds().overlaps(bounds));
                assert_eq!(hit, None, "{} of {count} at {width}", label.text);
            }
        }
    }
}
