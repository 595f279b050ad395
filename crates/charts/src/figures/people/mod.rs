//! Everyone in the cohort, grouped by test result.

pub(super) mod grid;

use super::spotlight;
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Block, Figure, Ink, Label, Mark, Point, Rect, Scene, Shape};
use grid::Grid;
use metrics::{Cell, Cohort, Group, Terms};
use words::{people, print, sentences, t};

const MOST_MARKS: u64 = 10_000;
const MOST_ICONS: u64 = 1000;
/// Below this width the two results are stacked.
const SIDE_BY_SIDE_WIDTH: f64 = 560.0;
const LINE: f64 = 17.0;
/// Between the two cells of a result: enough for the ring around the missed cases.
const CELL_GAP: f64 = 8.0;
const RESULT_GAP: f64 = 22.0;
const KEY_GAP: f64 = 10.0;
const RING_MARGIN: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct People {
    pub cohort: Cohort,
    pub only_positive: bool,
    pub lit: Option<Terms>,
}

impl People {
    /// How many people one mark stands for.
    pub fn per_mark(&self) -> u64 {
        let shown = self.cohort.people(self.shown());
        shown
            .saturating_sub(1)
            .checked_ilog10()
            .map_or(1, |power| (10_u64.pow(power + 1) / MOST_MARKS).max(1))
    }

    pub fn has_icons(&self) -> bool {
        self.cohort.people(self.shown()) <= MOST_ICONS
    }

    fn shown(&self) -> Group {
        if self.only_positive { Group::POSITIVE } else { Group::EVERYONE }
    }

