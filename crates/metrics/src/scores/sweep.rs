use crate::{Counts, OperatingPoint, Probability, Rule};

/// The scores of people with and without the disease, each list from highest to lowest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub(crate) diseased: Vec<f64>,
    pub(crate) healthy: Vec<f64>,
}

impl Sample {
    /// The scores may be in any order, and none may be NaN.
    #[inline(never)]
    pub fn new(diseased: Vec<f64>, healthy: Vec<f64>) -> Self {
        let [diseased, healthy] = [diseased, healthy].map(|scores| {
            // Whole numbers sort several times faster. Adding zero turns −0 into 0, so that they tie.
            let flip = |bits: u64| if bits >> 63 == 0 { bits ^ (u64::MAX >> 1) } else { bits };
            let mut keys: Vec<u64> = scores.into_iter().map(|score| flip((score + 0.0).to_bits())).collect();
            keys.sort_unstable();
            keys.into_iter().map(|key| f64::from_bits(flip(key))).collect()
        });
        Self { diseased, healthy }
    }

    /// The table when scores at or above a threshold are positive.
    pub fn counts_at(&self, threshold: f64) -> Counts {
        let [tp, fp] = [&self.diseased, &self.healthy]
            .map(|scores| scores.partition_point(|&score| score >= threshold) as u64);
        Counts::new(tp, fp, self.diseased.len() as u64 - tp, self.healthy.len() as u64 - fp)
    }

    /// One pass that keeps ties together.
    #[inline(never)]
    pub fn sweep(&self) -> Sweep {
        let (mut cuts, mut tp, mut fp) = (Vec::with_capacity(self.diseased.len() + self.healthy.len()), 0, 0);
        loop {
            let threshold = match (self.diseased.get(tp), self.healthy.get(fp)) {
                (Some(&first), Some(&second)) => {
                    if first > second {
                        first
                    } else {
                        second
                    }
                }
                (Some(&only), None) | (None, Some(&only)) => only,
                (None, None) => return Sweep::new(cuts),
            };
            tp += self.diseased[tp..].iter().take_while(|&&score| score == threshold).count();
            fp += self.healthy[fp..].iter().take_while(|&&score| score == threshold).count();
            cuts.push(Cut { threshold, tp: tp as u32, fp: fp as u32 });
        }
    }
}

/// An observed score, and the people at or above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Cut {
    /// The score.
    pub threshold: f64,
    /// Those with the disease.
    pub tp: u32,
    /// Those without it.
    pub fp: u32,
}

impl Cut {
    /// Calls nobody positive.
    pub const NOBODY: Self = Self { threshold: f64::INFINITY, tp: 0, fp: 0 };

    /// The table, given the cut that calls everybody positive.
    pub fn counts(self, everybody: Self) -> Counts {
        Counts::new(
            self.tp.into(),
            self.fp.into(),
            (everybody.tp - self.tp).into(),
            (everybody.fp - self.fp).into(),
        )
    }

    /// The rates, given the cut that calls everybody positive.
    pub fn point(self, everybody: Self) -> OperatingPoint {
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole);
        OperatingPoint {
            threshold: self.threshold,
            sensitivity: share(self.tp, everybody.tp),
            fpr: share(self.fp, everybody.fp),
        }
    }
}

/// Every distinct score as a threshold, strictest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    cuts: Vec<Cut>,
    /// The cuts on the upper convex hull of the ROC curve, where any straight line first touches it.
    hull: Vec<Cut>,
}

impl Sweep {
    fn new(mut cuts: Vec<Cut>) -> Self {
        cuts.shrink_to_fit();
        let (mut hull, diseased) = (Vec::<Cut>::new(), cuts.last().map_or(0, |all| all.tp));
        for &next in &cuts {
            // Most cuts only add false positives, and so lie under the line to a later one.
            if next.tp < diseased && hull.last().is_some_and(|last| last.tp == next.tp) {
                continue;
            }
            let is_dent = |from: Cut, middle: Cut| {
                u64::from(middle.tp - from.tp) * u64::from(next.fp - from.fp)
                    < u64::from(next.tp - from.tp) * u64::from(middle.fp - from.fp)
            };
            while matches!(hull[..], [.., from, middle] if is_dent(from, middle)) {
                hull.pop();
            }
            hull.push(next);
        }
        Self { cuts, hull }
    }

