use crate::drawing::marks::PERSON_ASPECT;
use crate::{Point, Rect};

pub const LARGEST_TILE: f64 = 54.0;

/// Lanes of equal tiles, filled one lane after another. Sideways, a lane is a column.
pub struct Grid {
    pub tile_width: f64,
    pub tile_height: f64,
    per_lane: u64,
    is_sideways: bool,
}

impl Grid {
    /// The largest tiles, in whole device pixels, at which `marks` fit however they are split into
    /// `groups` that each start a new lane. So the marks keep their size while a slider moves.
    pub fn fit(
        marks: u64,
        groups: u64,
        has_icons: bool,
        (length, depth): (f64, f64),
        is_sideways: bool,
        density: f64,
    ) -> Self {
        let aspect = if has_icons { PERSON_ASPECT } else { 1.0 };
        // Small dots also try a tile one pixel wider than it is tall, or much room would go unused.
        let with_size = |half_pixels: u32| {
            let height = f64::from(half_pixels / 2);
            let width = if has_icons {
                (height * aspect).round().max(1.0)
            } else {
                f64::from(half_pixels.div_ceil(2))
            };
            let (tile_width, tile_height) = (width / density, height / density);
            let per_lane = (depth / if is_sideways { tile_height } else { tile_width }) as u64;
            // Rows of ten are easy to count.
            let per_lane = if has_icons && per_lane >= 10 { per_lane - per_lane % 5 } else { per_lane };
            Self { tile_width, tile_height, per_lane: per_lane.max(1), is_sideways }
        };
        let fits = |grid: &Self| {
            let lanes = (marks + groups * (grid.per_lane - 1)) / grid.per_lane;
            let (along, across) = grid.turned(grid.tile_width, grid.tile_height);
            lanes as f64 * along <= length && across <= depth
        };
        let roomiest = (length * depth / (aspect * marks.max(1) as f64)).sqrt().min(LARGEST_TILE);
        (2..=(2.0 * roomiest * density).ceil() as u32)
            .rev()
            .map(with_size)
            .find(fits)
            .unwrap_or_else(|| with_size(2))
    }

    /// The extent of one full lane.
    pub fn depth(&self) -> f64 {
        self.turned(self.tile_width, self.tile_height).1 * self.per_lane as f64
    }

    /// The full lanes and the part lane that hold `marks`, and the rectangle around both.
    pub fn fill(&self, corner: Point, marks: u64) -> (Vec<Rect>, Rect) {
        let tiles = |first_lane: u64, lanes: u64, per_lane: u64| {
            let (left, top) = self.turned(first_lane as f64, 0.0);
            let (columns, rows) = self.turned(lanes as f64, per_lane as f64);
            let (width, height) = (self.tile_width, self.tile_height);
            Rect::new(corner.x + left * width, corner.y + top * height, columns * width, rows * height)
        };
        let full = marks / self.per_lane;
        let mut rects = vec![tiles(0, full, self.per_lane), tiles(full, 1, marks % self.per_lane)];
        rects.retain(|rect| rect.width > 0.0 && rect.height > 0.0);
        (rects, tiles(0, marks.div_ceil(self.per_lane), marks.min(self.per_lane)))
    }

    /// Swaps between (x, y) and (from lane to lane, within a lane).
    fn turned(&self, first: f64, second: f64) -> (f64, f64) {
        if self.is_sideways { (first, second) } else { (second, first) }
    }
}
