//! Everyone who started a screening programme, by what has happened to them so far.

use super::people::grid::Grid;
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::{Block, Figure, Ink, Label, Mark, Point, Rect, Scene, Shape};
use metrics::{Cell, Cohort};
use words::{people, print, t};

const ORDER: [Cell; 4] = [Cell::TruePositive, Cell::FalseNegative, Cell::FalsePositive, Cell::TrueNegative];
/// Below this width the groups are stacked, and dots take the place of icons.
const SIDE_BY_SIDE_WIDTH: f64 = 560.0;
const GAP: f64 = 14.0;
const RING_MARGIN: f64 = 3.5;

/// The false positives are those without the disease who have had a false alarm in any round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenedPeople(pub Cohort);

impl ScreenedPeople {
    fn number(&self, cell: Cell) -> Label {
        Label::bold(people::in_figures(&self.0, cell), Ink::of(cell))
    }

    fn fate(cell: Cell) -> Label {
        Label::bold(t!("screening-fate", cell = cell.slug()), Ink::of(cell))
    }

    fn key(&self, cell: Cell) -> String {
        t!("screening-key", number = self.number(cell).text, fate = Self::fate(cell).text)
    }

    /// Returns the rectangle around the group's people.
    fn draw_group(&self, scene: &mut Scene, grid: &Grid, cell: Cell, corner: Point, is_icon: bool) -> Rect {
        let mark = Mark {
            width: grid.tile_width,
            height: grid.tile_height,
            is_icon,
            is_hollow: !cell.is_diseased(),
            is_spaced: false,
            ink: if cell == Cell::TrueNegative { Ink::HEALTHY_PALE } else { Ink::of(cell) },
        };
        let (rects, bounds) =
            grid.fill(point(scene.snap(corner.x), scene.snap(corner.y)), self.0.people(cell));
        if cell == Cell::FalseNegative && !rects.is_empty() {
            scene.add(Shape::outline(bounds.grown(RING_MARGIN).rounded(5.0), Ink::DISEASE, 1.5));
        }
        scene.blocks.extend(rects.into_iter().map(|rect| Block { rect, mark }));
        bounds
    }

    fn draw_side_by_side(&self, scene: &mut Scene, area: Rect) {
        let field = area.inset(46.0, RING_MARGIN, RING_MARGIN + 1.0, 1.0);
        let share = |cell: Cell| if cell == Cell::FalsePositive { 0.43 } else { 0.19 };
        let fates = ORDER.map(|cell| scene.fit(Self::fate(cell), field.width * share(cell) - GAP));
        let widths = fates.each_ref().map(|fate| fate.width().max(56.0) + GAP);
        // The two groups with the disease are usually narrower than their labels.
        let [found, missed, ..] = widths;
        let room = (field.width - found - missed - GAP, field.height);
        let grid = Grid::fit(self.0.size(), 4, true, room, true, scene.density);

        let (mut left, mut free, mut still_to_label) = (field.left, field.left, widths.iter().sum::<f64>());
        for ((cell, fate), width) in ORDER.into_iter().zip(fates).zip(widths) {
            let block = self.draw_group(scene, &grid, cell, point(left, field.top), true);
            let start = left.max(free).min(area.right() + GAP - still_to_label);
            // The last label is at the far end of its people, which hardly moves from round to round.
            let (across, anchor) = match cell {
                Cell::TrueNegative => {
                    ((free + width - GAP).max(block.right()).min(area.right()), Anchor::End)
                }
                _ => (start, Anchor::Start),
            };
            scene.write(self.number(cell).sized(19.0).at(point(across, area.top + 12.0), anchor));
            scene.write(fate.at(point(across, area.top + 31.0), anchor));
            (free, still_to_label) = (start + width, still_to_label - width);
            left += (block.width + GAP).max(if cell.is_diseased() { width } else { 0.0 });
        }
    }

    fn draw_stacked(&self, scene: &mut Scene, area: Rect) {
        const HEADER: f64 = 22.0;
        const BELOW: f64 = 6.0;
        let field = area.inset(0.0, RING_MARGIN + 1.0, 0.0, RING_MARGIN + 1.0);
        let room = (field.height - 4.0 * (HEADER + BELOW), field.width);
        let grid = Grid::fit(self.0.size(), 4, false, room, false, scene.density);
        let mut top = field.top;
        for cell in ORDER {
            let key = scene.fit(Label::bold(self.key(cell), Ink::of(cell)).sized(14.0), field.width);
            scene.write(key.at(point(field.left, top + 9.0), Anchor::Start));
            top += HEADER
                + BELOW
                + self.draw_group(scene, &grid, cell, point(field.left, top + HEADER), false).height;
        }
    }
}

impl Figure for ScreenedPeople {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        if area.width >= SIDE_BY_SIDE_WIDTH {
            self.draw_side_by_side(scene, area)
        } else {
            self.draw_stacked(scene, area)
        }
    }

    fn description(&self) -> String {
        let groups = print::list(&ORDER.map(|cell| self.key(cell)));
        t!("screening-people-description", size = self.0.size(), groups = groups)
    }
}
