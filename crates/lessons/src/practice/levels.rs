//! A result that falls in one of three levels, though the report says only positive or negative.

use super::{Aid, Wording, odds_working};
use crate::case::Dice;
use crate::{Expected, Mistake, Quantity, slips};
use metrics::Probability;
use words::{Grid, Text, print, t, text};

const LEVELS: [&str; 3] = ["normal", "borderline", "high"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Levels {
    before: Probability,
    /// For each level, the people with the disease and those without it.
    people: [[u64; 2]; 3],
    is_high: bool,
}

impl Levels {
    pub fn draw(dice: &mut Dice, before: Probability) -> Self {
        // Percentages of each group, chosen so that the ratios rise and can be worked by hand.
        let [ill, well] = dice.pick(&[[10, 20], [15, 30], [10, 25], [15, 25], [20, 10], [30, 20], [30, 15]]);
        let (ill_normal, well_high) = (dice.pick(&[5, 10]), dice.pick(&[5, 10]));
        let shares = [[ill_normal, 100 - well - well_high], [ill, well], [100 - ill - ill_normal, well_high]];
        let hundreds = dice.pick(&[[1, 2], [1, 4], [2, 5], [2, 10]]);
        let people = shares.map(|[ill, well]| [ill * hundreds[0], well * hundreds[1]]);
        Self { before, people, is_high: dice.pick(&[false, false, true]) }
    }

    fn level(self) -> (&'static str, [u64; 2]) {
        let ([_, borderline, high], [_, middle, top]) = (LEVELS, self.people);
        if self.is_high { (high, top) } else { (borderline, middle) }
    }

    fn totals(self) -> [u64; 2] {
        self.people.iter().fold([0, 0], |[ill, well], row| [ill + row[0], well + row[1]])
    }

    fn shares(self, [ill, well]: [u64; 2]) -> [f64; 2] {
        let [all_ill, all_well] = self.totals();
        [ill as f64 / all_ill as f64, well as f64 / all_well as f64]
    }

    pub fn expected(self) -> Option<Expected> {
        let (_, people) = self.level();
        let ([ill, well], [ill_normal, well_normal]) = (self.shares(people), self.shares(self.people[0]));
        let after = |ratio: f64| self.before.after(ratio).map(Probability::get);
        let counts_ratio = people[0] as f64 / people[1] as f64;
        let mut slips = vec![
            Mistake::AsPositive.gives(after((1.0 - ill_normal) / (1.0 - well_normal))?),
            Mistake::ShareOfLevel.gives(counts_ratio / (1.0 + counts_ratio)),
            Mistake::CountsAsRatio.gives(after(counts_ratio)?),
        ];
        slips.extend(slips::of_posttest(self.before, ill / well, None));
        Some(Expected::number(Quantity::new("posttest", after(ill / well)?), slips, None))
    }

    pub fn wording(self, setting: &str) -> Wording {
        let (level, people) = self.level();
        let mut grid = Grid::with_headings([
            t!("practice-levels-result"),
            t!("practice-levels-ill"),
            t!("practice-levels-well"),
        ]);
        for (level, row) in LEVELS.into_iter().zip(self.people).chain([("total", self.totals())]) {
            let [ill, well] = row.map(print::count);
            grid.push([t!("practice-level", level = level), ill, well].map(Text::new));
        }
        let ([ill, well], [all_ill, all_well]) = (self.shares(people), self.totals());
        let mut solution = vec![
            t!("practice-levels-own-row", level = level),
            t!(
                "practice-levels-ratio",
                ill = people[0],
                all_ill = all_ill,
                ill_share = print::percent(ill),
                well = people[1],
                all_well = all_well,
                well_share = print::percent(well),
                ratio = print::number(ill / well),
            ),
        ];
        solution.extend(odds_working(self.before, ill / well));
        let chance = print::rate(self.before);
        Wording {
            scene: text!("practice-levels-scene", setting = setting, chance = chance, level = level),
            ask: t!("practice-ratios-ask"),
            aid: Aid::Rows(grid),
            solution,
        }
    }
}
