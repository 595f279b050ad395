use crate::content::Hook;
use crate::link::{Inputs, Link, Reader, list, tidy_name};
use metrics::{Average, Confidence, Matrix, Metric};
use numbers::english::{print, read};

const EXAMPLE: &str = "855,36,9;9,76,5;4,3,3";
const EXAMPLE_NAMES: [&str; 3] = ["Normal", "Benign", "Malignant"];
pub const AVERAGED: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::F1];
pub const AVERAGES: [(&str, Average); 3] =
    [("macro", Average::Macro), ("micro", Average::Micro), ("weighted", Average::Weighted)];

#[derive(Clone, Debug, PartialEq)]
pub struct Classes {
    pub matrix: Matrix,
    /// As typed. Any may be empty or missing.
    pub typed_names: Vec<String>,
    pub confidence: Confidence,
    pub shows_percentages: bool,
    /// The class to look at alone. Without a choice it is the weakest.
    pub chosen: Option<usize>,
}

impl Classes {
    pub fn of(matrix: Matrix, typed_names: Vec<String>) -> Self {
        Self {
            matrix,
            typed_names,
            confidence: Confidence::default(),
            shows_percentages: false,
            chosen: None,
        }
    }

    pub fn names(&self) -> Vec<String> {
        let name = |class: usize| {
            self.typed_names
                .get(class)
                .filter(|name| !name.is_empty())
                .cloned()
                .unwrap_or_else(|| format!("Class {}", class + 1))
        };
        (0..self.matrix.classes()).map(name).collect()
    }

    /// The class with the lowest sensitivity, and that sensitivity.
    pub fn weakest(&self) -> Option<(usize, f64)> {
        let tables = self.matrix.against_the_rest().into_iter().enumerate();
        tables
            .filter_map(|(class, table)| Some((class, Metric::Sensitivity.of(table).ok()?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn selected(&self) -> usize {
        self.chosen
            .filter(|&class| class < self.matrix.classes())
            .or(self.weakest().map(|(class, _)| class))
            .unwrap_or(0)
    }

    pub fn accuracy(&self) -> Hook {
        let total = self.matrix.total();
        Hook {
            slug: "accuracy".into(),
            value: (total > 0).then(|| self.matrix.correct() as f64 / total as f64),
            class: None,
        }
    }

    /// Changes the rows, as long as they stay a matrix.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Vec<Vec<u64>>)) {
        let mut rows = self.matrix.rows().to_vec();
        change(&mut rows);
        self.matrix = Matrix::new(rows).unwrap_or_else(|| self.matrix.clone());
    }
}

fn read_matrix(text: &str) -> Result<Matrix, String> {
    let row = |row: Vec<String>| row.iter().map(|text| read::count(text).map_err(String::from)).collect();
    let rows = list::read(text).into_iter().map(row).collect::<Result<_, _>>()?;
    Matrix::new(rows)
        .ok_or(format!("Give 2 to {} rows, each with one count for every class.", Matrix::MOST_CLASSES))
}

impl Inputs for Classes {
    const PATH: &str = "classes";

    fn read(reader: &mut Reader) -> Self {
        let given = reader.value("m", "a matrix", read_matrix);
        let usual_names = if given.is_none() { EXAMPLE_NAMES.map(String::from).into() } else { Vec::new() };
        let matrix = given.or(read_matrix(EXAMPLE).ok()).unwrap_or_default();
        let read_names = |text: &str| {
            let names = list::read(text).concat();
            if names.len() > matrix.classes() {
                return Err("There are more names than classes.".into());
            }
            names.iter().map(|name| tidy_name(name)).collect()
        };
        Self {
            typed_names: reader.value("names", "the names of the classes", read_names).unwrap_or(usual_names),
            confidence: reader.confidence(),
            shows_percentages: reader.choice("cells", &["counts", "percent"]) == Some(1),
            chosen: reader
                .count("class", "a class", 1, matrix.classes() as u64)
                .map(|class| class as usize - 1),
            matrix,
        }
    }

    fn write(&self, link: &mut Link) {
        let rows: Vec<Vec<String>> =
            self.matrix.rows().iter().map(|row| row.iter().map(u64::to_string).collect()).collect();
        link.set("m", &list::write(&rows));
        let names: Vec<_> = self.typed_names.iter().take(rows.len()).cloned().collect();
        link.set_switch("names", &list::write(std::slice::from_ref(&names)), !names.concat().is_empty());
        link.set_confidence(self.confidence);
        link.set_switch("cells", "percent", self.shows_percentages);
        link.set_switch("class", &(self.selected() + 1).to_string(), self.chosen.is_some());
    }

    fn caption(&self) -> String {
        format!("{} cases in {} classes.", print::count(self.matrix.total()), self.matrix.classes())
    }

    fn results(&self) -> Vec<Hook> {
        let averages = AVERAGES.into_iter().flat_map(|(name, average)| {
            AVERAGED.map(|metric| {
                Hook::new(
                    format!("{name}_{}", metric.definition().slug),
                    self.matrix.average(metric, average),
                )
            })
        });
        let by_class = AVERAGED
            .into_iter()
            .flat_map(|metric| super::results::measure(self, metric).results)
            .flat_map(|result| result.hooks());
        averages
            .chain(by_class)
            .chain([
                self.accuracy(),
                Hook::new("kappa", self.matrix.kappa()),
                Hook::new("mcc", self.matrix.mcc()),
            ])
            .collect()
    }
}
