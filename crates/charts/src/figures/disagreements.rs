//! People who had two tests. Only those on whom the tests disagree can show which is better.

use crate::drawing::geometry::point;
use crate::drawing::label::Anchor;
use crate::drawing::marks::PERSON_ASPECT;
use crate::{Block, Figure, Ink, Label, Mark, Rect, Scene, Shape};
use metrics::paired::PairedTests;
use words::{print, sentences, t};

const HEADING: f64 = 26.0;
const LABEL: f64 = 22.0;
const FOOT: f64 = 16.0;
const PADDING: f64 = 10.0;
const GAP: f64 = 20.0;
const LEAST_HEIGHT: f64 = 236.0;
const NARROWEST_BESIDE: f64 = 600.0;
/// More marks than these would be too small to see on a phone.
const MOST_BOLD: u64 = 200;
const MOST_FADED: u64 = 350;
/// Both groups' people are drawn at one size, unless that would shrink a few to suit more than these.
const MOST_MATCHED: u64 = 30;
const TALLEST_BOLD: f64 = 44.0;
const TALLEST_FADED: f64 = 11.0;
/// An icon that is shorter than this is a smudge, so a dot takes its place.
const SHORTEST_ICON: f64 = 15.0;

/// Those with the disease and those without it, by which test was right.
#[derive(Clone, Debug, PartialEq)]
pub struct Disagreements {
    pub tests: PairedTests,
    pub names: [String; 2],
}

/// Those with the disease, or those without it.
struct Side {
    is_diseased: bool,
    /// Those for whom only the first test was right, and only the second.
    discordant: [u64; 2],
    /// Those for whom both were right, and both wrong.
    concordant: [u64; 2],
}

/// The least power of ten at which neither count needs more than `most` marks.
fn per_mark([first, second]: [u64; 2], most: u64) -> u64 {
    let mut people = 1;
    while first.max(second).div_ceil(people) > most {
        people *= 10;
    }
    people
}

/// How many marks each count gets.
fn marks(counts: [u64; 2], most: u64) -> [u64; 2] {
    counts.map(|count| count.div_ceil(per_mark(counts, most)))
}

/// Two bars of marks, at the size that fits the longest of them and of `beside`. Each fills column by
/// column, so its length follows its count.
fn draw_bars(scene: &mut Scene, rooms: [Rect; 2], marks: [u64; 2], beside: [u64; 2], like: Mark) {
    let longest = marks.into_iter().chain(beside).fold(1, u64::max);
    let (room, narrower) =
        (rooms[usize::from(rooms[1].width > rooms[0].width)], rooms[0].width.min(rooms[1].width));
    let whole = |length: f64| (length * scene.density).floor().max(1.0) / scene.density;
    let largest = |is_icon: bool| {
        let aspect = if is_icon { PERSON_ASPECT } else { 1.0 };
        let in_lines = |lines: u64| {
            let columns = |marks: u64| marks.div_ceil(lines) as f64;
            let widest = (room.width / columns(longest)).min(narrower / columns(marks[0].min(marks[1])));
            let height = (room.height / lines as f64).min(widest / aspect).min(like.height);
            (lines, Mark { width: whole(height * aspect), height: whole(height), is_icon, ..like })
        };
        let better =
            |best: (u64, Mark), next: (u64, Mark)| if next.1.height > best.1.height { next } else { best };
        (2..=16).map(in_lines).fold(in_lines(1), better)
    };
    let (lines, mark) = Some(largest(true))
        .filter(|(_, icon)| icon.height >= SHORTEST_ICON)
        .unwrap_or_else(|| largest(false));
    for (room, marks) in rooms.into_iter().zip(marks) {
        let (left, top) = (scene.snap(room.left), scene.snap(room.top));
        let (full, rest) = ((marks / lines) as f64 * mark.width, (marks % lines) as f64 * mark.height);
        let parts = [
            Rect::new(left, top, full, lines as f64 * mark.height),
            Rect::new(left + full, top, mark.width, rest),
        ];
        let parts = parts.into_iter().filter(|rect| rect.width > 0.0 && rect.height > 0.0);
        scene.blocks.extend(parts.map(|rect| Block { rect, mark }));
    }
}

impl Side {
    fn people(&self) -> u64 {
        self.discordant.iter().chain(&self.concordant).sum()
    }

    fn title(&self) -> String {
        t!("compare-group-size", is_diseased = self.is_diseased, people = self.people())
    }

