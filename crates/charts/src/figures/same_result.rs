//! People who all had the same result, drawn for a patient.

use super::icon_array::{NARROWEST_ICON, fill_rows};
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Mark, Rect, Scene};

/// The people's height over their width. style/leaflet.css gives their frame the same shape.
const SHAPE: f64 = 1.06;
/// A person's tile is at least this much wider than it is tall.
const SLIMMEST: f64 = 0.58;
const LABELLED_HEIGHT: f64 = 380.0;
const LABEL_GAP: f64 = 24.0;

#[derive(Clone, Debug, PartialEq)]
pub struct SameResult {
    /// 100 or 1,000, which fill whole rows.
    pub size: u64,
    /// The solid figures, who come first.
    pub ill: u64,
    /// Whether the next figure is pale, for a group of less than one person.
    pub has_part: bool,
    /// Says who has the disease, and who does not.
    pub labels: [String; 2],
    /// A saved picture carries its labels. The page sets them beside it, as text.
    pub is_labelled: bool,
}

impl SameResult {
    /// Returns the rectangle around the people.
    fn draw_people(&self, scene: &mut Scene, area: Rect) -> Rect {
        let columns = if self.size > 100 { 40 } else { 10 };
        let (across, down) = (columns as f64, self.size.div_ceil(columns) as f64);
        let whole = |length: f64| (length * scene.density).floor().max(1.0) / scene.density;
        let width = whole(area.width.min(area.height / SHAPE) / across);
        let is_icon = width >= NARROWEST_ICON;
        let height = if is_icon { whole((area.height / down).min(width / SLIMMEST)) } else { width };
        let solid = Mark { width, height, is_icon, is_hollow: false, is_spaced: !is_icon, ink: Ink::DISEASE };
        let corner = point(scene.snap(area.left), scene.snap(area.top));
        // A thousand outlines at full strength would drown a few solid figures.
        let healthy = Ink::HEALTHY.faded(if self.size > 100 { 0.6 } else { 1.0 });
        let healthy_from = self.ill + u64::from(self.has_part);
        for (people, mark) in [
            (0..self.ill, solid),
            (self.ill..healthy_from, Mark { ink: Ink::DISEASE.faded(0.65), ..solid }),
            (healthy_from..self.size, Mark { is_hollow: true, ink: healthy, ..solid }),
        ] {
            fill_rows(scene, corner, columns, people, mark);
        }
        Rect::new(corner.x, corner.y, across * width, down * height)
    }
}

impl Figure for SameResult {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let people = self.draw_people(scene, area);
        if !self.is_labelled {
            return;
        }
        let left = people.right() + LABEL_GAP;
        let [ill, healthy] = &self.labels;
        for (words, ink, is_last) in [(ill, Ink::DISEASE, false), (healthy, Ink::HEALTHY, true)] {
            let label = Label::bold(words.as_str(), ink).sized(19.0);
            let (lines, step) = (label.wrapped(area.right() - left), label.size * 1.3);
            let top = if is_last { people.bottom() - step * lines.len() as f64 } else { people.top };
            for (row, line) in lines.into_iter().enumerate() {
                scene.write(line.at(point(left, top + step * (row as f64 + 0.5)), Anchor::Start));
            }
        }
    }

    fn description(&self) -> String {
        words::sentences(self.labels.clone())
    }

    fn least_height(&self, width: f64) -> f64 {
        if self.is_labelled { LABELLED_HEIGHT } else { width * SHAPE }
    }
}

#[test]
fn every_person_gets_one_figure_of_their_own() {
    for (size, ill, has_part) in
        [(100, 4, false), (100, 0, true), (100, 100, false), (1000, 999, true), (1000, 83, false)]
    {
        let figure = SameResult { size, ill, has_part, labels: Default::default(), is_labelled: false };
        for width in [250.0, 680.0] {
            let area = Rect::new(0.0, 0.0, width, figure.least_height(width));
            let blocks = Scene::of(&figure, area.width, area.height, 2.0).blocks;
            let people = |is_counted: fn(Mark) -> bool| -> f64 {
                let alike = blocks.iter().filter(|block| is_counted(block.mark));
                alike.map(|it| it.rect.width * it.rect.height / (it.mark.width * it.mark.height)).sum()
            };
            assert_eq!(people(|mark| mark.ink == Ink::DISEASE), ill as f64);
            assert_eq!(people(|mark| mark.is_hollow), (size - ill - u64::from(has_part)) as f64);
            for (place, block) in blocks.iter().enumerate() {
                assert!(area.contains(block.rect.at(1.0, 1.0)));
                assert!(blocks[..place].iter().all(|other| !other.rect.overlaps(block.rect)));
            }
        }
    }
}
