use crate::drawing::geometry::point;
use crate::drawing::label::{Anchor, SMALLEST_SIZE};
use crate::{Figure, Ink, Label, Rect, Scene, Shape};
use metrics::Matrix;
use words::{print, sentences, t};

const TITLE: f64 = 18.0;
/// A few classes on a wide screen still look like a table, and not like stripes.
const WIDEST_CELL: f64 = 150.0;
const NAME_SIZE: f64 = 13.0;
/// Smaller cells are many, and square corners are quicker to paint.
const SMALLEST_ROUNDED: f64 = 22.0;

/// A confusion matrix, shaded by each cell's share of its row so that rare classes show.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap {
    pub matrix: Matrix,
    pub names: Vec<String>,
    pub shows_percentages: bool,
    /// The other rows go in the backdrop, so that typing in this one repaints no more than it.
    pub edited_row: Option<usize>,
}

impl HeatMap {
    /// The row and column of the wrong cell with the largest share of its row, unless there is a tie.
    pub fn worst_mistake(&self) -> Option<(usize, usize)> {
        let shares = self.matrix.rows().iter().enumerate().flat_map(|(row, counts)| {
            let in_row = counts.iter().sum::<u64>() as f64;
            let mistakes =
                counts.iter().enumerate().filter(move |&(column, &count)| column != row && count > 0);
            mistakes.map(move |(column, &count)| ((row, column), count as f64 / in_row))
        });
        let (cell, largest) = shares.clone().max_by(|a, b| a.1.total_cmp(&b.1))?;
        (shares.filter(|&(_, share)| share == largest).count() == 1).then_some(cell)
    }

    fn margin(&self, width: f64) -> f64 {
        let widest = self
            .names
            .iter()
            .map(|name| Label::small(name.as_str()).sized(NAME_SIZE).width())
            .fold(0.0, f64::max);
        widest.min(width / 4.0).min(190.0) + 9.0
    }

    /// The height of the column names, and whether they must read upwards.
    fn header(&self, width: f64) -> (f64, bool) {
        let (margin, classes) = (self.margin(width), self.names.len() as f64);
        if (width - margin - TITLE) / classes >= (margin - 4.0).min(64.0) {
            (TITLE, false)
        } else {
            (margin.min(130.0), true)
        }
    }

    fn text(&self, count: u64, in_row: u64) -> String {
        match self.shows_percentages {
            true if in_row == 0 => "–".into(),
            true => print::headline_percent(count as f64 / in_row as f64),
            false => print::count(count),
        }
    }
}

/// A count that is too long for its cell, as in "160k".
fn in_short(count: u64) -> Option<String> {
    let (unit, is_millions) = if count < 999_500 { (1000, false) } else { (1_000_000, true) };
    (count >= 1000)
        .then(|| t!("classes-short-count", count = (count + unit / 2) / unit, is_millions = is_millions))
}

