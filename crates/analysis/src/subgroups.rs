//! The rows of each label in a column.

use crate::Subgroup;
use crate::rows::{gather, sample, scores};
use crate::scored::positive_result;
use import::MadeUp;
use import::reading::Dataset;
use metrics::Group;
use metrics::scores::Sample;

/// One sample for each label, in natural order. Blanks come last, each spelling by itself, since `NA` may be a region.
pub fn samples(data: &Dataset, name: &str) -> Vec<(Subgroup, Sample)> {
    let Some(column) = data.table.column(name).filter(|column| column.labels.is_some()) else {
        return Vec::new();
    };
    let score = scores(data, &data.markers[0]);
    let mut groups: Vec<_> = column.label_names().into_iter().map(|name| (name, [vec![], vec![]])).collect();
    // Beside a single label, the blanks were given one of their own.
    groups.retain(|(name, _)| *name != MadeUp::Blank.key());
    let labels = groups.len();
    for (side, people) in gather(data, true, |row| Some((row, score(row)?))).into_iter().enumerate() {
        for (row, score) in people {
            let place = column.label_of(row).filter(|&label| label < labels).unwrap_or_else(|| {
                let text = column.text(row);
                let name = if text.contains(char::is_alphabetic) {
                    text.trim().into()
                } else {
                    MadeUp::NotGiven.key()
                };
                groups.iter().rposition(|(known, _)| *known == name).unwrap_or_else(|| {
                    groups.push((name, Default::default()));
                    groups.len() - 1
                })
            });
            groups[place].1[side].push(score);
        }
    }
    groups[..labels].sort_by_cached_key(|(name, _)| natural(name));
    let subgroup = |(name, [diseased, healthy]): (String, [Vec<f64>; 2])| {
        let sample = Sample::new(diseased, healthy);
        let counts = sample.counts_at(0.0);
        let has_both = counts.people(Group::DISEASED) > 0 && counts.people(Group::HEALTHY) > 0;
        (counts.people(Group::EVERYONE) > 0)
            .then(|| (Subgroup { name, auc: has_both.then(|| sample.sweep().auc()), counts }, sample))
    };
    groups.into_iter().filter_map(subgroup).collect()
}

/// The same for a test with two results, which has no AUC.
pub fn of_yes_or_no(data: &Dataset, name: &str) -> Vec<Subgroup> {
    let positive = positive_result(&data.markers[0], &sample(data, true).sweep());
    let counted = |(group, sample): (Subgroup, Sample)| Subgroup {
        auc: None,
        counts: sample.counts_at(positive),
        ..group
    };
    samples(data, name).into_iter().map(counted).collect()
}

/// Sorts by the words before the first number, then by that number, and then by the side of it.
fn natural(name: &str) -> (String, i64, i8) {
    let name = name.to_lowercase();
    let (words, rest) =
        name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
    let digits =
        rest.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next().unwrap_or_default();
    let (words, number) = (words.trim_end_matches([' ', '=']), digits.parse().unwrap_or(0.0));
    let millionths = (number * 1e6_f64) as i64;
    if words == "-" {
        return (String::new(), -millionths, 0);
    }
    let signs =
        [("<", -1), ("≤", -1), ("under", -1), ("below", -1), (">", 1), ("≥", 1), ("over", 1), ("above", 1)];
    let signed = signs.into_iter().find_map(|(sign, side)| Some((words.strip_suffix(sign)?, side)));
    let (words, side) = signed.filter(|_| !rest.is_empty()).unwrap_or((words, 0));
    (words.trim_end().into(), millionths, side)
}

#[test]
fn bands_and_numbered_names_sort_as_people_read_them() {
    for expected in [
        &["5-17", "<40", "40-59", ">=60", "unknown"][..],
        &["under 18", "18 to 64", "65+"],
        &["age <50", "Age 50-69", "age ≥70"],
        &["Dover", "Leeds", "Site 2", "site 10"],
        &["-2", "-1", "0.25", "0.5", "10"],
    ] {
        let mut names: Vec<_> = expected.iter().copied().rev().collect();
        names.sort_by_key(|name| natural(name));
        assert_eq!(names, expected);
    }
}
