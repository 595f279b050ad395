//! What a lesson's question gives the learner to work from, and so which slips are within their reach.

use crate::fill::{cells, pieces, rates};
use crate::slips::{self, complement, share_of};
use crate::{Expected, Mistake, Quantity, Slip, Working};
use metrics::{Cell, Counts, Fraction, Group, Metric, Probability, Table};
use words::{Hook, read};

/// The groups that split in two.
const SPLITS: [(Group, Group); 6] = [
    (Group::EVERYONE, Group::DISEASED),
    (Group::EVERYONE, Group::POSITIVE),
    (Group::DISEASED, Group::POSITIVE),
    (Group::HEALTHY, Group::POSITIVE),
    (Group::POSITIVE, Group::DISEASED),
    (Group::NEGATIVE, Group::DISEASED),
];

/// A name such as `clinic.sensitivity@North`.
#[derive(Clone, Copy, PartialEq)]
struct Name<'a> {
    screen: Option<&'a str>,
    slug: &'a str,
    class: Option<&'a str>,
}

impl<'a> Name<'a> {
    fn parse(name: &'a str) -> Self {
        let (rest, class) = Hook::split_name(name);
        let (screen, slug) = rest.split_once('.').map_or((None, rest), |(screen, slug)| (Some(screen), slug));
        // A key of the link belongs to the step's own screen.
        match (screen, slug) {
            (Some("link" | "input"), "sens") => Self { screen: None, slug: "sensitivity", class },
            (Some("link" | "input"), "spec") => Self { screen: None, slug: "specificity", class },
            (Some("link" | "input"), "prev") => Self { screen: None, slug: "prevalence", class },
            (Some("link" | "input"), "n") => Self { screen: None, slug: "people", class },
            (Some("input"), _) => Self { screen: None, slug, class },
            _ => Self { screen, slug, class },
        }
    }

    fn share(self) -> Option<Fraction> {
        share_of(Metric::from_slug(self.slug)?)
    }

    /// The people that it counts.
    fn group(self) -> Option<Group> {
        let named = |slug: &str| match slug {
            "people" => Some(Group::EVERYONE),
            "diseased" => Some(Group::DISEASED),
            "healthy" => Some(Group::HEALTHY),
            "positive" => Some(Group::POSITIVE),
            "negative" => Some(Group::NEGATIVE),
            _ => Cell::ALL.into_iter().find(|cell| cell.slug() == slug).map(Group::from),
        };
        let groups: Vec<Group> = self.slug.split('+').map(named).collect::<Option<_>>()?;
        Some(Group::of(&groups.into_iter().flat_map(Group::cells).collect::<Vec<_>>()))
    }
}

/// What the learner can work out about one table.
struct Reach {
    printed: Vec<Fraction>,
    rates: Vec<Fraction>,
    groups: Vec<Group>,
}

impl Reach {
    fn of(names: &[Name], results: &[Hook]) -> Self {
        let printed: Vec<_> = names.iter().filter_map(|name| name.share()).collect();
        // A test that is always or never positive is described in words.
        let is_certain =
            |metric: &&Metric| matches!(Hook::find(results, metric.definition().slug, None), Some(0.0 | 1.0));
        let certain = [Metric::Sensitivity, Metric::Specificity].iter().filter(is_certain);
        let certain = certain.map(|metric| metric.definition().fraction);
        let rates: Vec<_> = printed.iter().copied().chain(certain).collect();
        let mut groups: Vec<_> = names.iter().filter_map(|name| name.group()).collect();
        // With a prevalence, any number of people will do to start from.
        groups.extend(rates.iter().map(|rate| rate.denominator).filter(|&whole| whole == Group::EVERYONE));
        loop {
            let by_rate = rates.iter().filter(|rate| groups.contains(&rate.denominator));
            let by_sum = SPLITS.into_iter().flat_map(|(whole, side)| {
                let three = [whole, whole.and(side), whole.without(side)];
                let known = three.iter().filter(|group| groups.contains(group)).count();
                three.into_iter().filter(move |_| known == 2)
            });
            let found =
                by_rate.map(|rate| rate.numerator).chain(by_sum).find(|group| !groups.contains(group));
            match found {
                Some(group) => groups.push(group),
                None => return Self { printed, rates, groups },
            }
        }
    }

    fn has_group(&self, group: Group) -> bool {
        self.groups.contains(&group) || group.cells().all(|cell| self.groups.contains(&cell.into()))
    }

    fn has_share(&self, share: Fraction) -> bool {
        [share, complement(share)].iter().any(|share| self.rates.contains(share))
            || (self.has_group(share.numerator) && self.has_group(share.denominator))
    }
}

