use crate::drawing::label::Anchor;
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::bedside::Zone;
use words::{Text, sentences};

const HEADER: f64 = 34.0;
const LEAST_ROW: f64 = 30.0;

/// The chance of disease at each level of a result, from each pre-test probability.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelGrid {
    /// Over the levels, their bars and their ratios.
    pub headings: [String; 3],
    /// The name of each pre-test group, which may be empty, and its probability.
    pub columns: Vec<[String; 2]>,
    pub rows: Vec<LevelRow>,
    /// The patient's row and column.
    pub chosen: (usize, usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelRow {
    pub name: String,
    /// What it does to the odds, as in "÷ 16".
    pub change: String,
    /// The likelihood ratio, with any interval.
    pub ratio: Text,
    /// The ratio on a log scale from −1 to 1, on which 0 is no change.
    pub bar: f64,
    /// Its limits on that scale.
    pub limits: Option<[f64; 2]>,
    pub cells: Vec<LevelCell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelCell {
    pub chance: String,
    pub advice: String,
    /// There is none with no thresholds, or where the chance is in doubt.
    pub zone: Option<Zone>,
}

fn write(scene: &mut Scene, label: Label, room: Rect) {
    if !label.text.is_empty() {
        scene.write(scene.fit(label, room.width).clipped(room.width).at(room.at(0.0, 0.5), Anchor::Start));
    }
}

impl LevelRow {
    fn draw_bar(&self, scene: &mut Scene, room: Rect) {
        let at = |reach: f64| room.at(0.5 + reach / 2.0, 0.5);
        let ink = if self.bar < 0.0 { Ink::HEALTHY } else { Ink::DISEASE };
        scene.add(scene.hairline(room.at(0.5, 0.0), room.at(0.5, 1.0), Ink::GUIDE));
        let rect = Rect::around(at(self.bar / 2.0), self.bar.abs() * room.width / 2.0, 12.0);
        scene.add(Shape::Box { rect, ink });
        if let Some([low, high]) = self.limits {
            scene.add(Shape::segment(
                at(low).shifted(0.0, 10.0),
                at(high).shifted(0.0, 10.0),
                Ink::TEXT,
                1.5,
            ));
        }
    }
}

impl LevelCell {
    fn draw(&self, scene: &mut Scene, tile: Rect, is_chosen: bool) {
        let (wash, ink) = match self.zone {
            Some(Zone::RuleOut) => (Ink::HEALTHY_WASH, Ink::HEALTHY),
            Some(Zone::Treat) => (Ink::DISEASE_WASH, Ink::DISEASE),
            _ => (Ink::WASH.faded(0.6), Ink::TEXT),
        };
        scene.add(Shape::Area { outline: tile.rounded(5.0), ink: wash });
        if is_chosen {
            scene.add(Shape::outline(tile.rounded(5.0), Ink::TEXT, 2.0));
        }
        let (room, split) = (tile.inset(0.0, 5.0, 0.0, 6.0), if self.advice.is_empty() { 0.0 } else { 11.0 });
        write(scene, Label::bold(&self.chance, ink).sized(12.5), room.inset(0.0, 0.0, split, 0.0));
        write(scene, Label::small(&self.advice).sized(9.5), room.inset(15.0, 0.0, 0.0, 0.0));
    }
}

impl Figure for LevelGrid {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let pitch = (area.height - HEADER) / self.rows.len().max(1) as f64;
        let across = |from: f64, to: f64, top: f64, height: f64| {
            Rect::new(area.left + area.width * from, top, area.width * (to - from), height)
        };
        let step = 0.42 / self.columns.len().max(1) as f64;
        let column = |place: usize, top, height| {
            across(0.58 + step * place as f64, 0.58 + step * (place + 1) as f64, top, height)
        };
        for (heading, (from, to)) in self.headings.iter().zip([(0.0, 0.14), (0.15, 0.36), (0.385, 0.58)]) {
            write(scene, Label::small(heading), across(from, to, area.top + 16.0, 16.0));
        }
        for (place, [name, pretest]) in self.columns.iter().enumerate() {
            let line = |down: f64| column(place, area.top + down, 16.0).inset(0.0, 2.0, 0.0, 8.0);
            write(scene, Label::bold(name, Ink::TEXT), line(0.0));
            write(scene, Label::small(pretest), line(16.0));
        }
        let names: Vec<&str> = self.rows.iter().map(|row| row.name.as_str()).collect();
        for (level, row) in self.rows.iter().enumerate() {
            let top = area.top + HEADER + pitch * level as f64;
            let room = across(0.0, 0.14, top, pitch);
            let name = Label::bold(&row.name, Ink::TEXT).sized(12.0).told_apart(&names, room.width);
            write(scene, name, room);
            row.draw_bar(scene, across(0.15, 0.27, top, pitch));
            write(scene, Label::bold(&row.change, Ink::TEXT), across(0.275, 0.38, top, pitch));
            write(scene, Label::small(row.ratio.to_string()), across(0.385, 0.575, top, pitch));
            for (place, cell) in row.cells.iter().enumerate() {
                cell.draw(scene, column(place, top, pitch).grown(-1.5), (level, place) == self.chosen);
            }
        }
    }

    fn description(&self) -> String {
        sentences(self.rows.iter().map(|row| {
            let chances: Vec<&str> = row.cells.iter().map(|cell| cell.chance.as_str()).collect();
            format!("{}: {}.", row.name, chances.join(", "))
        }))
    }

    fn least_height(&self, _width: f64) -> f64 {
        HEADER + LEAST_ROW * self.rows.len() as f64
    }
}
