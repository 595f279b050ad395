use crate::{Cell, Cells, Group, Rates};

/// Whole people drawn for teaching: the expected table, rounded once.
///
/// The cells add up to the size, and each is less than one person from its expected value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cohort {
    people: Cells<u64>,
    expected: Cells<f64>,
}

impl Cohort {
    /// The largest cohort offered.
    pub const LARGEST: u64 = 1_000_000;

    /// Rounds the number with the disease first, so that it does not depend on the test.
    ///
    /// ```
    /// # use posttest_metrics::{Cohort, Group, Probability, Rates};
    /// let [sensitivity, specificity, prevalence] = [85.0, 95.0, 10.0].map(Probability::percent);
    /// // Rounding 8.5, 4.5, 1.5 and 85.5 one by one would give 102 people.
    /// let cohort = Cohort::new(Rates { sensitivity, specificity, prevalence }, 100);
    /// assert_eq!(cohort.people(Group::EVERYONE), 100);
    /// ```
    pub fn new(rates: Rates, size: u64) -> Self {
        let expected = rates.expected(size as f64).map(without_float_noise);
        let [true_pos, false_pos, false_neg, true_neg] = expected.0;
        let diseased = (without_float_noise(size as f64 * rates.prevalence.get()).round() as u64).min(size);
        let healthy = size - diseased;
        let found = first_share(diseased, true_pos, false_neg);
        let alarms = first_share(healthy, false_pos, true_neg);
        Self { people: Cells([found, alarms, diseased - found, healthy - alarms]), expected }
    }

    /// The number of people in a group.
    pub fn people(&self, group: impl Into<Group>) -> u64 {
        self.people.sum(group)
    }

    /// The number of people in each cell.
    pub fn cells(&self) -> Cells<u64> {
        self.people
    }

    /// The number of people in the whole cohort.
    pub fn size(&self) -> u64 {
        self.people(Group::EVERYONE)
    }

    /// The unrounded number in a group.
    pub fn expected(&self, group: impl Into<Group>) -> f64 {
        without_float_noise(self.expected.sum(group))
    }

    /// Whether the group's number had to be rounded.
    pub fn is_rounded(&self, group: impl Into<Group>) -> bool {
        let group = group.into();
        self.expected(group) != self.people(group) as f64
    }

    /// Whether any cell had to be rounded.
    pub fn has_rounding(&self) -> bool {
        Cell::ALL.into_iter().any(|cell| self.is_rounded(cell))
    }

    /// Whether the group is possible but too rare to hold anyone here.
    pub fn rounds_to_nobody(&self, group: impl Into<Group>) -> bool {
        let group = group.into();
        self.people(group) == 0 && self.is_rounded(group)
    }

    /// The next power of ten at which fewer cells round to nobody, preferring one where none does.
    pub fn larger_size(rates: Rates, size: u64) -> Option<u64> {
        let lost_cells = |size: u64| {
            let cohort = Self::new(rates, size);
            Cell::ALL.into_iter().filter(|&cell| cohort.rounds_to_nobody(cell)).count()
        };
        let larger = (2..=Self::LARGEST.ilog10()).map(|power| 10_u64.pow(power));
        let best = larger.filter(|&larger| larger > size).min_by_key(|&larger| lost_cells(larger))?;
        (lost_cells(best) < lost_cells(size)).then_some(best)
    }
}

/// Splits `total` between two cells, sharing the rounding error equally. Returns the first's part.
fn first_share(total: u64, first: f64, second: f64) -> u64 {
    (without_float_noise((total as f64 + first - second) / 2.0).round() as u64).min(total)
}

/// Turns 28.999999999999996 into 29, and 8.499999999999998 into 8.5.
fn without_float_noise(people: f64) -> f64 {
    let nearest_half = (people * 2.0).round() / 2.0;
    if (people - nearest_half).abs() <= people * 1e-13 { nearest_half } else { people }
}
