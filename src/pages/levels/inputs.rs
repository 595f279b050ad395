use super::examples::Example;
use super::level::{Chance, Level};
use import::range::{Match, Range};
use metrics::levels::ResultLevels;
use metrics::{Confidence, Estimate, Group, Probability, Undefined, Unit};
use words::bedside::{Thresholds, are_crossed};
use words::estimates::Reported;
use words::{Hook, Names, print, t};

pub const MOST_PRETESTS: usize = 5;
/// Larger than any measurement.
const LARGEST_VALUE: f64 = 1e15;

#[derive(Clone, Debug, PartialEq)]
pub struct Levels {
    /// From 2 to 12, the least suggestive first.
    pub levels: Vec<Level>,
    /// Whether the counts are in use, and not the given ratios.
    pub is_counted: bool,
    /// The example that they started from. See [`Self::source`].
    pub example: Option<&'static Example>,
    /// The user's own, which may be empty.
    pub names: Names,
    pub unit: String,
    /// At least one. The first is the patient's.
    pub pretests: Vec<Probability>,
    /// The patient's level.
    pub result: usize,
    /// The patient's measurement, as it was typed.
    pub value: String,
    /// The test and treat thresholds, where the user has set or cleared them.
    pub own_thresholds: [Option<Option<Probability>>; 2],
    /// The first level that yes or no would call positive, where the user has chosen it.
    pub cut: Option<usize>,
}

impl Levels {
    /// Levels that owe nothing to an example.
    pub fn own(levels: Vec<Level>, is_counted: bool) -> Self {
        Self {
            result: levels.len().saturating_sub(1),
            levels,
            is_counted,
            example: None,
            names: Names::default(),
            unit: String::new(),
            pretests: [20.0, 5.0, 50.0].map(Probability::percent).into(),
            value: String::new(),
            own_thresholds: [None; 2],
            cut: None,
        }
    }

    pub fn like(example: &'static Example) -> Self {
        Self {
            example: Some(example),
            pretests: example.pretests().into(),
            result: example.result.0,
            value: example.result.1.into(),
            ..Self::own(example.levels(), example.is_counted())
        }
    }

