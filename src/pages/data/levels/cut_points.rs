//! Cut points as they are typed, and the names of the levels between them.

use super::super::inputs::tidy_cuts;
use super::super::threshold::read_threshold;
use super::super::wording;
use analysis::Summary;
use metrics::levels::ResultLevels;
use words::{print, t};

pub fn written(summary: &Summary, cuts: &[f64]) -> String {
    let cut = |&cut: &f64| wording::stand_in(summary, cut).unwrap_or_else(|| print::observed(cut));
    cuts.iter().map(cut).collect::<Vec<_>>().join(", ")
}

/// A comma may be inside a number, so it surely parts two cut points only with a space after it.
pub fn read(text: &str, summary: &Summary) -> Result<Vec<f64>, String> {
    let mut ends = [summary.everybody().threshold, summary.cuts.first().map_or(0.0, |cut| cut.threshold)];
    ends.sort_by(f64::total_cmp);
    let one = |piece: &str| read_threshold(piece, summary, &ends);
    let (pieces, mut cuts) = (pieces(text), Vec::new());
    for piece in &pieces {
        let parts: Vec<&str> = piece.split([',', ' ']).filter(|part| !part.is_empty()).collect();
        let several = parts.iter().map(|part| one(part)).collect::<Result<Vec<_>, _>>();
        let could_be_several = |several: &Vec<f64>| {
            several.len() > 1
                && pieces.len() == 1
                && !text.contains(';')
                && several.iter().all(|cut| (ends[0]..=ends[1]).contains(cut))
                && parts.iter().all(|part| !part.starts_with('0') || part.starts_with("0.") || *part == "0")
        };
        match (one(piece), several) {
            (Ok(_), Ok(several)) if could_be_several(&several) => {
                let several = written(summary, &several);
                return Err(t!("cuts-one-or-several", text = print::quoted(piece), several = several));
            }
            (Ok(cut), _) => cuts.push(cut),
            (Err(_), Ok(several)) => cuts.extend(several),
            (Err(advice), _) => {
                return Err(t!("cuts-not-read", text = print::quoted(piece), advice = advice));
            }
        }
    }
    tidy_cuts(cuts)
}

/// A grade in quotation marks stays whole.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (place, letter) in text.char_indices() {
        is_quoted = letter == '“' || (is_quoted && letter != '”');
        if !is_quoted && (";\t".contains(letter) || text[place..].starts_with(", ")) {
            pieces.push(&text[start..place]);
            start = place + 1;
        }
    }
    pieces.push(text[start..].trim_end_matches(','));
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Least suggestive first, as `cuts` are. Result levels reads a level's range from its name.
pub fn level_names(summary: &Summary, cuts: &[f64]) -> Vec<String> {
    let value = |score: f64| match summary.stand_ins.iter().find(|(its, _)| *its == score) {
        Some((_, key)) => wording::name(key),
        None => print::observed(score),
    };
    let reaches = |score: f64, cut: f64| if summary.is_lower { score <= cut } else { score >= cut };
    let has_own_values = summary.is_graded
        || (summary.distinct_scores <= ResultLevels::MOST as u64
            && cuts.len() == summary.proposed_cuts.len()
            && cuts.iter().all(|cut| summary.proposed_cuts.contains(cut)));
    let name = |place: usize| {
        let (from, next) = (place.checked_sub(1).and_then(|before| cuts.get(before)), cuts.get(place));
        let is_within = |&score: &f64| {
            from.is_none_or(|&cut| reaches(score, cut)) && next.is_none_or(|&cut| !reaches(score, cut))
        };
        let mut own: Vec<f64> = summary
            .cuts
            .iter()
            .map(|cut| cut.threshold)
            .filter(|it| has_own_values && is_within(it))
            .collect();
        own.sort_by(f64::total_cmp);
        let is_lower = summary.is_lower;
        match (&own[..], from.copied().map(value), next.copied().map(value)) {
            (&[only], ..) => value(only),
            (&[first, .., last], ..) => t!("cuts-from-to", low = value(first), high = value(last)),
            (_, Some(from), Some(next)) => t!("cuts-between", is_lower = is_lower, from = from, next = next),
            (_, Some(from), None) => t!("cuts-last", is_lower = is_lower, from = from),
            (_, None, next) => t!("cuts-first", is_lower = is_lower, next = next.unwrap_or_default()),
        }
    };
    (0..=cuts.len()).map(name).collect()
}

#[cfg(test)]
#[allow(clippy::unwrap_used, clippy::panic)]
mod tests {
    use super::*;
    use analysis::{Choices, Outcome, Session, Settings};

    fn summary(scores: impl Iterator<Item = String>) -> Summary {
        let rows = scores.enumerate().map(|(row, score)| format!("{},{score}\n", row % 2));
        let text: String = ["truth,score\n".into()].into_iter().chain(rows).collect();
        let mut session =
            Session::open(std::io::Cursor::new(&text), text.len() as u64, &Default::default()).unwrap();
        match session.outcome(&Choices::default(), &Settings::default()).1 {
            Outcome::Scores(scores) => scores.0,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn cut_points_are_read_as_people_type_them() {
        let summary = summary((1..50).map(|step| format!("{} ng/mL", step * 100)));
        for text in
            ["250, 500, 1,000", "1000;500; 250", "250 500 1000", "250,500,1000", "250 ng/mL, 500, 1000, 500,"]
        {
            assert_eq!(read(text, &summary), Ok(vec![250.0, 500.0, 1000.0]), "{text}");
        }
        assert_eq!(read("1,000", &summary), Ok(vec![1000.0]));
        for (text, words) in
            [("250,500", "one cut point or"), ("250, high", "“high”"), ("1 2 3 4 5 6 7 8 9 10 11 12", "12")]
        {
            assert!(read(text, &summary).unwrap_err().contains(words), "{text}");
        }
    }

    #[test]
    fn a_level_is_named_by_its_range_or_its_one_value() {
        let mut many = summary((1..50).map(|step| format!("{} ng/mL", step * 100)));
        assert_eq!(level_names(&many, &[250.0, 500.0]), ["<250", "250 to <500", "≥ 500"]);
        many.is_lower = true;
        assert_eq!(level_names(&many, &[500.0, 250.0]), [">500", ">250 to 500", "≤ 250"]);
        let few = summary((0..30).map(|row| (row % 3 + 1).to_string()));
        assert_eq!(level_names(&few, &few.proposed_cuts), ["1", "2", "3"]);
    }
}
