//! What a file does not settle, asked in the user's own words and numbers.

use super::names::{quoted, quoted_list};
use super::share;
use import::BLANK;
use import::reading::{Decision, Evidence, Subject};
use words::t;

const MOST_LABELS: usize = 8;

/// The question about some decisions of one subject, and what the user needs to answer it.
pub fn question(decisions: &[Decision]) -> (String, String) {
    let Some(first) = decisions.first() else { return Default::default() };
    let (column, is_one) = (quoted(&first.topic.column), decisions.len() == 1);
    let item = if first.topic.item == BLANK { t!("reading-ask-blank") } else { quoted(&first.topic.item) };
    let meaning = if is_one {
        t!("reading-ask-meaning", item = &item, column = &column)
    } else {
        t!("reading-ask-meanings", column = &column)
    };
    let (labels, cell) = match &first.evidence {
        Evidence::Labels(labels) => {
            let keys: Vec<_> = labels.iter().take(MOST_LABELS).map(|(key, _)| key.clone()).collect();
            (quoted_list(&keys), String::new())
        }
        Evidence::Cell(cell) => (String::new(), quoted(cell)),
        _ => Default::default(),
    };
    let alone = |prompt| (prompt, String::new());
    match (first.topic.subject, &first.evidence) {
        (Subject::Layout, _) => alone(t!("reading-ask-layout")),
        (Subject::Truth, _) => alone(t!("reading-ask-truth")),
        (Subject::Score, _) => alone(t!("reading-ask-score")),
        (Subject::Positive, _) => alone(t!("reading-ask-positive", column = column)),
        (Subject::PositiveResult, _) => alone(t!("reading-ask-positive-result", column = column)),
        (Subject::Grade, _) => (t!("reading-ask-grades", column = column), t!("reading-detail-grades")),
        (Subject::Direction, _) => alone(t!("reading-ask-direction", column = column)),
        (Subject::Thousands, _) => {
            (t!("reading-ask-thousands", cell = cell, column = column), t!("reading-detail-thousands"))
        }
        (Subject::Percent, _) => alone(t!("reading-ask-percent", column = column, cell = cell)),
        (Subject::Oddity, _) if is_one => (meaning, t!("reading-detail-oddity", share = share(first))),
        (Subject::Oddity, _) => (meaning, t!("reading-detail-oddities")),
        (Subject::Confidence, _) => {
            (t!("reading-ask-column", column = column), t!("reading-detail-confidence", lowest = cell))
        }
        (Subject::Classes, _) => {
            (t!("reading-ask-column", column = column), t!("reading-detail-classes", truth = cell))
        }
        (Subject::Summaries, _) => alone(t!("reading-ask-summaries", labels = labels, column = column)),
        (Subject::Repeats, &Evidence::Repeats { rows, people }) => (
            t!("reading-ask-repeats", column = column, rows = rows, people = people),
            t!("reading-detail-repeats"),
        ),
        (Subject::TestRows, _) => {
            (t!("reading-ask-test-rows", column = column), t!("reading-detail-test-rows"))
        }
        _ if is_one => {
            (meaning, t!("reading-detail-label", labels = labels, item = item, share = share(first)))
        }
        (Subject::Diagnosis, _) if decisions.len() > 3 => (meaning, t!("reading-detail-diagnoses")),
        _ => (meaning, t!("reading-detail-proposal")),
    }
}
