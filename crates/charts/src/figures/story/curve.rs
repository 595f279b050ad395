//! A hundred positives in a column, which traces the PPV as it moves along the prevalence axis.

use super::StoryPicture;
use super::layouts::{HEADING, head};
use super::seats::{Rows, Seats};
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Axes, Axis, Ink, Label, PrevalenceCurve, Rect, Scene, Shape};
use metrics::{Cell, Metric, Probability};
use words::{print, sentences, t};

const COLUMNS: usize = 5;
/// The room for the labels of the upright axis, and for the ticks and title of the other.
const LEFT: f64 = 38.0;
const BELOW: f64 = 44.0;

impl StoryPicture {
    /// Where the prevalence axis starts: a power of ten that leaves room below the story's own.
    pub fn lowest_prevalence(&self) -> f64 {
        let own = self.rates.prevalence.get();
        [1e-3, 1e-4].into_iter().find(|&lowest| own == 0.0 || 1.5 * lowest < own).unwrap_or(1e-5)
    }

    fn ppv(&self, prevalence: Probability) -> Option<f64> {
        Metric::Ppv.of(self.rates.at(prevalence)).ok()
    }

    /// A test that is never positive has none.
    fn has_curve(&self) -> bool {
        self.ppv(Probability::HALF).is_some()
    }

    pub(super) fn draw_curve(&self, scene: &mut Scene, area: Rect) -> Vec<Seats> {
        let room = area.inset(HEADING + 6.0, 0.0, BELOW, LEFT);
        let rows = Rows::in_columns(scene, Rect { width: room.width / 5.0, ..room }, 100, COLUMNS, true);
        let Rect { top, width, height, .. } = rows.bounds(100);
        let plot = Rect { top, height, ..room }.inset(0.0, width / 2.0 + 1.0, 0.0, width / 2.0 + 1.0);
        let axes = Axes { plot, x: Axis::log_percent(self.lowest_prevalence()), y: Axis::PERCENT };
        let keys = [
            (t!("story-curve-column"), Ink::TEXT),
            (t!("story-curve-cases"), Ink::DISEASE),
            (t!("story-curve-alarms"), Ink::HEALTHY),
        ];
        if self.has_curve() {
            head(scene, area.inset(HEADING, 0.0, 0.0, 3.0), &keys);
        }
        self.draw_backdrop(scene, area, axes);
        scene.axes = Some(axes);

        let middle = axes.place((self.tried.get(), 0.0)).x;
        let rows = rows.shifted(scene, middle - width / 2.0 - rows.corner.x, 0.0);
        let column = rows.bounds(100);
        let mut placer = Placer::new(scene, Rect { top, height, ..room });
        placer.keep_clear_of(column);
        scene.handles.extend((0..=10).map(|tenth| column.at(0.5, f64::from(tenth) / 10.0)));
        let ppv = self.ppv(self.tried);
        if let Some(ppv) = ppv {
            let ends = [0.0, 1.0].map(|side| column.at(side, 1.0 - ppv));
            let label = Label::bold(t!("story-curve-ppv", ppv = print::headline_percent(ppv)), Ink::DISEASE)
                .sized((room.width / 20.0).clamp(13.0, 22.0));
            let has_room_on_left = column.left - room.left > label.width() + 12.0;
            let (end, side) = if has_room_on_left { (ends[0], ABOVE_LEFT) } else { (ends[1], BELOW_RIGHT) };
            placer.beside(scene, label, end, side);
        }
        self.mark_own_setting(scene, axes, column, &mut placer);
        // A label's white backing would show as a patch on the washes.
        scene.shapes.retain(|shape| !matches!(shape, Shape::Box { .. }));

        let cases = ppv.map(|ppv| (100.0 * ppv).round() as usize);
        let seats = |cases: usize| {
            [(Cell::TruePositive, 100 - cases..100), (Cell::FalsePositive, 0..100 - cases)]
                .map(|(cell, taken)| Seats::apart(cell, rows, taken))
        };
        cases.into_iter().flat_map(seats).collect()
    }

    fn draw_backdrop(&self, scene: &mut Scene, area: Rect, axes: Axes) {
        let (plot, curve) =
            (axes.plot, PrevalenceCurve::curve(&axes, &|at| self.ppv(Probability::nearest(at))));
        if let (Some(&first), Some(&last)) = (curve.first(), curve.last()) {
            // The curve may stop just short of 100%, where nobody tests positive.
            for (edge, ink) in [(plot.top, Ink::HEALTHY_WASH), (plot.bottom(), Ink::DISEASE_WASH)] {
                let outline =
                    curve.iter().copied().chain([point(last.x, edge), point(first.x, edge)]).collect();
                scene.backdrop.push(Shape::Area { outline, ink });
            }
        }
        for share in [0.0, 0.5, 1.0] {
            let (start, end) =
                (point(area.left + LEFT, plot.at(0.0, 1.0 - share).y), plot.at(1.0, 1.0 - share));
            let label = Label::small(print::rate(Probability::nearest(share)));
            let line = scene.hairline(start, end, Ink::GUIDE.faded(if share == 0.0 { 1.0 } else { 0.3 }));
            scene.backdrop.extend([line, Shape::Text(label.at(start.shifted(-3.0, 0.0), Anchor::End))]);
        }
        scene.backdrop.push(Shape::Line { points: curve, ink: Ink::DISEASE, width: 2.5 });
        axes.x.draw_below(scene, plot, area);
        let title = scene.fit(Label::new(t!("figure-prevalence-log-axis"), Ink::MUTED), area.width);
        let title = title.at(plot.at(0.5, 1.0).shifted(0.0, BELOW - 9.0), Anchor::Middle);
        scene.backdrop.push(Shape::Text(title.moved_into(area)));
    }

    /// Where the story began, once the column has moved off it.
    fn mark_own_setting(&self, scene: &mut Scene, axes: Axes, column: Rect, placer: &mut Placer) {
        let own = self.rates.prevalence;
        let Some(ppv) = self.ppv(own).filter(|_| own.get() >= self.lowest_prevalence() * 0.999) else {
            return;
        };
        let centre = axes.place((own.get(), ppv));
        if !column.grown(6.0).contains(centre) {
            scene.add(Shape::Disc { centre, radius: 5.5, ink: Ink::TEXT });
            placer.keep_clear_of(Rect::around(centre, 12.0, 12.0));
            let label = Label::bold(t!("story-curve-your-patient"), Ink::TEXT);
            placer.beside(
                scene,
                label,
                centre,
                if centre.x < column.left { ABOVE_LEFT } else { BELOW_RIGHT },
            );
        }
    }

    pub(super) fn describe_curve(&self) -> String {
        let reading = |at: Probability| {
            let ppv = print::headline_percent(self.ppv(at)?);
            Some(t!("story-curve-reading", prevalence = print::rate(at), ppv = ppv))
        };
        let landmarks =
            [0.1, 1.0, 10.0, 50.0].map(Probability::percent).into_iter().filter(|&at| at != self.tried);
        let readings = [self.tried].into_iter().chain(landmarks).filter_map(reading);
        sentences([t!("story-curve-description", has_curve = self.has_curve())].into_iter().chain(readings))
    }
}
