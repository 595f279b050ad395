//! A clear canvas for hundreds of marks that move.
//!
//! plotters paints each mark once. A `drawImage` call for each person would take twice a slow
//! phone's frame, so they are copied into one image, which goes to the canvas in one call.

use super::canvas::Surface;
use charts::{Brush, Mark, Point};
use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};

/// Red, green, blue and opacity, row by row.
struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn of(Surface { canvas, context }: &Surface) -> Option<Self> {
        let (width, height) = (canvas.width(), canvas.height());
        let bytes = context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
        Some(Self { width: width as usize, pixels: bytes.as_chunks().0.to_vec() })
    }

    /// Where marks overlap, the more opaque pixel shows. One that would cross the edge is left out.
    fn stamp(&mut self, mark: &Self, centre: Point) {
        let left = (centre.x - mark.width as f64 / 2.0).round();
        let top = (centre.y - (mark.pixels.len() / mark.width) as f64 / 2.0).round();
        if left < 0.0 || top < 0.0 || left + mark.width as f64 > self.width as f64 {
            return;
        }
        let below = self.pixels.get_mut((top as usize).saturating_mul(self.width)..).unwrap_or_default();
        for (row, new) in below.chunks_exact_mut(self.width).zip(mark.pixels.chunks_exact(mark.width)) {
            for (pixel, new) in row[left as usize..].iter_mut().zip(new) {
                if new[3] > pixel[3] {
                    *pixel = *new;
                }
            }
        }
    }
}

pub struct SpriteCanvas {
    surface: Surface,
    frame: Image,
    sprites: Vec<Image>,
    density: f64,
}

impl SpriteCanvas {
    /// The size is in figure units.
    pub fn on(canvas: HtmlCanvasElement, size: (f64, f64), marks: &[Mark], brush: Brush) -> Option<Self> {
        let (surface, density) = (Surface::on(canvas)?, brush.density);
        let [width, height] = [size.0, size.1].map(|length| (length * density).round().max(1.0) as usize);
        surface.resize((width as u32, height as u32));
        let sprites = marks.iter().map(|&mark| Image::of(&Surface::tile(mark, brush)?));
        let frame = Image { width, pixels: vec![[0; 4]; width * height] };
        Some(Self { surface, frame, sprites: sprites.collect::<Option<_>>()?, density })
    }

    /// Each is a centre, and a place in the list of marks.
    pub fn show(&mut self, people: impl Iterator<Item = (Point, usize)>) {
        if self.sprites.is_empty() {
            return;
        }
        self.frame.pixels.as_flattened_mut().fill(0);
        for (Point { x, y }, mark) in people {
            if let Some(sprite) = self.sprites.get(mark) {
                self.frame.stamp(sprite, Point { x: x * self.density, y: y * self.density });
            }
        }
        let bytes = Clamped(self.frame.pixels.as_flattened());
        _ = ImageData::new_with_u8_clamped_array(bytes, self.frame.width as u32)
            .and_then(|image| self.surface.context.put_image_data(&image, 0.0, 0.0));
    }
}

#[test]
fn a_mark_lands_on_its_centre_and_never_wraps_round() {
    let (ink, clear) = ([9; 4], [0; 4]);
    let mut frame = Image { width: 3, pixels: vec![clear; 6] };
    let mark = Image { width: 2, pixels: vec![ink, clear] };
    for (x, y) in [(2.0, 1.5), (3.0, 0.5), (-4.0, 0.5), (1.0, 9.0), (1.0, 1e300)] {
        frame.stamp(&mark, Point { x, y });
    }
    assert_eq!(frame.pixels, [clear, clear, clear, clear, ink, clear]);
}