impl Figure for HeatMap {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        let (margin, (header, is_upright)) = (self.margin(area.width), self.header(area.width));
        let spare = (area.width - TITLE - margin - WIDEST_CELL * self.names.len() as f64).max(0.0);
        let area = area.inset(0.0, spare / 2.0, 0.0, spare / 2.0);
        let field = area.inset(TITLE + header, 0.0, 2.0, TITLE + margin);
        let (width, height) = (field.width / self.names.len() as f64, field.height / self.names.len() as f64);
        let (gap, worst) = ((width.min(height) / 16.0).clamp(1.0, 4.0), self.worst_mistake());
        let [across, up] =
            [(t!("figure-classes-predicted"), area.width), (t!("figure-classes-true"), field.height)]
                .map(|(words, room)| scene.fit(Label::bold(words, Ink::MUTED).sized(12.0), room));
        scene.write(across.at(point(field.centre().x, area.top + 8.0), Anchor::Middle).moved_into(area));
        scene.write(up.at(point(area.left + 7.0, field.centre().y), Anchor::Upright));
        let heading_size = if margin - 9.0 <= width - 6.0 { NAME_SIZE } else { 11.5 };
        for (row, (name, counts)) in self.names.iter().zip(self.matrix.rows()).enumerate() {
            let middle = row as f64 + 0.5;
            let name = Label::new(name.as_str(), Ink::TEXT).sized(NAME_SIZE);
            let beside = name.clone().told_apart(&self.names, margin - 8.0);
            let above = point(field.left + width * middle, field.top - 3.0);
            let over = if is_upright {
                let name = name.sized((width / 1.2).min(12.0)).told_apart(&self.names, header - 5.0);
                let lift = name.width() / 2.0;
                name.at(above.shifted(0.0, -lift), Anchor::Upright)
            } else {
                let name = name.sized(heading_size).told_apart(&self.names, width - 6.0);
                name.at(above.shifted(0.0, -7.0), Anchor::Middle)
            };
            let beside = beside.at(point(field.left - 7.0, field.top + height * middle), Anchor::End);
            scene.backdrop.extend([beside, over].map(Shape::Text));
            let layer = if self.edited_row == Some(row) { &mut scene.shapes } else { &mut scene.backdrop };
            let in_row: u64 = counts.iter().sum();
            for (column, &count) in counts.iter().enumerate() {
                let rect = Rect::new(
                    field.left + width * column as f64,
                    field.top + height * row as f64,
                    width - gap,
                    height - gap,
                );
                let share = count as f64 / in_row.max(1) as f64;
                // Middle greys would carry neither dark nor light text.
                let (fill, ink) = if worst == Some((row, column)) {
                    (Ink::SPOT, Ink::TEXT)
                } else if share >= 0.5 {
                    (Ink::TEXT.faded((0.4 + 0.5 * share) as f32), Ink::CARD)
                } else {
                    (Ink::TEXT.faded((0.04 + 0.64 * share) as f32), Ink::TEXT)
                };
                layer.push(if width.min(height) < SMALLEST_ROUNDED {
                    Shape::Box { rect, ink: fill }
                } else {
                    Shape::Area { outline: rect.rounded(2.0 * gap), ink: fill }
                });
                let legible = |text: String| {
                    let label = Label { is_bold: row == column, ..Label::new(text, ink) };
                    Some(label.sized((height / 3.0).clamp(13.0, 22.0)).fitted(width - 2.0 * gap))
                        .filter(|label| label.size >= SMALLEST_SIZE)
                };
                let label = legible(self.text(count, in_row))
                    .or_else(|| legible(in_short(count).filter(|_| !self.shows_percentages)?));
                layer.extend(label.map(|label| Shape::Text(label.at(rect.centre(), Anchor::Middle))));
            }
        }
    }

    fn least_height(&self, width: f64) -> f64 {
        TITLE + self.header(width).0 + (20.0 * self.names.len() as f64).max(170.0)
    }

    fn description(&self) -> String {
        let row = |(class, (name, counts)): (usize, (&String, &Vec<u64>))| {
            let count: u64 = counts.iter().sum();
            t!("figure-classes-row-description", name = name, right = counts[class], count = count)
        };
        let rows = self.names.iter().zip(self.matrix.rows()).enumerate().map(row);
        sentences([t!("figure-classes-description")].into_iter().chain(rows))
    }
}

#[test]
fn the_worst_mistake_is_by_share_of_its_row_and_never_one_of_a_tie() {
    let worst = |rows| {
        HeatMap {
            matrix: Matrix::new(rows).unwrap(),
            names: Vec::new(),
            shows_percentages: false,
            edited_row: None,
        }
        .worst_mistake()
    };
    assert_eq!(worst(vec![vec![855, 36, 9], vec![9, 76, 5], vec![4, 3, 3]]), Some((2, 0)));
    assert_eq!(worst(vec![vec![9, 1], vec![2, 18]]), None);
    assert_eq!(worst(vec![vec![5, 0], vec![0, 0]]), None);
}