    /// Says what a mark stands for, where that is not one person.
    fn scale(&self) -> Option<String> {
        match (per_mark(self.discordant, MOST_BOLD), per_mark(self.concordant, MOST_FADED)) {
            (1, 1) => None,
            (1, faded) => Some(t!("compare-faded-scale", faded = faded)),
            (bold, 1) => Some(t!("compare-bold-scale", bold = bold)),
            (bold, faded) => Some(t!("compare-both-scales", bold = bold, faded = faded)),
        }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, other: &Self, names: &[String; 2]) {
        let (ink, wash) = if self.is_diseased {
            (Ink::DISEASE, Ink::DISEASE_WASH)
        } else {
            (Ink::HEALTHY, Ink::HEALTHY_WASH)
        };
        let write = |scene: &mut Scene, label: Label, line: Rect, down: f64| {
            let label = scene.fit(label, line.width);
            scene.write(label.at(point(line.left, line.top + down), Anchor::Start));
        };
        write(scene, Label::bold(self.title(), ink).sized(15.0), area, 11.0);
        let body = area.inset(HEADING, 0.0, FOOT, 0.0);
        let spotlight = Rect { height: body.height * 0.66, ..body };
        scene.backdrop.push(Shape::Area { outline: spotlight.rounded(8.0), ink: wash });
        let inside = spotlight.inset(4.0, PADDING, 4.0, PADDING);
        let like = Mark {
            width: 0.0,
            height: TALLEST_BOLD,
            is_icon: true,
            is_hollow: !self.is_diseased,
            is_spaced: false,
            ink,
        };
        let marks_of = |row: Rect| row.inset(LABEL, 0.0, 2.0, 0.0);

        if self.discordant == [0, 0] {
            let words = t!("compare-no-disagreement", people = self.people());
            let words = scene.fit(Label::new(words, Ink::TEXT).sized(15.0), inside.width);
            scene.write(words.at(inside.centre(), Anchor::Middle));
        } else {
            let rows = [0.0, 0.5].map(|down| Rect {
                top: inside.at(0.0, down).y,
                height: inside.height / 2.0,
                ..inside
            });
            for ((row, count), name) in rows.into_iter().zip(self.discordant).zip(names) {
                let count =
                    Label::bold(print::count(count), ink).sized(if count < 100_000 { 18.0 } else { 13.0 });
                let line = row.inset(0.0, 0.0, 0.0, count.width() + 6.0);
                let words =
                    |name: &str| Label::bold(t!("compare-only-right", name = name), Ink::TEXT).sized(14.0);
                let name = Label { text: name.clone(), ..words("") }
                    .told_apart(names, (line.width - words("").width()).max(70.0));
                write(scene, count, row, 11.0);
                write(scene, words(&name.text), line, 11.5);
            }
            let [own, beside] = [self, other].map(|side| marks(side.discordant, MOST_BOLD));
            draw_bars(scene, rows.map(marks_of), own, beside.map(|marks| marks.min(MOST_MATCHED)), like);
        }
        if self.people() == 0 {
            return;
        }

        let below = body.inset(spotlight.height, PADDING, 0.0, PADDING);
        // The larger group takes the wider part.
        let [right, wrong] = self.concordant;
        let split = below.width * if right >= wrong { 0.62 } else { 0.38 };
        let halves =
            [below.inset(0.0, below.width - split + 4.0, 0.0, 0.0), below.inset(0.0, 0.0, 0.0, split + 4.0)];
        let words = [t!("compare-both-right", count = right), t!("compare-both-wrong", count = wrong)];
        for (half, words) in halves.into_iter().zip(words) {
            write(scene, Label::small(words), half, 12.0);
        }
        let faded = Mark { ink: ink.faded(0.45), height: TALLEST_FADED, ..like };
        let [own, beside] = [self, other].map(|side| marks(side.concordant, MOST_FADED));
        draw_bars(scene, halves.map(marks_of), own, beside, faded);
        if let Some(scale) = self.scale() {
            write(scene, Label::small(scale), area.inset(area.height - FOOT, 0.0, 0.0, PADDING), 8.0);
        }
    }
}

impl Disagreements {
    fn sides(&self) -> [Side; 2] {
        let PairedTests { diseased: ill, healthy: well } = self.tests;
        [
            Side {
                is_diseased: true,
                discordant: [ill.first_only, ill.second_only],
                concordant: [ill.both, ill.neither],
            },
            // Without the disease, the test that was positive alone was wrong.
            Side {
                is_diseased: false,
                discordant: [well.second_only, well.first_only],
                concordant: [well.neither, well.both],
            },
        ]
    }

    /// For each group: only the first test right, only the second, both and neither.
    pub fn counts(&self) -> [[u64; 4]; 2] {
        self.sides().map(|Side { discordant: [first, second], concordant: [both, neither], .. }| {
            [first, second, both, neither]
        })
    }
}

impl Figure for Disagreements {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let (across, down) = ((area.width + GAP) / 2.0, area.height / 2.0);
        let places = if area.width >= NARROWEST_BESIDE {
            [area.inset(0.0, across, 0.0, 0.0), area.inset(0.0, 0.0, 0.0, across)]
        } else {
            [area.inset(0.0, 0.0, down, 0.0), area.inset(down, 0.0, 0.0, 0.0)]
        };
        let [diseased, healthy] = self.sides();
        diseased.draw(scene, places[0], &healthy, &self.names);
        healthy.draw(scene, places[1], &diseased, &self.names);
    }

    fn least_height(&self, width: f64) -> f64 {
        if width >= NARROWEST_BESIDE { LEAST_HEIGHT } else { 2.0 * LEAST_HEIGHT - 24.0 }
    }

    fn description(&self) -> String {
        let [first, second] = &self.names;
        sentences(self.sides().map(|side| {
            t!(
                "compare-people-description",
                group = side.title(),
                first = first,
                second = second,
                first_right = side.discordant[0],
                second_right = side.discordant[1],
                both = side.concordant[0],
                neither = side.concordant[1],
            )
        }))
    }
}
