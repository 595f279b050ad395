//! The movement from one step to another.
//!
//! The two pictures are painted once and slid as wholes, as if a camera followed the crowd. Only the
//! people who change places are painted in each frame.

use super::seats::Seats;
use super::{StoryPicture, StoryStep};
use crate::drawing::geometry::point;
use crate::{Ink, Mark, Point, Rect};

/// Any more would not be painted within a phone's frame. The others fade from place to place.
const MOST_TRAVELLERS: usize = 700;
/// How many sizes a mark goes through on its way.
const SIZES: usize = 7;

/// In seconds: when each movement starts, and how long it lasts.
const CAMERA: (f64, f64) = (0.0, 0.7);
const FADE_OUT: (f64, f64) = (0.0, 0.5);
const FADE_IN: (f64, f64) = (0.0, 0.4);
const DEPARTURES: (f64, f64) = (0.15, 0.75);
const JOURNEY: f64 = 0.7;
const UNFOLDING: (f64, f64) = (1.2, 0.8);

/// How far a movement has gone, from 0 to 1. It starts and stops gently.
fn progress(seconds: f64, (start, length): (f64, f64)) -> f64 {
    let share = ((seconds - start) / length).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// How a whole picture is shown in one frame. Both rectangles are in shares of its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub place: Rect,
    /// The part of it that shows.
    pub window: Rect,
    pub opacity: f64,
}

/// The people of one cell who change places.
pub struct Flock {
    /// What they look like along the way.
    pub marks: [Mark; SIZES],
    journeys: Vec<Journey>,
    /// A seat in the crowd moves with the camera.
    is_in_crowd: [bool; 2],
}

struct Journey {
    ends: [Point; 2],
    departure: f64,
}

pub struct Passage {
    pub flocks: Vec<Flock>,
    area: Rect,
    /// Where the crowd is before and after.
    crowds: [Rect; 2],
    /// Where the new picture opens out from, as a share of its width.
    fold: Option<f64>,
}

/// The cells that change places, each with its seats at both steps and the number who are seen to go.
fn travellers<'a>(here: &'a [Seats], there: &'a [Seats]) -> Vec<([&'a Seats; 2], usize)> {
    let pair = |seats: &'a Seats| {
        let other = there.iter().find(|other| other.cell == seats.cell)?;
        let moves =
            !(seats.is_in_crowd && other.is_in_crowd || seats.taken.is_empty() || other.taken.is_empty());
        moves.then(|| ([seats, other], seats.taken.len().max(other.taken.len())))
    };
    let pairs: Vec<_> = here.iter().filter_map(pair).collect();
    let all = pairs.iter().map(|(_, count)| count).sum::<usize>().max(MOST_TRAVELLERS);
    pairs.into_iter().map(|(ends, count)| (ends, (count * MOST_TRAVELLERS).div_ceil(all))).collect()
}

/// `count` of the seats, evenly spread and in rising order.
fn sample(seats: &Seats, count: usize) -> impl Iterator<Item = usize> {
    (0..count).filter_map(move |nth| seats.taken.get(nth * seats.taken.len() / count).copied())
}

/// Empties the seats of those who are on their way.
pub fn vacate(here: &mut [Seats], there: &[Seats]) {
    let vacant = |([seats, _], count): ([&Seats; 2], usize)| (seats.cell, sample(seats, count).collect());
    let vacancies: Vec<(_, Vec<_>)> = travellers(here, there).into_iter().map(vacant).collect();
    for (cell, vacant) in vacancies {
        for seats in here.iter_mut().filter(|seats| seats.cell == cell) {
            seats.taken.retain(|seat| vacant.binary_search(seat).is_err());
        }
    }
}

