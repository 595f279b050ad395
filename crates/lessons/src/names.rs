//! The live numbers that a step can use, as a lecturer knows them.

use crate::fill::TOTALS;
use crate::{Input, Screens, Step};
use metrics::{Cell, Metric};
use words::{Hook, metric, people, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberKind {
    Input,
    People,
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveNumber {
    /// What stands between the braces.
    pub name: String,
    pub label: String,
    pub printed: String,
    pub kind: NumberKind,
}

impl Step {
    /// Every number of its own screen that is defined.
    pub fn live_numbers(&self, screens: &dyn Screens) -> Vec<LiveNumber> {
        let screens = &crate::Remembered::new(screens);
        let (inputs, items) =
            (Input::of_screen(&self.link, screens).into_iter(), screens.wording(&self.link).items);
        let inputs =
            inputs.map(|input| (format!("input.{}", input.name), input.label(&items), NumberKind::Input));
        let totals = TOTALS.map(|(total, _)| (total.to_owned(), label(total), NumberKind::People));
        let results = screens.results(&self.link).unwrap_or_default().into_iter().map(|result| {
            let is_cell = Cell::ALL.iter().any(|cell| cell.slug() == result.slug);
            (
                result.name(),
                label(&result.name()),
                if is_cell { NumberKind::People } else { NumberKind::Result },
            )
        });
        let mut numbers: Vec<LiveNumber> = Vec::new();
        for (name, label, kind) in inputs.chain(totals).chain(results) {
            let is_new = !name.contains(['{', '}']) && numbers.iter().all(|earlier| earlier.name != name);
            let printed = self.number(&name, screens).filter(|_| is_new);
            numbers.extend(printed.map(|printed| LiveNumber { name, label, printed, kind }));
        }
        numbers
    }
}

/// What a result such as `sensitivity_low@North` is called.
pub fn label(name: &str) -> String {
    let (slug, class) = Hook::split_name(name);
    let label = slug_label(slug);
    class.map_or(label.clone(), |class| t!("result-of-class", result = label, class = class))
}

fn slug_label(slug: &str) -> String {
    let ending = ["low", "high", "at"].into_iter().find_map(|end| {
        let stem = slug.strip_suffix(end)?.strip_suffix('_')?;
        Some(t!("result-part", result = slug_label(stem), part = end))
    });
    let average = || {
        let (part, stem) =
            slug.split_once('_').filter(|(part, _)| ["macro", "micro", "weighted"].contains(part))?;
        Some(t!("result-part", result = slug_label(stem), part = part))
    };
    let cell = || Cell::ALL.into_iter().find(|cell| cell.slug() == slug).map(people::cell_name);
    let known = Metric::from_slug(slug).map(metric::name).or(ending).or_else(average).or_else(cell);
    known.unwrap_or_else(|| t!("result-name", slug = slug))
}
