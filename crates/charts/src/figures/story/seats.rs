//! Where each person is.

use crate::drawing::geometry::point;
use crate::drawing::marks::PERSON_ASPECT;
use crate::figures::people::grid::{Grid, LARGEST_TILE};
use crate::{Block, Ink, Mark, Point, Rect, Scene};
use metrics::Cell;

/// Below this height a person icon is a blur, and a dot is clearer.
const SMALLEST_ICON: f64 = 11.0;
/// How far the rows or the columns of a crowd of dots may be spread to fill their room.
const STRETCH: f64 = 1.35;

/// Seats in reading order, each a tile of whole device pixels.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub corner: Point,
    pub columns: usize,
    pub width: f64,
    pub height: f64,
    pub has_icons: bool,
}

impl Rows {
    /// The largest seats at which `count` people, in `groups` that each start a row, fit from the room's corner.
    pub fn fit(scene: &Scene, room: Rect, count: usize, groups: u64, may_have_icons: bool) -> Self {
        let size = (room.height, room.width);
        let grid = Grid::fit(count as u64, groups, may_have_icons, size, false, scene.density);
        if may_have_icons && grid.tile_height < SMALLEST_ICON {
            return Self::fit(scene, room, count, groups, false);
        }
        Self {
            corner: point(scene.snap(room.left), scene.snap(room.top)),
            columns: (grid.depth() / grid.tile_width).round() as usize,
            width: grid.tile_width,
            height: grid.tile_height,
            has_icons: may_have_icons,
        }
    }

    /// The largest seats at which `count` people fit in so many columns.
    pub fn in_columns(scene: &Scene, room: Rect, count: usize, columns: usize, has_icons: bool) -> Self {
        let (across, down) = (room.width / columns as f64, room.height / count.div_ceil(columns) as f64);
        let (narrowest, widest) = if has_icons { (PERSON_ASPECT, 0.82) } else { (1.0 / STRETCH, STRETCH) };
        let whole = |length: f64| (length * scene.density).floor().max(1.0) / scene.density;
        let height = whole(down.min(across / narrowest).min(1.25 * LARGEST_TILE));
        let corner = point(scene.snap(room.left), scene.snap(room.top));
        Self { corner, columns, width: whole(across.min(height * widest)), height, has_icons }
    }

    pub fn shifted(self, scene: &Scene, right: f64, down: f64) -> Self {
        Self { corner: self.corner.shifted(scene.snap(right), scene.snap(down)), ..self }
    }

    pub fn seat(self, seat: usize) -> Rect {
        let (column, row) = ((seat % self.columns) as f64, (seat / self.columns) as f64);
        let corner = self.corner.shifted(column * self.width, row * self.height);
        Rect::new(corner.x, corner.y, self.width, self.height)
    }

    /// The rectangle around the rows that `count` people take.
    pub fn bounds(self, count: usize) -> Rect {
        let (width, rows) = (self.columns as f64 * self.width, count.div_ceil(self.columns));
        Rect::new(self.corner.x, self.corner.y, width, rows as f64 * self.height)
    }

    pub fn mark(self, ink: Ink, is_hollow: bool) -> Mark {
        Mark {
            width: self.width,
            height: self.height,
            is_icon: self.has_icons,
            is_hollow,
            is_spaced: true,
            ink,
        }
    }

    /// One block for each run of neighbours. `taken` is in rising order.
    pub fn blocks(self, taken: &[usize], mark: Mark) -> impl Iterator<Item = Block> {
        taken.chunk_by(move |last, next| last + 1 == *next && next % self.columns > 0).filter_map(
            move |run| {
                Some(Block {
                    rect: Rect { width: run.len() as f64 * self.width, ..self.seat(*run.first()?) },
                    mark,
                })
            },
        )
    }
}

/// The people of one cell, and the seats that they have.
#[derive(Clone, Debug)]
pub struct Seats {
    pub cell: Cell,
    pub rows: Rows,
    /// It may be larger than a seat.
    pub mark: Mark,
    /// In rising order.
    pub taken: Vec<usize>,
    pub is_in_crowd: bool,
}

impl Seats {
    /// People who have left the crowd.
    pub fn apart(cell: Cell, rows: Rows, taken: impl IntoIterator<Item = usize>) -> Self {
        let mark = rows.mark(Ink::of(cell), !cell.is_diseased());
        Self { cell, rows, mark, taken: taken.into_iter().collect(), is_in_crowd: false }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Self { rows, mark, .. } = *self;
        if mark.height == rows.height {
            scene.blocks.extend(rows.blocks(&self.taken, mark));
        } else {
            let tile = |&seat: &usize| Rect::around(rows.seat(seat).centre(), mark.width, mark.height);
            scene.shapes.extend(self.taken.iter().flat_map(|seat| mark.shapes(tile(seat).at(0.0, 0.0))));
        }
    }
}

/// The seats of one cell, among people in this order.
pub fn seats_of(cell: Cell, order: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    order.into_iter().enumerate().filter(|&(_, other)| other == cell).map(|(seat, _)| seat).collect()
}