    /// The published example, while these are its figures.
    pub fn source(&self) -> Option<&'static Example> {
        self.example.filter(|example| {
            let figures = |level: &Level| if self.is_counted { Ok(level.counts) } else { Err(level.ratio) };
            example.is_counted() == self.is_counted
                && example.levels().iter().map(figures).eq(self.levels.iter().map(figures))
        })
    }

    /// The user's own names, or else the source's.
    pub fn shown_names(&self) -> Names {
        let given = self.source().map(Example::names).unwrap_or_default();
        let either = |own: &String, given: String| if own.is_empty() { given } else { own.clone() };
        Names {
            test: either(&self.names.test, given.test),
            condition: either(&self.names.condition, given.condition),
        }
    }

    pub fn shown_unit(&self) -> &str {
        self.source().filter(|_| self.unit.is_empty()).map_or(&self.unit, |example| example.unit)
    }

    /// Those that the user has set, or else the source's. They may be crossed.
    pub fn given_thresholds(&self) -> Thresholds {
        let [test, treat] = self.own_thresholds;
        [test.unwrap_or_else(|| self.source()?.threshold), treat.flatten()]
    }

    /// Those that the advice follows.
    pub fn thresholds(&self) -> Thresholds {
        Some(self.given_thresholds()).filter(|&thresholds| !are_crossed(thresholds)).unwrap_or_default()
    }

    pub fn pretest(&self) -> Probability {
        self.pretests.first().copied().unwrap_or(Probability::HALF)
    }

    /// The places in `pretests` from the lowest probability, with each probability once.
    pub fn column_order(&self) -> Vec<usize> {
        let mut columns: Vec<_> = self.pretests.iter().enumerate().collect();
        columns.sort_by(|(_, first), (_, second)| first.get().total_cmp(&second.get()));
        columns.dedup_by_key(|&mut (_, pretest)| pretest);
        columns.into_iter().map(|(place, _)| place).collect()
    }

    pub fn columns(&self) -> Vec<Probability> {
        self.column_order().into_iter().map(|place| self.pretests[place]).collect()
    }

    /// The patient's row and column.
    pub fn chosen(&self) -> (usize, usize) {
        (self.result, self.column_order().iter().position(|&place| place == 0).unwrap_or(0))
    }

    pub fn name(&self, level: usize) -> String {
        self.given_name(level).unwrap_or_else(|| t!("levels-unnamed", number = level + 1))
    }

    /// The patient's level with its test and unit, as in "D-dimer 500–749 ng/mL".
    pub fn result_name(&self) -> String {
        [&self.shown_names().test, &self.name(self.result), self.shown_unit()].join(" ").trim().into()
    }

    fn given_name(&self, level: usize) -> Option<String> {
        self.levels.get(level).map(|level| level.name.clone()).filter(|name| !name.is_empty())
    }

    pub fn counts(&self) -> Option<ResultLevels> {
        self.is_counted.then(|| ResultLevels(self.levels.iter().map(|level| level.counts).collect()))
    }

    /// A ratio that was given has no interval.
    pub fn ratio(&self, level: usize) -> Estimate {
        match self.counts() {
            Some(counts) => counts.ratio(level, Confidence::default()),
            None => given_ratio(self.levels.get(level).and_then(|level| level.ratio)),
        }
    }

    pub fn ratios(&self) -> Vec<Option<f64>> {
        (0..self.levels.len()).map(|level| self.ratio(level).value.ok()).collect()
    }

    pub fn reported_ratio(&self, level: usize) -> Reported {
        let class = self.given_name(level).unwrap_or_else(|| format!("Level {}", level + 1));
        Reported::new("lr", self.ratio(level)).of_class(&class)
    }

    pub fn auc(&self) -> Option<Reported> {
        let none = Estimate::new(Err(Undefined(Group::EVERYONE)), None, Unit::Score);
        let estimate = self.counts()?.auc().map_or(none, |area| area.estimate(Confidence::default().level));
        Some(Reported::new("auc", estimate))
    }

    pub fn chance(&self) -> Option<Chance> {
        Chance::after(self.pretest(), self.ratio(self.result))
    }

    pub fn posttest_hook(&self) -> Hook {
        Hook::new("posttest", self.chance().map(|chance| chance.value.get()))
    }

    fn ranges(&self) -> Vec<Option<Range>> {
        self.levels.iter().map(|level| Range::parse(&level.name)).collect()
    }

    /// Whether the names are ranges of a measurement, and not categories.
    pub fn is_measured(&self) -> bool {
        self.ranges().into_iter().flatten().any(|range| !range.is_one_value())
    }

    /// The level that holds a measurement, or why no one level does.
    pub fn find(&self, value: &str) -> Result<usize, String> {
        let (text, unit) = (value.trim().to_lowercase(), self.shown_unit().to_lowercase());
        let bare = text.strip_suffix(&unit).filter(|_| !unit.is_empty());
        let (text, has_unit) = (bare.unwrap_or(&text).trim(), bare.is_some());
        // Any other unit is refused, since 0.62 mg/L is not 0.62 ng/mL.
        let number = text.trim_start_matches(['<', '>', '≤', '≥', '=']);
        let example = self.source().filter(|example| example.unit == self.shown_unit());
        let least = if example.is_some() { 0.0 } else { -LARGEST_VALUE };
        let number = words::read::number_between(number, least, LARGEST_VALUE).ok();
        if !has_unit && number.zip(example).is_some_and(|(number, example)| number < example.least_likely) {
            return Err(t!("levels-other-unit", value = text, unit = self.shown_unit()));
        }
        let range = number
            .and(Range::parse(text))
            .ok_or_else(|| t!("levels-not-a-value", has_unit = !unit.is_empty(), unit = self.shown_unit()))?;
        let (value, name) = (print::quoted(value.trim()), |level| print::quoted(&self.name(level)));
        match range.among(&self.ranges()) {
            Match::Level(level) => Ok(level),
            Match::Both([first, second]) => {
                Err(t!("levels-in-both", value = value, first = name(first), second = name(second)))
            }
            Match::Between([first, second]) => {
                Err(t!("levels-between", value = value, first = name(first), second = name(second)))
            }
            Match::Outside => Err(t!("levels-outside", value = value)),
        }
    }

    /// The measurement, while it is in the patient's level.
    pub fn shown_value(&self) -> &str {
        if !self.value.is_empty() && self.find(&self.value) == Ok(self.result) { &self.value } else { "" }
    }

    pub fn choose(&mut self, level: usize) {
        if level != self.result && level < self.levels.len() {
            self.result = level;
            self.value.clear();
        }
    }

    /// Changes the levels. The patient and the cut-off move with theirs to where `place` says.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Level>), place: impl Fn(usize) -> usize) {
        change(&mut self.levels);
        let last = self.levels.len().saturating_sub(1);
        self.result = self.find(&self.value).unwrap_or(place(self.result).min(last));
        self.cut = self.cut.map(place).filter(|cut| (1..=last).contains(cut));
    }
}

pub fn given_ratio(ratio: Option<f64>) -> Estimate {
    Estimate::new(ratio.ok_or(Undefined(Group::POSITIVE)), None, Unit::Ratio)
}
