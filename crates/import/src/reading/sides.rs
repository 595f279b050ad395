//! Which labels are positive, which negative, and which neither.

use super::decision::{Choice, Decision, Evidence, Inquiry, Subject};
use super::results::Known;
use crate::file::Column;
use crate::{BLANK, hints, words};

/// Each label with its number of people.
pub(super) fn evidence(column: &Column, counts: Option<&[u64]>) -> Evidence {
    let mut labels: Vec<_> = column
        .label_list()
        .iter()
        .map(|label| (label.name.clone(), if counts.is_some() { 0 } else { label.rows as u64 }))
        .collect();
    for (row, count) in counts.unwrap_or_default().iter().enumerate() {
        column.label_of(row).into_iter().for_each(|label| labels[label].1 += count);
    }
    Evidence::Labels(labels)
}

/// A column of labels that come down to yes or no.
pub(super) struct Sides<'a> {
    pub column: &'a Column,
    /// For the positive label, and for each label where there are more than two.
    pub subjects: [Subject; 2],
    /// What is known of a label from another column.
    pub known: Known<'a>,
    pub counts: Option<&'a [u64]>,
}

impl<'a> Sides<'a> {
    /// For the results of a yes/no test.
    pub fn of_test(column: &'a Column, known: Known<'a>, counts: Option<&'a [u64]>) -> Self {
        Self { column, subjects: [Subject::PositiveResult, Subject::Result], known, counts }
    }

    /// The labels on one side, given what [`Self::settle`] gave.
    pub fn labels_on(&self, side: &Choice, sides: &[Choice]) -> Vec<String> {
        let names = self.column.label_names().into_iter().zip(sides);
        names.filter(|(_, its)| *its == side).map(|(name, _)| name).collect()
    }

    /// Positive, Negative or LeftOut for each label. A test's may also be Indeterminate.
    pub fn settle(&self, inquiry: &mut Inquiry) -> Vec<Choice> {
        let all = self.column.label_names();
        let mut names: Vec<&String> =
            all.iter().filter(|name| !words::is_only(name, words::SUMMARY)).collect();
        let rows = |name: &String| {
            self.column.label_list().iter().find(|label| label.name == *name).map_or(0, |label| label.rows)
        };
        names.sort_by_key(|name| {
            (
                hints::sounds_like_no_result(name) || *name == BLANK,
                hints::sounds_negative(name),
                self.sure(name) != Some(Choice::Positive),
                rows(name),
            )
        });
        let [subject, each] = self.subjects;
        let evidence = evidence(self.column, self.counts);
        let positive = Decision::new(
            subject.of(&self.column.name, ""),
            names.iter().map(|&name| Choice::Named(name.clone())).collect(),
        )
        .citing(evidence.clone());
        let is_unmarked = |name: &&String| hints::sounds_like_no_result(name);
        if let ([first, second], false) = (&names[..], names.iter().any(is_unmarked)) {
            let known = (self.known)(first)
                .zip((self.known)(second))
                .filter(|(first, second)| first != second)
                .map(|(first, _)| first == Choice::Positive);
            let is_first = known.or(words::is_positive_first([first, second]));
            let decision = positive
                .leaning_to(Choice::Named(if is_first == Some(false) { second } else { first }.to_string()));
            let chosen = inquiry.decide(decision.open_if(is_first.is_none() || self.is_doubtful(first)));
            let side = |name: &String| {
                if chosen.name() == Some(name) {
                    Choice::Positive
                } else if names.contains(&name) {
                    Choice::Negative
                } else {
                    Choice::LeftOut
                }
            };
            return all.iter().map(side).collect();
        }

        let favoured =
            inquiry.answers.get(&positive.topic).filter(|&name| all.iter().any(|label| label == name));
        let trusts_words = favoured.is_none_or(|name| self.sure(name) == Some(Choice::Positive));
        let has_positive =
            favoured.is_some() || names.iter().any(|name| self.sure(name) == Some(Choice::Positive));
        let has_negative = names.iter().any(|name| hints::sounds_negative(name) && !is_unmarked(name));
        let (place, is_of_a_test) = (inquiry.decisions.len(), each == Subject::Result);
        let mut side = |name: &String| {
            let sure = if favoured == Some(name) {
                Some(Choice::Positive)
            } else {
                self.sure(name).filter(|side| trusts_words || *side == Choice::Negative)
            };
            let likely = match () {
                () if is_of_a_test && hints::sounds_indeterminate(name) => Choice::Indeterminate,
                () if hints::sounds_like_no_result(name) => Choice::LeftOut,
                () if self.column.is_numeric() && name.starts_with(['-', '8', '9']) => Choice::LeftOut,
                () if hints::sounds_negative(name) => Choice::Negative,
                () if self.column.is_numeric() && !has_positive && !has_negative => {
                    if names.iter().min() == Some(&name) { Choice::Negative } else { Choice::Positive }
                }
                () if has_positive
                    && has_negative
                    && trusts_words
                    && (is_of_a_test || !self.column.is_numeric()) =>
                {
                    Choice::LeftOut
                }
                () if has_positive || (!has_negative && names.first() != Some(&name)) => Choice::Negative,
                () => Choice::Positive,
            };
            if !names.contains(&name) {
                return Choice::LeftOut;
            }
            let mut options = vec![Choice::Positive, Choice::Negative, Choice::LeftOut];
            options.extend(is_of_a_test.then_some(Choice::Indeterminate));
            let decision = Decision::new(each.of(&self.column.name, name), options);
            inquiry.decide(
                decision
                    .open_if(sure.is_none() || (self.is_doubtful(name) && favoured != Some(name)))
                    .leaning_to(sure.unwrap_or(likely))
                    .citing(evidence.clone()),
            )
        };
        let sides: Vec<Choice> = all.iter().map(&mut side).collect();
        // The list of positive labels shows one only once it is certain.
        let is_certain = |name: &&&String| {
            inquiry.decisions[place..]
                .iter()
                .any(|its| its.topic.item == ***name && !its.is_open && its.chosen == Choice::Positive)
        };
        let shown = names
            .iter()
            .filter(is_certain)
            .max_by_key(|name| favoured == Some(name.as_str()))
            .map_or(Choice::None, |&name| Choice::Named(name.clone()));
        inquiry.decisions.splice(
            place..place,
            (subject == Subject::Positive).then_some(Decision { chosen: shown, ..positive }),
        );
        sides
    }

    /// A code means only what its heading says.
    fn is_doubtful(&self, label: &str) -> bool {
        words::is_only(label, "0 1 -1 y n t f yes no true false")
            && hints::may_turn_its_codes(&self.column.name)
    }

    fn sure(&self, label: &str) -> Option<Choice> {
        let has_both_codes =
            ["0", "1"].iter().all(|code| self.column.label_list().iter().any(|label| label.name == *code));
        let are_only_codes = self
            .column
            .label_list()
            .iter()
            .filter(|label| numbers::Written::parse(&label.name).is_some())
            .count()
            == 2;
        let coded = ["0", "1"]
            .iter()
            .position(|code| *code == label && has_both_codes && are_only_codes)
            .map(|code| code == 1);
        (self.known)(label).or(words::polarity(label)
            .or(coded)
            .map(|is_positive| if is_positive { Choice::Positive } else { Choice::Negative }))
    }
}