    fn results(&self) -> &'static [Group] {
        if self.only_positive { &[Group::POSITIVE] } else { &[Group::POSITIVE, Group::NEGATIVE] }
    }

    /// Rounded up, so that nobody vanishes.
    fn marks(&self, cell: Cell) -> u64 {
        self.cohort.people(cell).div_ceil(self.per_mark())
    }

    fn grid(&self, scene: &Scene, length: f64, depth: f64, is_sideways: bool) -> Grid {
        let marks = self.cohort.people(self.shown()).div_ceil(self.per_mark());
        Grid::fit(
            marks,
            self.shown().cells().count() as u64,
            self.has_icons(),
            (length, depth),
            is_sideways,
            scene.density,
        )
    }

    fn mark(&self, cell: Cell, width: f64, height: f64) -> Mark {
        let ink = if cell == Cell::TrueNegative { Ink::HEALTHY_PALE } else { Ink::of(cell) };
        let ink = ink.faded(spotlight::opacity(self.lit, cell.into()));
        Mark {
            width,
            height,
            is_icon: self.has_icons(),
            is_hollow: !cell.is_diseased(),
            is_spaced: false,
            ink,
        }
    }

    /// Draws one cell's people from `corner`, and returns the rectangle around them.
    fn draw_cell(&self, scene: &mut Scene, grid: &Grid, cell: Cell, corner: Point) -> Rect {
        let corner = point(scene.snap(corner.x), scene.snap(corner.y));
        let mark = self.mark(cell, grid.tile_width, grid.tile_height);
        let (rects, bounds) = grid.fill(corner, self.marks(cell));
        if rects.is_empty() {
            return bounds;
        }
        scene.blocks.extend(rects.into_iter().map(|rect| Block { rect, mark }));
        scene.backdrop.extend(spotlight::behind(self.lit, cell.into(), bounds, 2.5));
        if cell == Cell::FalseNegative && self.lit.is_none() {
            scene.add(Shape::outline(bounds.grown(RING_MARGIN).rounded(5.0), Ink::DISEASE, 1.5));
        }
        bounds
    }

    fn heading(&self, result: Group) -> Label {
        let words = t!(
            "figure-people-heading",
            is_positive = result == Group::POSITIVE,
            number = people::in_figures(&self.cohort, result),
            count = self.cohort.people(result),
        );
        Label::bold(words, Ink::TEXT).sized(14.0)
    }

    /// No wider than `room`.
    fn key(&self, scene: &Scene, cell: Cell, room: f64) -> Key {
        let ink = Ink::of(cell).faded(spotlight::opacity(self.lit, cell.into()));
        let label = scene.fit(Label::bold(people::key(&self.cohort, cell), ink), room - Key::INDENT);
        let (width, height) = if self.has_icons() { (10.0, 15.0) } else { (10.0, 10.0) };
        Key { mark: self.mark(cell, width, height), label }
    }

    fn draw_side_by_side(&self, scene: &mut Scene, area: Rect) {
        let field = area.inset(LINE + 7.0, RING_MARGIN, 2.0 * LINE + 6.0, RING_MARGIN);
        // A result with few people still keeps room for its labels.
        let label_width = 104.0 + 9.0 * print::count(self.cohort.size() / 11).len() as f64;
        let spare = if self.only_positive { CELL_GAP } else { label_width + RESULT_GAP + CELL_GAP };
        let grid = self.grid(scene, field.width - spare, field.height, true);
        let mut left = field.left;
        for &result in self.results() {
            let start = left;
            let mut blocks = Vec::new();
            for cell in result.cells() {
                let block = self.draw_cell(scene, &grid, cell, point(left, field.top));
                left += block.width + if block.width > 0.0 && cell.is_diseased() { CELL_GAP } else { 0.0 };
                blocks.push((cell, block));
            }
            left = left.max(start + label_width) + RESULT_GAP;

            let is_last = self.results().last() == Some(&result);
            let room = if is_last { area.right() } else { left - KEY_GAP } - start;
            let heading = scene.fit(self.heading(result), room);
            scene.write(heading.at(point(start, area.top + LINE / 2.0), Anchor::Start));
            let mut keys_end = start;
            for (cell, block) in blocks {
                // The second key sits at the far end of its people if there is room, or else below the first.
                let key = self.key(scene, cell, room);
                let far_end = block.right() - key.width();
                let (key_left, line) = match cell.is_diseased() {
                    true => (start, 0.0),
                    false if far_end >= keys_end => (far_end, 0.0),
                    false => (start, 1.0),
                };
                let key_at = point(key_left, field.top + grid.depth() + 5.0 + LINE * (line + 0.6));
                keys_end = key_left + key.width() + KEY_GAP;
                if cell == Cell::FalseNegative && block.width > 0.0 && self.lit.is_none() {
                    let ring = point(block.left - RING_MARGIN, block.top + block.height.min(40.0) / 2.0);
                    let elbow = ring.x - 8.0;
                    let points =
                        vec![ring, point(elbow, ring.y), point(elbow, key_at.y), key_at.shifted(-3.0, 0.0)];
                    scene.add(Shape::Line { points, ink: Ink::DISEASE, width: 1.0 });
                }
                key.draw(scene, key_at);
            }
        }
    }

    fn draw_stacked(&self, scene: &mut Scene, area: Rect) {
        const HEADER: f64 = 2.0 * LINE + 6.0;
        const GAP: f64 = 10.0;
        let field = area.inset(0.0, RING_MARGIN + 1.0, RING_MARGIN, RING_MARGIN + 1.0);
        let spare = self.results().len() as f64 * (HEADER + CELL_GAP + GAP) - GAP;
        let grid = self.grid(scene, field.height - spare, field.width, false);
        let mut top = field.top;
        for &result in self.results() {
            let heading = scene.fit(self.heading(result), field.width);
            scene.write(heading.at(point(field.left, top + LINE / 2.0), Anchor::Start));
            let mut key_at = point(field.left, top + LINE * 1.5);
            top += HEADER;
            for cell in result.cells() {
                // The first key leaves some of the line to the second.
                let room = if cell.is_diseased() { 0.6 * field.width } else { field.right() - key_at.x };
                let key = self.key(scene, cell, room);
                let next = key_at.shifted(key.width() + KEY_GAP, 0.0);
                key.draw(scene, key_at);
                key_at = next;
                let block = self.draw_cell(scene, &grid, cell, point(field.left, top));
                top += block.height + if block.height > 0.0 && cell.is_diseased() { CELL_GAP } else { 0.0 };
            }
            top += GAP;
        }
    }
}

/// A cell's mark, followed by its number and fate.
struct Key {
    mark: Mark,
    label: Label,
}

impl Key {
    const INDENT: f64 = 14.0;

    fn width(&self) -> f64 {
        Self::INDENT + self.label.width()
    }

    fn draw(self, scene: &mut Scene, start: Point) {
        scene.shapes.extend(self.mark.shapes(start.shifted(0.0, -self.mark.height / 2.0 - 0.5)));
        scene.write(self.label.at(start.shifted(Self::INDENT, 0.0), Anchor::Start));
    }
}

impl Figure for People {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        if area.width >= SIDE_BY_SIDE_WIDTH {
            self.draw_side_by_side(scene, area)
        } else {
            self.draw_stacked(scene, area)
        }
    }

    fn description(&self) -> String {
        let results = self.results().iter().map(|&result| {
            let key =
                |truth: Group| result.and(truth).only_cell().map(|cell| people::key(&self.cohort, cell));
            let [diseased, healthy] =
                [Group::DISEASED, Group::HEALTHY].map(|truth| key(truth).unwrap_or_default());
            t!(
                "figure-result-description",
                result = self.heading(result).text,
                diseased = diseased,
                healthy = healthy
            )
        });
        sentences([t!("figure-people-description", count = self.cohort.size())].into_iter().chain(results))
    }
}
