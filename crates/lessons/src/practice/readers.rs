//! A model that is said to beat a reader, at a threshold with more false alarms than the reader's.

use super::{Aid, Wording};
use crate::case::Dice;
use crate::{Expected, Mistake, Quantity};
use metrics::Metric;
use words::{Grid, Text, metric, print, t, text};

/// Rates are whole percentages, so that a reader's specificity is exactly that of one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readers {
    /// The model's sensitivity and specificity at each threshold, the strictest first.
    rows: [[u64; 2]; 4],
    /// The row with the reader's specificity. It is never the last, which the paper quotes.
    matched: [u64; 2],
    found: u64,
    healthy: u64,
}

fn share(percentage: u64) -> f64 {
    percentage as f64 / 100.0
}

impl Readers {
    pub fn draw(dice: &mut Dice) -> Self {
        let [a, b, c, d] = dice.pick(&[[98, 95, 90, 80], [95, 90, 85, 75], [96, 92, 85, 70]]);
        let least = dice.pick(&[52, 56, 60, 64]);
        let rows: [[u64; 2]; 4] = [[least, a], [least + 14, b], [least + 24, c], [least + 32, d]];
        let matched = dice.pick(&rows[..3]);
        let found = matched[0].saturating_add_signed(dice.pick(&[-6, -4, 4, 5]));
        Self { rows, matched, found, healthy: dice.pick(&[200, 400, 500]) }
    }

    pub fn expected(self) -> Expected {
        let [sensitivity, specificity] = self.matched;
        let other_row = |[its_sensitivity, its_specificity]: [u64; 2]| {
            let is_looser = its_specificity < specificity;
            (if is_looser { Mistake::MoreFalseAlarms } else { Mistake::FewerFalseAlarms })
                .gives(share(its_sensitivity))
        };
        let slips =
            self.rows.map(other_row).into_iter().chain([Mistake::ReadersOwn.gives(share(self.found))]);
        Expected::number(Quantity::new("sensitivity", share(sensitivity)), slips.collect(), None)
    }

    pub fn wording(self) -> Wording {
        let percent = |percentage: u64| print::percent(share(percentage));
        let [first, second] = [Metric::Sensitivity, Metric::Specificity].map(metric::name);
        let mut grid = Grid::with_headings([t!("practice-readers-threshold"), first, second]);
        for (place, row) in (1_u64..).zip(self.rows) {
            let [sensitivity, specificity] = row.map(percent);
            grid.push([print::number(share(100 - 20 * place)), sensitivity, specificity].map(Text::new));
        }
        let ([sensitivity, specificity], [.., [claimed, _]]) = (self.matched, self.rows);
        let cleared = self.healthy * specificity / 100;
        Wording {
            scene: text!(
                "practice-readers-scene",
                claimed = percent(claimed),
                reader = percent(self.found),
                false_alarms = self.healthy - cleared,
                healthy = self.healthy,
            ),
            ask: t!("practice-readers-ask"),
            aid: Aid::Rows(grid),
            solution: vec![
                t!(
                    "practice-readers-specificity",
                    cleared = cleared,
                    healthy = self.healthy,
                    specificity = percent(specificity),
                ),
                t!("practice-readers-row", specificity = percent(specificity), model = percent(sensitivity)),
                t!(
                    "practice-readers-verdict",
                    is_ahead = sensitivity > self.found,
                    reader = percent(self.found)
                ),
            ],
        }
    }
}
