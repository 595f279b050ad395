//! A confusion matrix of many classes, and how it is kept in a link.

use super::Inputs;
use super::link::{Link, Reader, list, tidy_name};
use lessons::Wording;
use metrics::{Average, Confidence, Counts, Estimate, Group, Matrix, Metric, Undefined, Unit};
use words::estimates::Reported;
use words::{Hook, read, t};

const EXAMPLE: &str = "855,36,9;9,76,5;4,3,3";
/// As links and hooks have them, in every language.
const EXAMPLE_NAMES: [&str; 3] = ["Normal", "Benign", "Malignant"];
pub const AVERAGED: [Metric; 4] = [Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::F1];
/// Each with the start of its hooks' slugs.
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

    /// Whether the counts are still those that the page opens on.
    pub fn is_example(&self) -> bool {
        read_matrix(EXAMPLE).is_ok_and(|example| example == self.matrix)
    }

    fn typed_name(&self, class: usize) -> Option<&str> {
        self.typed_names.get(class).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// A class's name as it is shown.
    pub fn name(&self, class: usize) -> String {
        match self.typed_name(class) {
            Some(name) if EXAMPLE_NAMES.get(class) == Some(&name) => t!("classes-example", name = name),
            Some(name) => name.into(),
            None => t!("classes-unnamed", number = class + 1),
        }
    }

    /// A class's name in a sentence, where a bare number would read as a count.
    pub fn name_in_words(&self, class: usize) -> String {
        let name = self.name(class);
        if name.parse::<i64>().is_ok() { t!("classes-unnamed", number = name) } else { name }
    }

    pub fn names(&self) -> Vec<String> {
        (0..self.matrix.classes()).map(|class| self.name(class)).collect()
    }

    /// A class's name in its hooks, which is the same in every language.
    pub fn hook_name(&self, class: usize) -> String {
        self.typed_name(class).map_or_else(|| format!("Class {}", class + 1), String::from)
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
        Hook::new("accuracy", (total > 0).then(|| self.matrix.correct() as f64 / total as f64))
    }

    pub fn accuracy_with_interval(&self) -> Reported {
        let Hook { slug, value, .. } = self.accuracy();
        let interval = self.confidence.proportion(self.matrix.correct() as f64, self.matrix.total() as f64);
        Reported::new(slug, Estimate::new(value.ok_or(Undefined(Group::EVERYONE)), interval, Unit::Percent))
    }

    /// A metric of each class against the rest.
    pub fn by_class(&self, metric: Metric) -> Vec<Reported> {
        let result = |(class, table): (usize, Counts)| {
            let estimate = metric.estimate(table, self.confidence);
            Reported::new(metric.definition().slug, estimate).of_class(&self.hook_name(class))
        };
        self.matrix.against_the_rest().into_iter().enumerate().map(result).collect()
    }

    /// Takes one of [`AVERAGES`].
    pub fn average(&self, metric: Metric, (slug, average): (&str, Average)) -> Hook {
        Hook::new(format!("{slug}_{}", metric.definition().slug), self.matrix.average(metric, average).ok())
    }

    /// Changes the rows, as long as they stay a matrix.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Vec<Vec<u64>>)) {
        let mut rows = self.matrix.rows().to_vec();
        change(&mut rows);
        if let Some(matrix) = Matrix::new(rows) {
            self.matrix = matrix;
        }
    }
}

fn read_matrix(text: &str) -> Result<Matrix, String> {
    let row = |row: Vec<String>| row.iter().map(|text| read::count(text)).collect();
    let rows = list::read(text).into_iter().map(row).collect::<Result<_, _>>()?;
    Matrix::new(rows).ok_or_else(|| t!("classes-not-a-matrix", most = Matrix::MOST_CLASSES))
}

impl Inputs for Classes {
    const PATH: &str = "classes";

    fn read(reader: &mut Reader) -> Self {
        let given = reader.value("m", read_matrix);
        let usual_names = if given.is_none() { EXAMPLE_NAMES.map(String::from).into() } else { Vec::new() };
        let matrix = given.or_else(|| read_matrix(EXAMPLE).ok()).unwrap_or_default();
        let read_names = |text: &str| {
            let names = list::read(text).concat();
            if names.len() > matrix.classes() {
                return Err(t!("classes-too-many-names"));
            }
            names.iter().map(|name| tidy_name(name)).collect()
        };
        Self {
            typed_names: reader.value("names", read_names).unwrap_or(usual_names),
            confidence: reader.confidence(),
            shows_percentages: reader.choice("cells", &["counts", "percent"]) == Some(1),
            chosen: reader.count("class", 1, matrix.classes() as u64).map(|class| class as usize - 1),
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

    fn wording(&self) -> Wording {
        Wording { items: self.names(), ..Wording::default() }
    }

    fn caption(&self) -> String {
        t!("classes-caption", cases = self.matrix.total(), classes = self.matrix.classes())
    }

    fn results(&self) -> Vec<Hook> {
        let averages =
            AVERAGES.into_iter().flat_map(|average| AVERAGED.map(|metric| self.average(metric, average)));
        let by_class =
            AVERAGED.into_iter().flat_map(|metric| self.by_class(metric)).flat_map(|result| result.hooks());
        let overall = [
            self.accuracy(),
            Hook::metric(Metric::Kappa, self.matrix.kappa()),
            Hook::metric(Metric::Mcc, self.matrix.mcc()),
        ];
        averages.chain(by_class).chain(overall).collect()
    }
}

#[test]
fn hooks_and_links_are_the_same_in_every_language() {
    for (link, first) in [("#/classes", "Normal"), ("#/classes?m=9,1;2,8", "Class 1")] {
        let [english, other] = [false, true].map(|is_on| {
            words::test_language::turn(is_on);
            let inputs = Classes::read(&mut Reader::new(&Link::parse(link)));
            (inputs.name(0), inputs.results(), inputs.link())
        });
        assert_eq!(english.0, first);
        assert_ne!(other.0, first);
        assert!(Hook::find(&other.1, "sensitivity", Some(first)).is_some());
        assert_eq!((english.1, english.2), (other.1, other.2));
    }
}
