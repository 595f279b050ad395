use crate::drawing::axes::Axis;
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::{Estimate, Unit};
use words::{estimates, print, sentences, t};

const HEADING: f64 = 22.0;
const FOOT: f64 = 32.0;
const BAR: f64 = 7.0;
const COLUMN_GAP: f64 = 26.0;
/// From this width a row's name, bar and numbers share one line.
const NARROWEST_COLUMN: f64 = 440.0;

/// Estimates with their intervals. Sections sit side by side where there is room.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest(pub Vec<ForestSection>);

/// Rows that share an axis, and so a unit.
#[derive(Clone, Debug, PartialEq)]
pub struct ForestSection {
    pub title: String,
    pub ink: Ink,
    pub rows: Vec<(String, Estimate)>,
    /// Whether the last row sums up the others. It gets a diamond and a guide line.
    pub ends_in_summary: bool,
}

impl ForestSection {
    fn row_height(width: f64) -> f64 {
        if width >= NARROWEST_COLUMN { 23.0 } else { 36.0 }
    }

    fn height(&self, width: f64) -> f64 {
        HEADING + Self::row_height(width) * self.rows.len() as f64 + FOOT
    }

    fn is_summary(&self, row: usize) -> bool {
        self.ends_in_summary && row + 1 == self.rows.len()
    }

    fn name(&self, row: usize) -> Label {
        Label { is_bold: self.is_summary(row), ..Label::new(self.rows[row].0.as_str(), Ink::TEXT) }
    }

    /// Every value and limit.
    fn numbers(&self) -> impl Iterator<Item = f64> + Clone {
        let limits =
            self.rows.iter().filter_map(|(_, estimate)| Some((estimate.value.ok()?, estimate.interval)));
        limits.flat_map(|(value, interval)| {
            [value, interval.map_or(value, |it| it.low), interval.map_or(value, |it| it.high)]
        })
    }

    /// The axis, and the value on it that means "no use". Sections that end in a summary are about the same
    /// groups, so they share the lowest number of them all.
    fn axis(&self, shared: f64) -> (Axis, Option<f64>) {
        let numbers = self.numbers();
        let lowest = numbers.clone().fold(1.0, f64::min);
        let least = if self.ends_in_summary { shared } else { lowest };
        let start = [0.9, 0.8, 0.6].into_iter().find(|&start| least > start).unwrap_or(0.0);
        match self.rows.first().map(|(_, estimate)| estimate.unit) {
            Some(Unit::Ratio) => {
                let finite = numbers.filter(|number| number.is_normal());
                (Axis::ratios(finite.clone().fold(0.1, f64::min), finite.fold(10.0, f64::max)), Some(1.0))
            }
            Some(Unit::Score) if lowest < 0.0 => (Axis::numbers(-1.0, 1.0), Some(0.0)),
            Some(Unit::Score) => (Axis::numbers(if self.ends_in_summary { start } else { 0.0 }, 1.0), None),
            _ => (Axis::percent(start, 1.0), None),
        }
    }