    /// Every cut.
    pub fn cuts(&self) -> &[Cut] {
        &self.cuts
    }

    /// The cut that calls everybody positive, which holds the size of each group.
    pub fn everybody(&self) -> Cut {
        self.cuts.last().copied().unwrap_or_default()
    }

    /// The most sensitive cut with no more false positives than these, and the strictest among equals.
    pub fn matching(&self, false_positives: u32) -> Cut {
        let allowed = self.cuts.partition_point(|cut| cut.fp <= false_positives);
        let found = self.cuts[..allowed].last().map_or(0, |cut| cut.tp);
        let strictest = self.cuts.get(self.cuts.partition_point(|cut| cut.tp < found));
        strictest.copied().filter(|_| found > 0).unwrap_or(Cut::NOBODY)
    }

    /// Every equally good cut by a rule, strictest first. There is none if no score meets a
    /// required specificity. Without a prevalence, the sample's is used.
    pub fn best(&self, rule: Rule, prevalence: Option<Probability>) -> Vec<Cut> {
        let all = self.everybody();
        let meets =
            |part: u32, whole: u32, target: Probability| f64::from(part) / f64::from(whole) >= target.get();
        match rule {
            Rule::Sensitivity(target) => {
                let first = self.cuts.get(self.cuts.partition_point(|cut| !meets(cut.tp, all.tp, target)));
                first
                    .map(|first| self.cuts[self.cuts.partition_point(|cut| cut.fp <= first.fp) - 1])
                    .into_iter()
                    .collect()
            }
            Rule::Specificity(target) => {
                let last = self.cuts
                    [..self.cuts.partition_point(|cut| meets(all.fp - cut.fp, all.fp, target))]
                    .last();
                last.map(|last| self.cuts[self.cuts.partition_point(|cut| cut.tp < last.tp)])
                    .into_iter()
                    .collect()
            }
            _ => {
                let order = |a: Cut, b: Cut| {
                    let [(a, a_over), (b, b_over)] = [a, b].map(|cut| self.merit(rule, prevalence, cut));
                    a.saturating_mul(b_over).cmp(&b.saturating_mul(a_over))
                };
                let best = self.hull.iter().copied().max_by(|&a, &b| order(a, b));
                self.hull
                    .iter()
                    .copied()
                    .filter(|&cut| best.is_some_and(|best| order(cut, best).is_eq()))
                    .collect()
            }
        }
    }

    /// Whether calling nobody positive would cost less than any observed score.
    pub fn is_nobody_cheaper(&self, rule: Rule, prevalence: Option<Probability>) -> bool {
        matches!(rule, Rule::Cost(_)) && self.hull.iter().all(|&cut| self.merit(rule, prevalence, cut).0 < 0)
    }

    /// How good a cut is, as a fraction of whole numbers, so that ties are exact.
    fn merit(&self, rule: Rule, prevalence: Option<Probability>, cut: Cut) -> (i128, i128) {
        let [tp, fp, diseased, healthy] =
            [cut.tp, cut.fp, self.everybody().tp, self.everybody().fp].map(i128::from);
        // What one person of each group stands for. Nine decimals of the prevalence are kept.
        let weights = prevalence.map(|prevalence| (prevalence.get() * 1e9).round() as i128);
        let (case, control) =
            weights.map_or((1, 1), |parts| (parts * healthy, (1_000_000_000 - parts) * diseased));
        match rule {
            Rule::Cost(miss) => ((miss * 1e6).round() as i128 * case * tp - 1_000_000 * control * fp, 1),
            Rule::F1 => (tp, case * (tp + diseased) + control * fp),
            _ => (tp * healthy - fp * diseased, 1),
        }
    }
}
