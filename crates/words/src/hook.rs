use metrics::{Cell, Cells, Metric, Outcome, Table};
use std::borrow::Cow;

/// A result as scripts and host pages read it. docs/links.md describes the markup.
#[derive(Clone, Debug, PartialEq)]
pub struct Hook {
    pub slug: Cow<'static, str>,
    /// `None` where the result is undefined.
    pub value: Option<f64>,
    /// The class, subgroup or setting that the value belongs to, if not the main one.
    pub class: Option<String>,
}

impl Hook {
    pub fn new(slug: impl Into<Cow<'static, str>>, value: Option<f64>) -> Self {
        Self { slug: slug.into(), value, class: None }
    }

    pub fn metric(metric: Metric, outcome: Outcome) -> Self {
        Self::new(metric.definition().slug, outcome.ok())
    }

    /// Every metric of a table.
    pub fn all_metrics(table: Table) -> Vec<Self> {
        Metric::all().map(|metric| Self::metric(metric, metric.of(table))).collect()
    }

    pub fn count(slug: &'static str, count: u64) -> Self {
        Self::new(slug, Some(count as f64))
    }

    pub fn cells(people: Cells<u64>) -> [Self; 4] {
        Cell::ALL.map(|cell| Self::count(cell.slug(), people[cell]))
    }

    /// The value of the result with this name.
    pub fn find(results: &[Self], slug: &str, class: Option<&str>) -> Option<f64> {
        results.iter().find(|hook| hook.slug == slug && hook.class.as_deref() == class)?.value
    }

    /// As `ask=` and a lesson name it: `ppv`, or `sensitivity@North`.
    pub fn name(&self) -> String {
        self.class.as_ref().map_or_else(|| self.slug.to_string(), |class| format!("{}@{class}", self.slug))
    }

    /// The slug and the class in such a name.
    pub fn split_name(name: &str) -> (&str, Option<&str>) {
        name.split_once('@').map_or((name, None), |(slug, class)| (slug, Some(class)))
    }

    pub fn of_class(self, class: &str) -> Self {
        Self { class: Some(class.into()), ..self }
    }

    pub fn value_text(&self) -> String {
        self.value.map_or("undefined".into(), |value| value.to_string())
    }
}
