//! The usual ways of going wrong, and the numbers that they lead to.

use metrics::{Cell, Fraction, Group, Metric, Probability, Table};

/// A wrong answer that a question's own numbers lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub mistake: Mistake,
    pub value: f64,
}

/// What a wrong number really is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// A share, but of the wrong people.
    Share(Fraction),
    /// A count, but of the wrong people.
    Count(Group),
    /// A rate of one group, applied to everyone tested.
    RateOfEveryone,
    /// The chance of no disease, where that of the disease was wanted.
    Complement,
    OddsAsChance,
    /// The chance before the test.
    Unchanged,
    ChanceTimesRatio,
    RatioAsChance,
    DividedByRatio,
    /// The likelihood ratio of the other result.
    OtherRatio,
    Inverted,
    /// A ratio of two rates that are for different results.
    MixedResults,
    /// Halfway between the two rates that this metric blends.
    PlainMean(Metric),
    /// The metric at the paper's prevalence, where it was wanted at another.
    AtPapersPrevalence(Metric),
    OtherSetting,
    OtherGroup,
    /// The metric of everyone together, where that of one group was wanted.
    OfEveryone(Metric),
    /// The metric itself, where a limit of its interval was wanted.
    NotALimit(Metric),
    OtherLimit,
    /// Buderer's sample size.
    Textbook,
    /// A sample size that ignores prevalence.
    OneGroupOnly,
    /// A sample size that multiplies by the prevalence.
    TimesPrevalence,
    /// 0% or 100%, for a chance that is only near it.
    Certainty,
    /// The chance after any positive result, where the result's own level was known.
    AsPositive,
    /// The share of a study's people in one level who have the disease.
    ShareOfLevel,
    /// A level's two counts, taken for its likelihood ratio.
    CountsAsRatio,
    /// The chance of a false alarm in one screening round, where that over several was wanted.
    OneRound,
    RoundsAdded,
    /// The chance of no false alarm in any round.
    AlwaysCleared,
    /// A model's sensitivity at a lower specificity than the reader's.
    MoreFalseAlarms,
    FewerFalseAlarms,
    /// The reader's sensitivity, where the model's was wanted.
    ReadersOwn,
}

impl Mistake {
    /// Those that no step's own numbers reveal, by their keys in a lesson's `slips`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "as_positive" => Self::AsPositive,
            "share_of_level" => Self::ShareOfLevel,
            "counts_as_ratio" => Self::CountsAsRatio,
            "one_round" => Self::OneRound,
            "rounds_added" => Self::RoundsAdded,
            "more_false_alarms" => Self::MoreFalseAlarms,
            "fewer_false_alarms" => Self::FewerFalseAlarms,
            "readers_own" => Self::ReadersOwn,
            _ => return None,
        })
    }

    pub(crate) fn gives(self, value: f64) -> Slip {
        Slip { mistake: self, value }
    }
}

pub(crate) const fn fraction(numerator: Group, denominator: Group) -> Fraction {
    Fraction { numerator, denominator }
}

/// The rest of the same people.
pub(crate) const fn complement(share: Fraction) -> Fraction {
    fraction(share.denominator.without(share.numerator), share.denominator)
}

/// The cells of a metric that is one group's share of another.
pub(crate) fn share_of(metric: Metric) -> Option<Fraction> {
    use Metric::*;
    let is_share = matches!(
        metric,
        Sensitivity | Specificity | Ppv | Npv | Accuracy | Fpr | Fnr | Fdr | FalseOmissionRate | Prevalence
    );
    is_share.then(|| metric.definition().fraction)
}

/// Those with the disease or those without it, whichever holds the group.
fn truth_of(group: Group) -> Group {
    if Group::DISEASED.includes(group) { Group::DISEASED } else { Group::HEALTHY }
}

/// The shares that get mistaken for the wanted one: its complement, its cell over the wrong margin, its
/// twin for the other result, and the same share before any test.
pub(crate) fn shares_mistaken_for(wanted: Fraction) -> Vec<Fraction> {
    let Fraction { numerator, denominator } = wanted;
    let mut shares = vec![complement(wanted)];
    if let Some(cell) = numerator.only_cell() {
        let margins = [Group::DISEASED, Group::HEALTHY, Group::POSITIVE, Group::NEGATIVE, Group::EVERYONE];
        let holding = margins.into_iter().filter(|margin| margin.includes(numerator));
        shares.extend(holding.map(|margin| fraction(numerator, margin)));
        let opposite = Cell::ALL.into_iter().rev().nth(cell as usize).map_or(numerator, Group::from);
        shares.push(fraction(opposite, Group::EVERYONE.without(denominator)));
        shares.push(fraction(truth_of(numerator), Group::EVERYONE));
    }
    shares.retain(|&share| share != wanted);
    shares
}

