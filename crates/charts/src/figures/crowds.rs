use super::icon_array::seat;
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use words::{sentences, t};

const HEADER: f64 = 46.0;

/// People who share a chance of disease.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub heading: String,
    /// Says how many are solid.
    pub key: String,
    pub ill: u64,
}

/// The same number of people before a result and after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowds {
    /// 100 or 1,000, which fill whole rows.
    pub size: u64,
    pub before: Crowd,
    /// There is none for a result that cannot happen.
    pub after: Option<Crowd>,
}

impl Crowds {
    pub const LARGEST: u64 = 1000;

    fn both(&self) -> impl Iterator<Item = &Crowd> {
        [&self.before].into_iter().chain(&self.after)
    }

    /// Returns the rectangle around the people.
    fn draw_crowd(&self, scene: &mut Scene, crowd: &Crowd, area: Rect) -> Rect {
        let room = area.inset(HEADER, 0.0, 1.0, 0.0);
        let people = seat(scene, room, self.size, crowd.ill, [Ink::DISEASE, Ink::HEALTHY_PALE]);

        // Both headings take the size at which the longer one fits.
        let heading = |crowd: &Crowd| Label::bold(crowd.heading.as_str(), Ink::TEXT).sized(16.0);
        let sizes = self.both().map(|crowd| scene.fit(heading(crowd), area.width).size);
        let heading = heading(crowd).sized(sizes.fold(f64::MAX, f64::min));
        let key = Label::bold(crowd.key.as_str(), Ink::DISEASE).sized(14.0);
        for (label, down) in [(heading, 12.0), (key, 32.0)] {
            let label = scene.fit(label, area.width).at(point(people.left, area.top + down), Anchor::Start);
            scene.write(label.moved_into(area));
        }
        people
    }
}

impl Figure for Crowds {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let gap = (area.width * 0.07).clamp(20.0, 64.0);
        let beside = (area.width + gap) / 2.0;
        let people = self.draw_crowd(scene, &self.before, area.inset(0.0, beside, 0.0, 0.0));
        let Some(after) = &self.after else { return };
        self.draw_crowd(scene, after, area.inset(0.0, 0.0, 0.0, beside));

        let (middle, reach) = (point(area.centre().x, people.centre().y), gap * 0.3);
        let (tip, barb) = (middle.shifted(reach, 0.0), (reach * 0.8).min(8.0));
        let head = vec![tip.shifted(-barb, -barb), tip, tip.shifted(-barb, barb)];
        scene.add(Shape::segment(middle.shifted(-reach, 0.0), tip, Ink::GUIDE, 2.0));
        scene.add(Shape::Line { points: head, ink: Ink::GUIDE, width: 2.0 });
    }

    fn description(&self) -> String {
        sentences(self.both().map(|crowd| {
            t!("figure-crowd-description", heading = crowd.heading.as_str(), key = crowd.key.as_str())
        }))
    }
}
