use crate::drawing::axes::{Axes, Axis};
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::placement::{ABOVE_LEFT, BELOW_RIGHT, Placer};
use crate::{Figure, Ink, Label, Point, Rect, Scene, Shape};

const KEY_SAMPLE: f64 = 22.0;

type Data = Vec<(f64, f64)>;

/// Labelled lines on two axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Curves {
    pub x: (Axis, String),
    pub y: (Axis, String),
    pub areas: Vec<(Data, Ink)>,
    pub lines: Vec<Curve>,
    /// Dashed lines to compare with. They are not expected to move.
    pub guides: Vec<([(f64, f64); 2], String)>,
    pub dots: Vec<((f64, f64), Ink)>,
    /// A marker that can be dragged, and its label.
    pub handle: Option<((f64, f64), String)>,
    /// Whether the lines are named in a corner, because they run too close together for labels.
    pub has_key: bool,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub points: Data,
    pub ink: Ink,
    pub width: f64,
    /// The length of each dash, where lines must differ without their colours.
    pub dash: Option<f64>,
    pub label: String,
    /// How far along the line its label should be.
    pub label_at: f64,
    /// Whether it stays put while a handle is dragged, so that its picture can be kept.
    pub is_steady: bool,
}

impl Curve {
    pub fn new(points: Data, ink: Ink, label: String, label_at: f64) -> Self {
        Self { points, ink, width: 2.0, dash: None, label, label_at, is_steady: true }
    }

    fn shape(&self, points: Vec<Point>) -> Shape {
        let Self { ink, width, .. } = *self;
        match self.dash {
            Some(dash) => Shape::Dashes { points, ink, width, dash },
            None => Shape::Line { points, ink, width },
        }
    }

    /// A thin line that follows a handle.
    pub fn marker(points: Data, label: String) -> Self {
        Self { width: 1.25, is_steady: false, ..Self::new(points, Ink::MUTED, label, 0.6) }
    }
}

impl Curves {
    pub fn on(x: (Axis, String), y: (Axis, String), description: String) -> Self {
        Self {
            x,
            y,
            areas: Vec::new(),
            lines: Vec::new(),
            guides: Vec::new(),
            dots: Vec::new(),
            handle: None,
            has_key: false,
            description,
        }
    }

    /// The axes, areas and guides.
    pub(super) fn draw_backdrop(&self, scene: &mut Scene, area: Rect) -> Axes {
        let axes = Axes::draw(scene, area, (self.x.0, &self.x.1), (self.y.0, &self.y.1));
        for (outline, ink) in &self.areas {
            scene.backdrop.push(Shape::Area { outline: axes.trace(outline), ink: *ink });
        }
        for &([from, to], _) in &self.guides {
            scene.backdrop.push(Shape::guide(axes.place(from), axes.place(to), Ink::GUIDE));
        }
        axes
    }

    /// Puts each guide's label about `share` of the way along it.
    pub(super) fn name_guides(&self, scene: &mut Scene, placer: &mut Placer, axes: Axes, share: f64) {
        for (ends, label) in self.guides.iter().filter(|(_, label)| !label.is_empty()) {
            placer.along(scene, Label::small(label), &ends.map(|end| axes.place(end)), share, BELOW_RIGHT);
        }
    }

    /// Lists the lines at the bottom right, and gives the room that takes.
    fn draw_key(&self, scene: &mut Scene, plot: Rect) -> Rect {
        let name = |line: &Curve| {
            // The first word is a value, which does not say whose line it is.
            let (value, _) = line.label.split_once(' ').unwrap_or_default();
            let names = self.lines.iter().filter_map(|other| other.label.split_once(' '));
            let others: Vec<_> = names.map(|(_, name)| format!("{value} {name}")).collect();
            Label { ink: Ink::TEXT, ..Label::small(line.label.as_str()) }
                .told_apart(&others, plot.width * 0.55)
        };
        let width = KEY_SAMPLE + 8.0 + self.lines.iter().map(|line| name(line).width()).fold(0.0, f64::max);
        let pitch = Label::small("").height();
        let height = pitch * self.lines.len() as f64;
        let key = Rect::new(plot.right() - width, plot.bottom() - height - 2.0, width, height);
        scene.backdrop.push(Shape::Box { rect: key, ink: Ink::CARD.faded(0.85) });
        for (row, line) in self.lines.iter().enumerate() {
            let start = point(key.left + 2.0, key.top + pitch * (row as f64 + 0.5));
            scene.backdrop.push(line.shape(vec![start, start.shifted(KEY_SAMPLE, 0.0)]));
            scene
                .backdrop
                .push(Shape::Text(name(line).at(start.shifted(KEY_SAMPLE + 5.0, 0.0), Anchor::Start)));
        }
        key
    }
}

impl Figure for Curves {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let axes = self.draw_backdrop(scene, area);
        let lines: Vec<_> = self.lines.iter().map(|line| (line, axes.trace(&line.points))).collect();
        for (line, points) in &lines {
            let layer = if line.is_steady { &mut scene.backdrop } else { &mut scene.shapes };
            layer.push(line.shape(points.clone()));
        }
        scene.shapes.extend(self.dots.iter().map(|&(at, ink)| Shape::Disc {
            centre: axes.place(at),
            radius: 3.5,
            ink,
        }));
        self.handle.iter().for_each(|&(at, _)| scene.add_handle(axes.place(at)));

        let mut placer = Placer::new(scene, axes.plot);
        if self.has_key {
            placer.keep_clear_of(self.draw_key(scene, axes.plot));
        }
        for (at, label) in self.handle.iter().filter(|(_, label)| !label.is_empty()) {
            placer.beside(
                scene,
                Label::bold(label.as_str(), Ink::TEXT).clipped(axes.plot.width),
                axes.place(*at),
                BELOW_RIGHT,
            );
        }
        for (line, points) in lines.iter().filter(|(line, _)| !self.has_key && !line.label.is_empty()) {
            let label = Label::new(line.label.as_str(), line.ink);
            placer.along(scene, label, points, line.label_at, ABOVE_LEFT);
        }
        self.name_guides(scene, &mut placer, axes, 0.5);
    }

    fn description(&self) -> String {
        self.description.clone()
    }
}
