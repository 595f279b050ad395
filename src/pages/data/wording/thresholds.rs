//! A threshold as the file has its scores.

use super::quoted;
use analysis::{CsvWords, Summary};
use metrics::Cell;
use words::{print, t};

/// The text that a score stands for, in quotation marks.
pub fn stand_in(summary: &Summary, score: f64) -> Option<String> {
    summary.stand_ins.iter().find(|(stand_in, _)| *stand_in == score).map(|(_, text)| quoted(text))
}

/// As in "≥ 0.14", or "≥ 0.503389…" where a model gave every digit.
pub fn threshold_in_words(summary: &Summary, threshold: f64) -> String {
    worded(summary, threshold, cut_short(print::observed(threshold)))
}

pub fn threshold_in_full(summary: &Summary, threshold: f64) -> String {
    worded(summary, threshold, print::observed(threshold))
}

fn cut_short(full: String) -> String {
    let digits = full.find(|digit| ('1'..='9').contains(&digit)).unwrap_or(full.len());
    let end = (digits + 6).max(full.find(['.', ',']).map_or(full.len(), |mark| mark + 2));
    let is_long = full.len() > end + 2 && !full.contains('e');
    full.get(..end).filter(|_| is_long).map(|start| format!("{start}…")).unwrap_or(full)
}

fn worded(summary: &Summary, threshold: f64, digits: String) -> String {
    if threshold.is_infinite() {
        return t!("tradeoff-nobody");
    }
    let space = if ["", "%"].contains(&summary.unit.as_str()) { "" } else { " " };
    let score = stand_in(summary, threshold).unwrap_or_else(|| format!("{digits}{space}{}", summary.unit));
    format!("{} {score}", summary.sign())
}

/// What the worker needs to write the spreadsheet of all thresholds.
pub fn csv_words(summary: &Summary) -> CsvWords {
    let threshold = t!("reading-csv-threshold", is_lower = summary.is_lower);
    let cells = Cell::ALL.map(|cell| t!("reading-csv-cell", cell = cell.slug()));
    let rates = CsvWords::METRICS.map(|metric| t!("reading-csv-metric", metric = metric.definition().slug));
    CsvWords {
        headings: [threshold].into_iter().chain(cells).chain(rates).collect(),
        // In quotation marks, a user's text is never run as a formula.
        stand_ins: summary.stand_ins.iter().map(|(score, text)| (*score, quoted(text))).collect(),
    }
}

#[cfg(test)]
#[allow(clippy::unwrap_used, clippy::panic)]
mod tests {
    use super::*;
    use analysis::{Choices, Outcome, Session, Settings};

    fn analysed(text: &str) -> (Session, Summary) {
        let mut session =
            Session::open(std::io::Cursor::new(text), text.len() as u64, &Default::default()).unwrap();
        match session.outcome(&Choices::default(), &Settings::default()).1 {
            Outcome::Scores(scores) => (session, scores.0),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn only_a_long_threshold_is_cut_short() {
        let (_, summary) = analysed("truth,score\n1,7\n1,3\n0,5\n0,2\n");
        let shown = [0.5033891417389754, -1234567.891234, 0.1359, 1.2345678901e-9, f64::INFINITY]
            .map(|score| threshold_in_words(&summary, score));
        assert_eq!(shown, ["≥ 0.503389…", "≥ −1234567.8…", "≥ 0.1359", "≥ 1.2345678901e-9", "nobody"]);
    }

    #[test]
    fn the_spreadsheet_has_its_headings_and_quotes_what_is_not_a_number() {
        let (session, summary) = analysed("truth,score\n1,7\n1,3\n0,5\n0,<2\n");
        let csv = session.all_thresholds(&csv_words(&summary));
        let lines: Vec<_> = csv.lines().collect();
        assert_eq!(lines[0], "positive_at_or_above,tp,fp,fn,tn,sensitivity,specificity,ppv,npv");
        assert_eq!(lines[4], "“<2”,2,2,0,0,1,0,0.5,");
    }
}
