use super::axes::Axes;
use super::geometry::{Point, Rect};
use super::ink::Ink;
use super::label::{Label, SMALLEST_SIZE};
use super::marks::Block;

pub trait Figure: Send + Sync {
    /// Lays the figure out inside `area`.
    fn draw(&self, scene: &mut Scene, area: Rect);

    /// What the figure shows, with its numbers, for someone who cannot see it.
    fn description(&self) -> String;

    /// The height that a figure with many rows needs at this width.
    fn least_height(&self, _width: f64) -> f64 {
        0.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<Point>,
        ink: Ink,
        width: f64,
    },
    /// Each dash is a separate stroke, so these belong in the backdrop.
    Dashes {
        points: Vec<Point>,
        ink: Ink,
        width: f64,
        dash: f64,
    },
    Area {
        outline: Vec<Point>,
        ink: Ink,
    },
    Box {
        rect: Rect,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    Ring {
        centre: Point,
        radius: f64,
        ink: Ink,
        width: f64,
    },
    Text(Label),
}

impl Shape {
    pub fn segment(from: Point, to: Point, ink: Ink, width: f64) -> Self {
        Self::Line { points: vec![from, to], ink, width }
    }

    /// A thin dashed line to compare with.
    pub fn guide(from: Point, to: Point, ink: Ink) -> Self {
        Self::Dashes { points: vec![from, to], ink, width: 1.0, dash: 4.0 }
    }

    /// A closed line.
    pub fn outline(mut points: Vec<Point>, ink: Ink, width: f64) -> Self {
        // Going one segment past the start joins the ends like any other corner.
        points.extend_from_within(..points.len().min(2));
        Self::Line { points, ink, width }
    }
}

/// A laid-out figure, painted in the order of its fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// What stays the same while a slider moves, so that the screen can keep its picture.
    pub backdrop: Vec<Shape>,
    pub blocks: Vec<Block>,
    pub shapes: Vec<Shape>,
    /// What turns a pointer position into data.
    pub axes: Option<Axes>,
    /// The markers that can be dragged.
    pub handles: Vec<Point>,
    /// Device pixels per figure unit.
    pub density: f64,
    /// Words that would have to be set smaller than this are shortened.
    pub smallest_type: f64,
}

/// How far a handle reaches from its centre.
pub const HANDLE_RADIUS: f64 = 8.5;
/// On a small phone. A figure has fewer units across only where text is enlarged, and its units with it.
const NARROWEST: f64 = 272.0;

impl Scene {
    pub fn of(figure: &dyn Figure, width: f64, height: f64, density: f64) -> Self {
        let smallest_type = SMALLEST_SIZE * (width / NARROWEST).min(1.0);
        let mut scene = Self { density, smallest_type, ..Self::default() };
        figure.draw(&mut scene, Rect::new(0.0, 0.0, width, height));
        scene
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn write(&mut self, label: Label) {
        self.add(Shape::Text(label));
    }

    /// Makes words no wider than `room`: smaller while they can be read, and then shorter.
    pub fn fit(&self, label: Label, room: f64) -> Label {
        let label = label.fitted(room);
        if label.size >= self.smallest_type {
            label
        } else {
            label.sized(self.smallest_type).abbreviated(room)
        }
    }

    /// A marker that can be dragged. The first is solid and any other is hollow.
    pub fn add_handle(&mut self, centre: Point) {
        self.add(Shape::Disc { centre, radius: HANDLE_RADIUS, ink: Ink::CARD });
        self.add(Shape::Disc { centre, radius: HANDLE_RADIUS - 2.0, ink: Ink::TEXT });
        if !self.handles.is_empty() {
            self.add(Shape::Disc { centre, radius: HANDLE_RADIUS - 4.5, ink: Ink::CARD });
        }
        self.handles.push(centre);
    }

    /// The nearest whole number of device pixels, where edges are sharp.
    pub fn snap(&self, length: f64) -> f64 {
        (length * self.density).round() / self.density
    }

    /// A sharp, thin, upright or level line.
    pub fn hairline(&self, from: Point, to: Point, ink: Ink) -> Shape {
        let thickness = self.density.floor().max(1.0) / self.density;
        let (width, height) = ((to.x - from.x).abs().max(thickness), (to.y - from.y).abs().max(thickness));
        let rect = Rect::around(from.towards(to, 0.5), width, height);
        Shape::Box { rect: Rect { left: self.snap(rect.left), top: self.snap(rect.top), ..rect }, ink }
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.backdrop.iter().chain(&self.shapes).filter_map(|shape| match shape {
            Shape::Text(label) => Some(label),
            _ => None,
        })
    }
}