impl Expected {
    /// A lesson's number. `name` is as the lesson has it, such as `clinic.ppv`, and `results` are those of
    /// its screen. `shown` is all the text that the learner has in view, with its `{names}` not filled in.
    /// `look_up` gives the number for such a name, and `key` gives a key of the step's link. `named` are the
    /// slips that the step lists itself.
    pub(crate) fn of_lesson(
        name: &str,
        answer: Quantity,
        named: Vec<Slip>,
        results: &[Hook],
        shown: &str,
        look_up: impl Fn(&str) -> Option<Quantity>,
        key: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let wanted = Name::parse(name);
        let names = || pieces(shown).map(|(name, _)| name).filter(|name| !name.is_empty());
        let is_beside = |name: &Name| name.screen == wanted.screen && name.class.is_none();
        let reach = Reach::of(&names().map(Name::parse).filter(is_beside).collect::<Vec<_>>(), results);
        let rate = |name: &str| read::rate(&key(name).filter(|_| wanted.screen.is_none())?).ok();

        let (mut slips, working) = of_table(wanted, results, &reach).unwrap_or_default();
        if let Some(before) = rate("pre").filter(|_| wanted.slug == "posttest") {
            let ratio = Probability::nearest(answer.value).odds() / before.odds();
            let other = if ratio > 1.0 { "lr_negative" } else { "lr_positive" };
            let is_shown = names()
                .any(|name| name.ends_with(other) || name.ends_with("specificity") || name == "input.spec");
            let usual =
                slips::of_posttest(before, ratio, Hook::find(results, other, None).filter(|_| is_shown));
            // A level's ratio cannot be misused where neither it nor its counts are given.
            let is_guess = results.iter().any(|result| result.slug == "lr")
                && !names().map(Name::parse).any(|name| name.slug == "lr" || name.group().is_some());
            slips.extend(usual.into_iter().filter(|slip| !is_guess || slip.mistake == Mistake::Unchanged));
        }
        if wanted.slug == "any_false_alarm" {
            slips.push(Mistake::AlwaysCleared.gives(1.0 - answer.value));
        }
        if wanted.slug.starts_with("n_") {
            slips.extend(of_sample_size(wanted, results, rate("prev")));
        }
        let printed =
            names().filter_map(|name| of_printed(wanted, &answer, Name::parse(name), &look_up(name)?));
        // What is said of a printed number is the more exact, and the first of two equal slips is told.
        let (printed, shares): (Vec<_>, Vec<_>) =
            printed.partition(|slip| !matches!(slip.mistake, Mistake::Share(_)));
        let other_limit = || {
            let other = name.replace("_low", "_high");
            let other = if other == name { name.replace("_high", "_low") } else { other };
            Some(Mistake::OtherLimit.gives(look_up(&other).filter(|_| other != name)?.value))
        };
        let slips = named.into_iter().chain(printed).chain(slips).chain(shares).chain(other_limit());
        let slips = slips.filter(|&slip| !is_sound_shortcut(slip, &answer)).collect();
        Self::number(answer, slips, working)
    }
}

/// Small odds are all but equal to their chance. Where taking one for the other gives the answer, it is no slip.
fn is_sound_shortcut(slip: Slip, answer: &Quantity) -> bool {
    matches!(slip.mistake, Mistake::OddsAsChance | Mistake::ChanceTimesRatio)
        && answer.value < 0.1
        && !Expected::number(answer.clone(), vec![slip], None).keeps_slips_apart()
}

/// The slips and the working for a result of the screen's own 2×2 table.
fn of_table(wanted: Name, results: &[Hook], reach: &Reach) -> Option<(Vec<Slip>, Option<Working>)> {
    if wanted.class.is_some() {
        return None;
    }
    let people = cells(results)?;
    if let Some(group) = wanted.group() {
        let slips = slips::of_count(group, |group| reach.has_group(group).then(|| people.sum(group) as f64));
        let working = Working { cells: slips::fraction(group, group), people: Some(people) };
        return Some((slips, (group != Group::EVERYONE).then_some(working)));
    }
    let metric = Metric::from_slug(wanted.slug)?;
    // A cohort is rounded, so the rates come first.
    let table = rates(results).map_or(Counts(people).into(), Table::from);
    let slips =
        slips::of_metric(metric, slips::share_in(table), |share| reach.has_share(share), &reach.printed);
    // The cells are no help with a question that can only be guessed.
    let cells = share_of(metric).filter(|&share| reach.has_share(share));
    Some((slips, cells.map(|cells| Working { cells, people: Some(people) })))
}

fn of_sample_size(wanted: Name, results: &[Hook], prevalence: Option<Probability>) -> Vec<Slip> {
    let size = |slug: &str| Hook::find(results, slug, wanted.class);
    let share =
        prevalence.map(|rate| if wanted.class == Some("specificity") { rate.complement() } else { rate });
    let one_group = |slug: &str| Some(Mistake::OneGroupOnly.gives((size(slug)? * share?.get()).ceil()));
    let textbook = size("n_buderer").map(|size| Mistake::Textbook.gives(size));
    [textbook, one_group("n_buderer"), one_group(wanted.slug)].into_iter().flatten().collect()
}

/// What it would mean to give a printed number back as the answer.
fn of_printed(wanted: Name, answer: &Quantity, name: Name, printed: &Quantity) -> Option<Slip> {
    let metric = Metric::from_slug(name.slug);
    let mistake = match wanted.slug.strip_prefix(name.slug) {
        Some("_at") => Mistake::AtPapersPrevalence(metric?),
        Some("_low" | "_high") => Mistake::NotALimit(metric?),
        Some("") if name.screen == Some("paper") => Mistake::AtPapersPrevalence(metric?),
        Some("") if name.screen != wanted.screen => Mistake::OtherSetting,
        Some("") if name.class.is_some() => Mistake::OtherGroup,
        Some("") => Mistake::OfEveryone(metric?),
        _ => Mistake::Share(name.share().filter(|_| answer.unit().is_some())?),
    };
    Some(mistake.gives(printed.value))
}