    /// `widest_name` is that of any section, so that their axes line up.
    fn draw(&self, scene: &mut Scene, area: Rect, widest_name: f64, lowest: f64) {
        let numbers: Vec<_> =
            self.rows.iter().map(|&(_, estimate)| Label::small(estimates::in_words(estimate))).collect();
        let widest = numbers.iter().map(Label::width).fold(135.0, f64::max).min(area.width * 0.45);
        let is_one_line = area.width >= NARROWEST_COLUMN;
        let name_room = (area.width * 0.27).min(190.0).max(widest_name.min(area.width * 0.4));
        let [name_room, number_room] = [name_room, widest].map(|room| if is_one_line { room } else { 0.0 });
        let (plot, (axis, neutral)) =
            (area.inset(HEADING, number_room + 8.0, FOOT, name_room + 8.0), self.axis(lowest));
        let (row_height, (text_drop, bar_drop)) =
            (plot.height / self.rows.len() as f64, if is_one_line { (0.0, 0.0) } else { (-9.5, 3.5) });
        let x = |value: f64| plot.at(axis.share(value), 0.0).x;
        scene.write(
            Label::bold(self.title.as_str(), self.ink)
                .clipped(area.width)
                .at(area.at(0.0, 0.0).shifted(0.0, 9.0), Anchor::Start),
        );
        scene.backdrop.push(scene.hairline(plot.at(0.0, 1.0), plot.at(1.0, 1.0), Ink::GUIDE));
        axis.draw_below(scene, plot, area);
        // Where names sit above their bars, upright lines would run through them.
        for (share, _) in axis.ticks().into_iter().filter(|_| is_one_line) {
            scene.backdrop.push(scene.hairline(plot.at(share, 0.0), plot.at(share, 1.0), Ink::RULE));
        }
        let summary =
            self.rows.last().filter(|_| self.ends_in_summary).and_then(|(_, estimate)| estimate.value.ok());
        let names: Vec<_> = self.rows.iter().map(|(name, _)| name).collect();
        for (row, ((_, estimate), words)) in self.rows.iter().zip(numbers).enumerate() {
            let middle = plot.top + row_height * (row as f64 + 0.5);
            let on_bar = |x: f64| point(x, middle + bar_drop);
            let room = if is_one_line { number_room } else { area.width * 0.75 };
            let words = Some(words).filter(|words| words.width() <= 1.25 * room);
            let words = words
                .unwrap_or_else(|| Label::small(print::outcome(estimate.unit, estimate.value)))
                .fitted(room);
            let room = if is_one_line { name_room } else { area.width - words.width() - 8.0 };
            let name = self.name(row).told_apart(&names, room);
            scene.write(name.at(point(area.left, middle + text_drop), Anchor::Start));
            scene.write(words.at(point(area.right(), middle + text_drop), Anchor::End));
            if !is_one_line {
                scene.backdrop.push(scene.hairline(on_bar(plot.left), on_bar(plot.right()), Ink::RULE));
            }
            if let Some(guide) = summary.or(neutral).map(|value| on_bar(x(value))) {
                scene.add(scene.hairline(guide.shifted(0.0, -6.0), guide.shifted(0.0, 6.0), Ink::MUTED));
            }
            if let Some(interval) = estimate.interval {
                let (low, high) = (on_bar(x(interval.low)), on_bar(x(interval.high)));
                let bar = Rect::around(low.towards(high, 0.5), high.x - low.x, BAR);
                scene.add(Shape::Area { outline: bar.rounded(BAR / 2.0), ink: self.ink.faded(0.35) });
            }
            let Ok(centre) = estimate.value.map(|value| on_bar(x(value))) else { continue };
            scene.add(if self.is_summary(row) {
                let corners = [(-6.0, 0.0), (0.0, -6.0), (6.0, 0.0), (0.0, 6.0)];
                Shape::Area {
                    outline: corners.map(|(right, down)| centre.shifted(right, down)).into(),
                    ink: self.ink,
                }
            } else {
                Shape::Disc { centre, radius: 4.5, ink: self.ink }
            });
        }
    }
}

fn bottom(places: &[Rect]) -> f64 {
    places.iter().map(|place| place.bottom()).fold(0.0, f64::max)
}

impl Forest {
    /// Whichever is shorter: wide columns with one line for each row, or more columns with two.
    fn places(&self, area: Rect) -> Vec<Rect> {
        let [wide, narrow] = [NARROWEST_COLUMN, 290.0].map(|least| self.in_columns(area, least));
        if bottom(&narrow) < 0.8 * bottom(&wide) { narrow } else { wide }
    }

    /// Each section goes in the shortest column so far.
    fn in_columns(&self, area: Rect, least_width: f64) -> Vec<Rect> {
        let columns =
            (((area.width + COLUMN_GAP) / (least_width + COLUMN_GAP)) as usize).min(self.0.len()).max(1);
        let pitch = (area.width + COLUMN_GAP) / columns as f64;
        let mut bottoms = vec![area.top; columns];
        let place = |section: &ForestSection| {
            let column = (0..columns).min_by(|&a, &b| bottoms[a].total_cmp(&bottoms[b])).unwrap_or(0);
            let rect = Rect::new(
                area.left + pitch * column as f64,
                bottoms[column],
                pitch - COLUMN_GAP,
                section.height(pitch - COLUMN_GAP),
            );
            bottoms[column] = rect.bottom();
            rect
        };
        self.0.iter().map(place).collect()
    }
}

impl Figure for Forest {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let names = self.0.iter().flat_map(|section| (0..section.rows.len()).map(|row| section.name(row)));
        let widest_name = names.map(|name| name.width()).fold(0.0, f64::max);
        let lowest = self.0.iter().flat_map(ForestSection::numbers).fold(1.0, f64::min);
        let stretch = (area.height / self.least_height(area.width)).clamp(1.0, 1.8);
        for (section, place) in self.0.iter().zip(self.places(Rect { top: 0.0, ..area })) {
            section.draw(
                scene,
                Rect { top: area.top + place.top * stretch, height: place.height * stretch, ..place },
                widest_name,
                lowest,
            );
        }
    }

    fn least_height(&self, width: f64) -> f64 {
        bottom(&self.places(Rect::new(0.0, 0.0, width, 0.0)))
    }

    fn description(&self) -> String {
        let row = |(name, estimate): &(String, Estimate)| {
            t!("figure-forest-row", name = name, estimate = estimates::in_words(*estimate))
        };
        sentences(self.0.iter().map(|section| {
            let rows: Vec<_> = section.rows.iter().map(row).collect();
            t!("figure-forest-description", title = &section.title, rows = rows.join("; "))
        }))
    }
}
