//! How each step arranges the people.

use super::seats::{Rows, Seats, seats_of};
use super::{StoryPicture, StoryStep};
use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::marks::PERSON_ASPECT;
use crate::{Axes, Axis, Ink, Label, Mark, Rect, Scene};
use metrics::{Cell, Group};
use std::iter::repeat_n;
use words::t;

/// The room for a line of labels above some people.
pub const HEADING: f64 = 24.0;
const GAP: f64 = 16.0;
/// Leaves room for an enlarged dot at the edge of the crowd.
const MARGIN: f64 = 3.0;
const MOST_CROWD_ICONS: usize = 300;
/// Up to this share of the crowd, cases are drawn larger than their seats so that they can be found.
const FEW_CASES: f64 = 0.05;

pub struct Layout {
    /// Everyone has a seat in the crowd, whether or not it is in view.
    crowd: Rows,
    pub is_crowd_in_view: bool,
    /// Who is sitting in the crowd.
    in_crowd: Group,
    /// At first, only the people who have left the crowd.
    pub seats: Vec<Seats>,
}

impl Layout {
    pub fn fill_crowd(&mut self, picture: &StoryPicture) {
        let (order, rows) = (picture.crowd_order(), self.crowd);
        let cases = picture.marks(self.in_crowd.and(Group::DISEASED));
        let are_cases_few = !rows.has_icons && cases as f64 <= FEW_CASES * order.len() as f64;
        let enlarged = (1.5 * rows.height.min(rows.width)).max(rows.height + 2.0);
        self.seats.extend(self.in_crowd.cells().map(|cell| {
            let mark = match rows.mark(Ink::DISEASE, false) {
                _ if !cell.is_diseased() => rows.mark(Ink::HEALTHY_PALE, true),
                mark if are_cases_few => Mark { width: enlarged, height: enlarged, ..mark },
                mark => mark,
            };
            Seats { cell, rows, mark, taken: seats_of(cell, order.iter().copied()), is_in_crowd: true }
        }));
    }
}

/// The crowd's room, and the room of those who leave it: beside it on a wide screen, and else below.
fn rooms(area: Rect) -> (Rect, Rect) {
    let (crowd, side) = if is_wide(area) {
        (area.inset(0.0, 0.33 * area.width, 0.0, 0.0), area.inset(0.0, 0.0, 0.0, 0.67 * area.width + GAP))
    } else {
        let split = 0.69 * area.height;
        (area.inset(0.0, 0.0, area.height - split, 0.0), area.inset(split + GAP / 4.0, 0.0, 0.0, 0.0))
    };
    (below_heading(crowd), below_heading(side))
}

fn is_wide(area: Rect) -> bool {
    area.width > 1.15 * area.height
}

fn below_heading(area: Rect) -> Rect {
    area.inset(HEADING, MARGIN, MARGIN, MARGIN)
}

/// Writes labels on the line above `people`, one after another.
pub fn head(scene: &mut Scene, people: Rect, labels: &[(String, Ink)]) {
    let label = |(words, ink): &(String, Ink)| Label::bold(words, *ink).sized(15.0);
    let wanted: f64 = labels.iter().map(|it| label(it).width()).sum();
    let share = ((people.width - GAP * (labels.len() as f64 - 1.0)) / wanted).min(1.0);
    let mut start = point(people.left, people.top - HEADING / 2.0 - 1.0);
    for label in labels.iter().map(label) {
        let room = label.width() * share;
        scene.write(scene.fit(label, room).at(start, Anchor::Start));
        start = start.shifted(room + GAP, 0.0);
    }
}

impl StoryPicture {
    /// Writes the step's labels, and says where its people go.
    pub(super) fn lay_out(&self, scene: &mut Scene, area: Rect) -> Layout {
        let (everyone, (room, side)) = (self.marks(Group::EVERYONE), rooms(area));
        let whole = below_heading(area);
        // The crowd keeps its columns from step to step, so nobody changes neighbours.
        let has_icons = everyone <= MOST_CROWD_ICONS;
        let shape = (whole.width * room.width / (whole.height * room.height)).sqrt();
        let columns = (everyone as f64 * shape / if has_icons { PERSON_ASPECT } else { 1.0 }).sqrt();
        let columns = (columns.round() as usize).max(1);
        let [full, beside] =
            [whole, room].map(|room| Rows::in_columns(scene, room, everyone, columns, has_icons));
        let full = full.shifted(scene, (whole.width - full.bounds(everyone).width) / 2.0, 0.0);
        let out_of_view = match is_wide(area) {
            true => beside.shifted(scene, -room.right(), 0.0),
            false => beside.shifted(scene, 0.0, -room.bottom()),
        };
        let (crowd, is_crowd_in_view, seats) = match self.step {
            StoryStep::Guess => {
                self.draw_guess(scene, area);
                (close_up(full, everyone), false, Vec::new())
            }
            StoryStep::Crowd => {
                let keys =
                    [(self.key(Group::DISEASED), Ink::DISEASE), (self.key(Group::HEALTHY), Ink::HEALTHY)];
                head(scene, whole.inset(0.0, 0.0, 0.0, full.corner.x - whole.left), &keys);
                (full, true, Vec::new())
            }
            StoryStep::Tested => {
                head(scene, room, &[(t!("table-test-negative"), Ink::TEXT)]);
                head(scene, side, &[(t!("table-test-positive"), Ink::TEXT)]);
                (beside, true, self.gather_positives(scene, side, beside))
            }
            StoryStep::Positives => (out_of_view, false, self.sort_positives(scene, whole)),
            StoryStep::Prevalence => (out_of_view, false, self.draw_curve(scene, area)),
            StoryStep::Negatives => {
                let missed = Cell::FalseNegative;
                head(scene, room, &[(self.key(Cell::TrueNegative), Ink::HEALTHY)]);
                head(scene, side, &[(self.key(missed), Ink::DISEASE)]);
                let count = self.marks(missed);
                let rows = Rows::fit(scene, snug(side, count, 34.0 * 34.0 * PERSON_ASPECT), count, 1, true);
                (beside, true, vec![Seats::apart(missed, rows, 0..count)])
            }
        };
        let in_crowd = match self.step {
            StoryStep::Guess | StoryStep::Crowd => Group::EVERYONE,
            StoryStep::Negatives => Cell::TrueNegative.into(),
            _ => Group::NEGATIVE,
        };
        Layout { crowd, is_crowd_in_view, in_crowd, seats }
    }

