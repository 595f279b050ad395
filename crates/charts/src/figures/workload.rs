use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::{Cell, Cells, Group};
use words::{sentences, t, workload};

const LINE: f64 = 20.0;
const BAR: f64 = 22.0;
/// Three lines of labels and two bars.
const SETTING_HEIGHT: f64 = 3.0 * LINE + 2.0 * BAR + 10.0;
/// A group that is too small to measure stays visible.
const THINNEST: f64 = 2.0;

/// A day's alerts as one bar and its missed cases as another, for each setting, all on one scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    /// Each has a heading, which may be empty, and the cases expected in a day.
    pub settings: Vec<(String, Cells<f64>)>,
}

fn key(day: Cells<f64>, cell: Cell) -> String {
    t!("workload-key", cell = cell.slug(), often = workload::how_often(day[cell]))
}

impl Figure for Workload {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let longest =
            |(_, day): &(String, Cells<f64>)| day.sum(Group::POSITIVE).max(day[Cell::FalseNegative]);
        let most = self.settings.iter().map(longest).fold(0.0, f64::max);
        let room = area.width - 2.0 * THINNEST - 2.0;
        let mut top = area.top;
        for (heading, day) in &self.settings {
            let length =
                |cell: Cell| if day[cell] > 0.0 { (room * day[cell] / most).max(THINNEST) } else { 0.0 };
            let write = |scene: &mut Scene, label: Label, (across, anchor), top: f64| {
                let label = scene.fit(label, area.width).at(point(across, top + LINE / 2.0), anchor);
                scene.write(label.moved_into(area));
            };
            let (start, label) =
                ((area.left, Anchor::Start), |cell| Label::bold(key(*day, cell), Ink::of(cell)));
            if !heading.is_empty() {
                write(scene, Label::bold(heading.as_str(), Ink::TEXT).sized(14.0), start, top);
                top += LINE;
            }
            let found = Rect::new(area.left, top + LINE, length(Cell::TruePositive), BAR);
            let false_alerts =
                Rect::new(found.right() + 1.0, found.top + 0.75, length(Cell::FalsePositive), BAR - 1.5);
            let missed = Rect::new(area.left, found.bottom() + 2.0 * LINE, length(Cell::FalseNegative), BAR);
            for rect in [found, missed].into_iter().filter(|rect| rect.width > 0.0) {
                scene.add(Shape::Box { rect, ink: Ink::DISEASE });
            }
            if false_alerts.width > 0.0 {
                scene.add(Shape::Box { rect: false_alerts, ink: Ink::HEALTHY_WASH });
                scene.add(Shape::outline(false_alerts.rounded(0.5), Ink::HEALTHY, 1.5));
            }
            write(scene, label(Cell::TruePositive), start, top);
            write(scene, label(Cell::FalsePositive), (false_alerts.right(), Anchor::End), found.bottom());
            write(scene, label(Cell::FalseNegative), start, missed.top - LINE);
            top += SETTING_HEIGHT;
        }
    }

    fn description(&self) -> String {
        sentences(self.settings.iter().map(|(heading, day)| {
            let keys =
                [Cell::TruePositive, Cell::FalsePositive, Cell::FalseNegative].map(|cell| key(*day, cell));
            t!(
                "workload-description",
                has_heading = !heading.is_empty(),
                heading = heading,
                keys = keys.join("; ")
            )
        }))
    }

    fn least_height(&self, _width: f64) -> f64 {
        self.settings
            .iter()
            .map(|(heading, _)| SETTING_HEIGHT + if heading.is_empty() { 0.0 } else { LINE })
            .sum()
    }
}