/// The slips for a metric of a table. `is_known` says whether the learner could work a share out, and
/// `printed` are the shares that the question prints.
pub(crate) fn of_metric(
    metric: Metric,
    value_of: impl Fn(Fraction) -> Option<f64>,
    is_known: impl Fn(Fraction) -> bool,
    printed: &[Fraction],
) -> Vec<Slip> {
    let known = |share: Fraction| value_of(share).filter(|_| is_known(share));
    let rate = |metric: Metric| known(metric.definition().fraction);
    let wanted = share_of(metric);
    let mistaken = wanted.map(shares_mistaken_for).unwrap_or_default();
    let shares = printed.iter().chain(&mistaken).filter(|&&share| Some(share) != wanted);
    let mut slips: Vec<_> =
        shares.filter_map(|&share| Some(Mistake::Share(share).gives(known(share)?))).collect();
    let mean = |other: Metric| {
        Some(Mistake::PlainMean(metric).gives(rate(Metric::Sensitivity)?.midpoint(rate(other)?)))
    };
    match metric {
        Metric::Ppv => {
            let odds = rate(metric).map(|ppv| ppv / (1.0 - ppv)).filter(|&odds| odds < 1.0);
            slips.extend(odds.map(|odds| Mistake::OddsAsChance.gives(odds)));
        }
        Metric::Accuracy => slips.extend(mean(Metric::Specificity)),
        Metric::F1 => slips.extend(mean(Metric::Ppv)),
        Metric::LrPositive | Metric::LrNegative => {
            let rates = rate(Metric::Sensitivity).zip(rate(Metric::Specificity));
            slips.extend(rates.into_iter().flat_map(|rates| of_ratio(metric == Metric::LrPositive, rates)));
        }
        _ => (),
    }
    slips
}

fn of_ratio(is_positive: bool, (sensitivity, specificity): (f64, f64)) -> [Slip; 3] {
    let [positive, negative] = [sensitivity / (1.0 - specificity), (1.0 - sensitivity) / specificity];
    let (wanted, other, mixed) = if is_positive {
        (positive, negative, sensitivity / specificity)
    } else {
        (negative, positive, (1.0 - sensitivity) / (1.0 - specificity))
    };
    [
        Mistake::Inverted.gives(1.0 / wanted),
        Mistake::OtherRatio.gives(other),
        Mistake::MixedResults.gives(mixed),
    ]
}

/// The slips for a count of people: those beside them, a part of them, or the group that holds them.
pub(crate) fn of_count(wanted: Group, people: impl Fn(Group) -> Option<f64>) -> Vec<Slip> {
    let count = |group: Group| Some(Mistake::Count(group).gives(people(group)?));
    if wanted == Group::EVERYONE {
        let Some((cases, everyone)) = people(Group::DISEASED).zip(people(wanted)) else { return Vec::new() };
        return vec![
            Mistake::OneGroupOnly.gives(cases),
            Mistake::TimesPrevalence.gives(cases * cases / everyone),
        ];
    }
    if wanted.only_cell().is_none() {
        let parts = wanted.cells().map(Group::from);
        return parts.chain([Group::EVERYONE.without(wanted)]).filter_map(count).collect();
    }
    let truth = truth_of(wanted);
    let of_everyone = || Some(people(wanted)? / people(truth)? * people(Group::EVERYONE)?);
    let others =
        Cell::ALL.map(Group::from).into_iter().filter(|&cell| cell != wanted && !truth.includes(cell));
    let groups = [truth.without(wanted), truth].into_iter().chain(others);
    groups.filter_map(count).chain(of_everyone().map(|value| Mistake::RateOfEveryone.gives(value))).collect()
}

/// The slips for the chance after a result. `other` is the ratio of the result that did not happen.
pub(crate) fn of_posttest(before: Probability, ratio: f64, other: Option<f64>) -> Vec<Slip> {
    let after = |ratio: f64| before.after(ratio).map(Probability::get);
    let odds = before.odds() * ratio;
    let slips = [
        (Mistake::Unchanged, Some(before.get())),
        (Mistake::ChanceTimesRatio, Some(before.get() * ratio)),
        (Mistake::OddsAsChance, Some(odds)),
        (Mistake::Complement, after(ratio).map(|chance| 1.0 - chance)),
        (Mistake::OtherRatio, other.and_then(after)),
        (Mistake::DividedByRatio, after(1.0 / ratio)),
        (Mistake::RatioAsChance, Some(if ratio < 1.0 { ratio } else { ratio / 100.0 })),
    ];
    slips.into_iter().filter_map(|(mistake, value)| Some(mistake.gives(value?))).collect()
}

/// One group's share of another, in a table that is known in full.
pub(crate) fn share_in(table: Table) -> impl Fn(Fraction) -> Option<f64> {
    move |share| match Metric::all().find(|&metric| share_of(metric) == Some(share)) {
        Some(metric) => metric.of(table).ok(),
        None => Some(table.people(share.numerator) / table.people(share.denominator)),
    }
}