    /// Where the crowd is, and everyone's seats.
    pub(super) fn seats(&self, density: f64, area: Rect) -> (Rect, Vec<Seats>) {
        let mut layout = self.lay_out(&mut Scene { density, ..Scene::default() }, area);
        layout.fill_crowd(self);
        (layout.crowd.bounds(self.marks(Group::EVERYONE)), layout.seats)
    }

    /// Everyone, shuffled the same way each time.
    fn crowd_order(&self) -> Vec<Cell> {
        let mut order: Vec<_> =
            Cell::ALL.into_iter().flat_map(|cell| repeat_n(cell, self.marks(cell))).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut order);
        order
    }

    fn draw_guess(&self, scene: &mut Scene, area: Rect) {
        let rows = Rows::in_columns(scene, area, 100, 10, true);
        let size = rows.bounds(100);
        let rows = rows.shifted(scene, (area.width - size.width) / 2.0, (area.height - size.height) / 2.0);
        let seats: Vec<_> = (0..100).collect();
        let (filled, empty) = seats.split_at(self.guess.unwrap_or(0).min(100));
        scene.blocks.extend(rows.blocks(filled, rows.mark(Ink::ACCENT, false)));
        scene.blocks.extend(rows.blocks(empty, rows.mark(Ink::GUIDE.faded(0.6), true)));
        let (plot, tens) = (rows.bounds(100), Axis::numbers(0.0, 10.0));
        scene.axes = Some(Axes { plot, x: tens, y: tens });
        scene.handles.push(rows.seat(filled.len().saturating_sub(1)).centre());
    }

    /// The guess that fills the first step's figures up to this point of its axes.
    pub fn guess_at(x: f64, y: f64) -> usize {
        let [column, row] = [x, 10.0 - y].map(|place| (place as usize).min(9));
        10 * row + column + 1
    }

    /// Unsorted, in the order in which they sat.
    fn gather_positives(&self, scene: &Scene, room: Rect, crowd: Rows) -> Vec<Seats> {
        let order = self.crowd_order();
        let order = || order.iter().copied().filter(|&cell| Group::POSITIVE.includes(cell.into()));
        let count = self.marks(Group::POSITIVE);
        // Much larger marks would make the positives look like more people than they are.
        let seat = crowd.width * crowd.height * if crowd.has_icons { 1.0 } else { 4.0 };
        let rows = Rows::fit(scene, snug(room, count, seat), count, 1, crowd.has_icons);
        Group::POSITIVE.cells().map(|cell| Seats::apart(cell, rows, seats_of(cell, order()))).collect()
    }

    fn sort_positives(&self, scene: &mut Scene, area: Rect) -> Vec<Seats> {
        let room = area.inset(0.0, 0.0, HEADING + GAP / 2.0, 0.0);
        let mut rows = Rows::fit(scene, room, self.marks(Group::POSITIVE), 2, true);
        rows = rows.shifted(scene, (area.width - rows.bounds(1).width) / 2.0, 0.0);
        let seat = |cell: Cell| {
            let (here, count) = (rows, self.marks(cell));
            head(scene, here.bounds(count), &[(self.key(cell), Ink::of(cell))]);
            rows = here.shifted(scene, 0.0, here.bounds(count).height + HEADING + GAP / 2.0);
            Seats::apart(cell, here, 0..count)
        };
        Group::POSITIVE.cells().map(seat).collect()
    }
}

/// As much of the room as `count` people need, if each is to have about this area.
fn snug(room: Rect, count: usize, seat: f64) -> Rect {
    let needed = count as f64 * seat / room.width + 1.25 * seat.sqrt();
    Rect { height: needed.min(room.height), ..room }
}

/// The crowd from so near that the first step's figures might be part of it.
fn close_up(crowd: Rows, count: usize) -> Rows {
    const ZOOM: f64 = 3.0;
    let corner = crowd.bounds(count).centre().towards(crowd.corner, ZOOM);
    Rows { corner, width: ZOOM * crowd.width, height: ZOOM * crowd.height, ..crowd }
}