impl Flock {
    fn new([from, to]: [&Seats; 2], count: usize, last_seat: usize) -> Self {
        let marks = std::array::from_fn(|size| {
            let share = size as f64 / (SIZES - 1) as f64;
            let nearer = if share < 0.5 { from.mark } else { to.mark };
            let ink = if size % (SIZES - 1) == 0 { nearer.ink } else { Ink::of(from.cell) };
            let height = between(from.mark.height, to.mark.height, share);
            Mark { width: height * nearer.width / nearer.height, height, ink, ..nearer }
        });
        let journey = |(start, end): (usize, usize)| Journey {
            ends: [from.rows.seat(start).centre(), to.rows.seat(end).centre()],
            departure: DEPARTURES.0 + DEPARTURES.1 * end as f64 / last_seat.max(1) as f64,
        };
        let journeys = sample(from, count).zip(sample(to, count)).map(journey).collect();
        Self { marks, journeys, is_in_crowd: [from.is_in_crowd, to.is_in_crowd] }
    }
}

impl Passage {
    /// From another step to this picture, both of this size.
    pub fn new(from: StoryStep, to: &StoryPicture, area: Rect, density: f64) -> Self {
        let ((crowd_before, before), (crowd_after, after)) =
            (to.at(from, None).seats(density, area), to.seats(density, area));
        let flock = |(ends, count): ([&Seats; 2], usize)| {
            Flock::new(ends, count, ends[1].taken.last().copied().unwrap_or(0))
        };
        let flocks: Vec<_> = travellers(&before, &after).into_iter().map(flock).collect();
        let column = after.first().filter(|seats| !seats.is_in_crowd).map(|seats| seats.rows.bounds(1));
        let unfolds = (from, to.step) == (StoryStep::Positives, StoryStep::Prevalence);
        let fold = column.filter(|_| unfolds).map(|column| column.centre().x / area.width);
        Self { flocks, area, crowds: [crowd_before, crowd_after], fold }
    }

    pub fn seconds(&self) -> f64 {
        match self.fold {
            Some(_) => UNFOLDING.0 + UNFOLDING.1,
            None if self.flocks.is_empty() => CAMERA.0 + CAMERA.1,
            None => DEPARTURES.0 + DEPARTURES.1 + JOURNEY,
        }
    }

    /// Where the old picture and the new are, so that their crowds lie on each other.
    fn places(&self, seconds: f64) -> [Rect; 2] {
        let ([before, after], share) = (self.crowds, progress(seconds, CAMERA));
        let corner = before.at(0.0, 0.0).towards(after.at(0.0, 0.0), share);
        self.crowds.map(|crowd| {
            let width = between(before.width, after.width, share) / crowd.width;
            let height = between(before.height, after.height, share) / crowd.height;
            let (left, top) = (corner.x - crowd.left * width, corner.y - crowd.top * height);
            Rect::new(left / self.area.width, top / self.area.height, width, height)
        })
    }

    /// The old picture, and the new.
    pub fn views(&self, seconds: f64) -> [View; 2] {
        let ([old, new], whole) = (self.places(seconds), Rect::new(0.0, 0.0, 1.0, 1.0));
        let open = progress(seconds, UNFOLDING);
        let window = self.fold.map_or(whole, |fold| Rect { left: fold * (1.0 - open), width: open, ..whole });
        [
            View { place: old, window: whole, opacity: 1.0 - progress(seconds, FADE_OUT) },
            // A browser does not prepare a picture that is wholly clear, and would stumble when it appeared.
            View { place: new, window, opacity: progress(seconds, FADE_IN).max(0.01) },
        ]
    }

    /// The centre of each of a flock's people, and which of its marks they have.
    pub fn people(&self, flock: &Flock, seconds: f64) -> impl Iterator<Item = (Point, usize)> {
        let (places, area) = (self.places(seconds), self.area);
        flock.journeys.iter().map(move |journey| {
            let [from, to] = [0, 1].map(|end| {
                let (at, Rect { left, top, width, height }) = (journey.ends[end], places[end]);
                let carried = point(left * area.width + at.x * width, top * area.height + at.y * height);
                if flock.is_in_crowd[end] { carried } else { at }
            });
            let share = progress(seconds, (journey.departure, JOURNEY));
            (from.towards(to, share), (share * (SIZES - 1) as f64).round() as usize)
        })
    }
}
