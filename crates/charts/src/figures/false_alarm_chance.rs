use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Axes, Axis, Figure, Ink, Label, Rect, Scene, Shape};
use words::{print, sentences, t};

/// Half the width of the mark for a reported chance.
const REACH: f64 = 7.0;

/// A chance of at least one false alarm, as a study reported it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReportedChance {
    pub rounds: usize,
    pub chance: f64,
    /// Its 95% interval.
    pub limits: Option<[f64; 2]>,
}

impl ReportedChance {
    fn in_words(&self) -> String {
        let chance = print::headline_percent(self.chance);
        match self.limits.map(|limits| limits.map(print::headline_percent)) {
            Some([low, high]) => t!("screening-reported-range", chance = chance, low = low, high = high),
            None => t!("screening-reported-point", chance = chance),
        }
    }
}

/// The chance of at least one false alarm by each round, for someone who never has the disease.
#[derive(Clone, Debug, PartialEq)]
pub struct FalseAlarmChance {
    /// From the first round.
    pub chances: Vec<f64>,
    /// The round that is marked, from 1.
    pub chosen: usize,
    pub reported: Option<ReportedChance>,
}

impl FalseAlarmChance {
    /// With round 0, before which nobody has had one.
    fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        (0..).map(f64::from).zip([0.0].into_iter().chain(self.chances.iter().copied()))
    }

    /// The model at the reported round and at the chosen one.
    fn marked(&self) -> impl Iterator<Item = ((f64, f64), String)> {
        let compared = self.reported.map(|reported| reported.rounds).filter(|&round| round != self.chosen);
        compared.into_iter().chain([self.chosen]).filter_map(|round| {
            let at = self.points().nth(round)?;
            Some((at, t!("screening-model-point", chance = print::headline_percent(at.1), round = round)))
        })
    }
}

impl Figure for FalseAlarmChance {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let rounds = Axis::numbers(0.0, self.chances.len() as f64);
        let axes = Axes::draw(
            scene,
            area,
            (rounds, &t!("screening-rounds")),
            (Axis::PERCENT, &t!("screening-chance-axis")),
        );
        let line: Vec<_> = self.points().map(|at| axes.place(at)).collect();
        let so_far = line.iter().copied().take(self.chosen + 1);
        let outline = so_far.chain([axes.place((self.chosen as f64, 0.0))]).collect();
        scene.add(Shape::Area { outline, ink: Ink::HEALTHY.faded(0.12) });
        scene.add(Shape::Line { points: line, ink: Ink::HEALTHY, width: 2.0 });

        let mut placer = Placer::new(scene, axes.plot);
        let marked: Vec<_> = self.marked().map(|(at, words)| (axes.place(at), words)).collect();
        for &(centre, _) in &marked {
            scene.add(Shape::Disc { centre, radius: 4.0, ink: Ink::HEALTHY });
            placer.keep_clear_of(Rect::around(centre, 8.0, 8.0));
        }
        if let Some(reported) = self.reported {
            let place = |chance: f64| axes.place((reported.rounds as f64, chance));
            let centre = place(reported.chance);
            if let Some([low, high]) = reported.limits.map(|limits| limits.map(place)) {
                let rect = Rect::new(centre.x - REACH, high.y, 2.0 * REACH, low.y - high.y);
                scene.add(Shape::Box { rect, ink: Ink::TEXT.faded(0.3) });
            }
            scene.add(Shape::segment(
                centre.shifted(-REACH, 0.0),
                centre.shifted(REACH, 0.0),
                Ink::TEXT,
                2.0,
            ));
            placer.keep_clear_of(Rect::around(centre, 2.0 * REACH, REACH));
            placer.beside(scene, Label::bold(reported.in_words(), Ink::TEXT), centre, BELOW_RIGHT);
        }
        for (centre, words) in marked {
            placer.beside(scene, Label::bold(words, Ink::HEALTHY), centre, ABOVE_LEFT);
        }
    }

    fn description(&self) -> String {
        let reported = self.reported.map(|reported| {
            t!("screening-reported-description", reported = reported.in_words(), round = reported.rounds)
        });
        let marks: Vec<_> = self.marked().map(|(_, words)| words).collect();
        sentences(
            [t!("screening-chance-description", marks = print::list(&marks))].into_iter().chain(reported),
        )
    }
}
