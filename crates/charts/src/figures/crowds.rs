use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::marks::PERSON_ASPECT;
use crate::{Block, Figure, Ink, Label, Mark, Rect, Scene, Shape};
use words::{sentences, t};

const HEADER: f64 = 46.0;
/// An icon that is narrower than this is a smudge, so a dot takes its place.
const NARROWEST_ICON: f64 = 8.0;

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

    /// The largest solid mark, in whole device pixels, at which a crowd fits in rows that are easy to count.
    fn tiling(&self, scene: &Scene, room: Rect) -> (u64, Mark) {
        let whole = |length: f64| (length * scene.density).floor().max(1.0) / scene.density;
        let largest = |is_icon: bool| {
            let aspect = if is_icon { PERSON_ASPECT } else { 1.0 };
            let with_columns = |columns: u64| {
                let rows = self.size.div_ceil(columns).max(1);
                let width = (room.width / columns as f64).min(aspect * room.height / rows as f64);
                let (width, height) = (whole(width), whole(width / aspect));
                (
                    columns,
                    Mark { width, height, is_icon, is_hollow: false, is_spaced: false, ink: Ink::DISEASE },
                )
            };
            let wider = [20, 25, 40, 50].into_iter().filter(|&columns| self.size.is_multiple_of(columns));
            let better =
                |best: (u64, Mark), next: (u64, Mark)| if next.1.width > best.1.width { next } else { best };
            wider.map(with_columns).fold(with_columns(10), better)
        };
        Some(largest(true)).filter(|(_, icon)| icon.width >= NARROWEST_ICON).unwrap_or_else(|| largest(false))
    }

    /// Returns the rectangle around the people.
    fn draw_crowd(&self, scene: &mut Scene, crowd: &Crowd, area: Rect) -> Rect {
        let room = area.inset(HEADER, 0.0, 1.0, 0.0);
        let (columns, solid) = self.tiling(scene, room.inset(0.0, 1.0, 0.0, 0.0));
        let hollow = Mark { is_hollow: true, ink: Ink::HEALTHY_PALE, ..solid };
        let (ill, rows) = (crowd.ill.min(self.size), self.size / columns);
        let left = scene.snap(room.centre().x - solid.width * columns as f64 / 2.0);
        let top = scene.snap(room.top);
        let tiles = |column: u64, row: u64, across: u64, down: u64| {
            let [column, row, across, down] = [column, row, across, down].map(|tiles| tiles as f64);
            let Mark { width, height, .. } = solid;
            Rect::new(left + column * width, top + row * height, across * width, down * height)
        };
        let (full, rest) = (ill / columns, ill % columns);
        let shared = u64::from(rest > 0);
        let blocks = [
            (tiles(0, 0, columns, full), solid),
            (tiles(0, full, rest, shared), solid),
            (tiles(rest, full, columns - rest, shared), hollow),
            (tiles(0, full + shared, columns, rows.saturating_sub(full + shared)), hollow),
        ];
        let blocks = blocks.into_iter().filter(|(rect, _)| rect.width > 0.0 && rect.height > 0.0);
        scene.blocks.extend(blocks.map(|(rect, mark)| Block { rect, mark }));

        // Both headings take the size at which the longer one fits.
        let heading = |crowd: &Crowd| Label::bold(crowd.heading.as_str(), Ink::TEXT).sized(16.0);
        let sizes = self.both().map(|crowd| scene.fit(heading(crowd), area.width).size);
        let heading = heading(crowd).sized(sizes.fold(f64::MAX, f64::min));
        let key = Label::bold(crowd.key.as_str(), Ink::DISEASE).sized(14.0);
        for (label, down) in [(heading, 12.0), (key, 32.0)] {
            let label = scene.fit(label, area.width).at(point(left, area.top + down), Anchor::Start);
            scene.write(label.moved_into(area));
        }
        tiles(0, 0, columns, rows)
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
