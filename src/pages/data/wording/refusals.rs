//! Why a file that is open has no result.

use super::names::{quoted, quoted_list};
use analysis::Refusal;
use import::file::{MOST_ROWS, MOST_TEXTS};
use import::reading::Fault;
use metrics::Matrix;
use words::{sentences, t};

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Reading(its) => fault(its),
        Refusal::OneGroup { lacks_positives, test_rows, labels } => {
            let lack = match test_rows {
                Some(rows) => {
                    t!(
                        "reading-one-group-in-test-rows",
                        lacks_positives = *lacks_positives,
                        rows = quoted(rows)
                    )
                }
                None => t!("reading-one-group", lacks_positives = *lacks_positives),
            };
            sentences([lack, t!("reading-needs-both-groups", labels = quoted_list(labels))])
        }
        Refusal::OneTuningGroup { lacks_positives } => {
            t!("reading-one-group-in-tuning-rows", lacks_positives = *lacks_positives)
        }
        Refusal::Crashed => t!("reading-crashed"),
    }
}

fn fault(fault: &Fault) -> String {
    let of_the_truth = |problem| sentences([problem, t!("reading-choose-the-truth")]);
    match fault {
        Fault::EmptyTable => t!("reading-empty-table"),
        Fault::EmptyTruth { column } => of_the_truth(t!("reading-empty-truth", column = quoted(column))),
        Fault::TruthIsNotLabels { column, values } => of_the_truth(t!(
            "reading-truth-is-not-labels",
            column = quoted(column),
            is_counted = values.is_some(),
            values = values.unwrap_or(MOST_TEXTS)
        )),
        Fault::SameColumn => t!("reading-same-column"),
        Fault::TooManyPeople => t!("reading-too-many-people", most = MOST_ROWS),
        Fault::TooManyClasses(classes) => {
            t!("reading-too-many-classes", classes = *classes, most = Matrix::MOST_CLASSES)
        }
        Fault::OtherUnit { column, cell, unit } => {
            t!(
                "reading-other-unit",
                column = quoted(column),
                cell = quoted(&cell.text),
                line = cell.line,
                unit = unit
            )
        }
        Fault::NotScores { column, cell: Some(cell) } => {
            t!("reading-not-scores", column = quoted(column), cell = quoted(&cell.text), line = cell.line)
        }
        Fault::NotScores { column, cell: None } => t!("reading-empty-scores", column = quoted(column)),
        Fault::Infinite { column, cell } => {
            t!("reading-infinite", column = quoted(column), cell = quoted(&cell.text), line = cell.line)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use import::reading::CitedCell;

    #[test]
    fn a_refusal_cites_the_users_own_cells() {
        let cell = CitedCell { text: "2 g/L".into(), line: 4 };
        let mixed = Fault::OtherUnit { column: "crp".into(), cell, unit: "mg/L".into() };
        assert!(fault(&mixed).contains("“2 g/L” on line 4, among values in mg/L"));
        let (test_rows, labels) = (Some("test".into()), vec!["0".into(), "1".into()]);
        assert_eq!(
            refusal(&Refusal::OneGroup { lacks_positives: true, test_rows, labels }),
            "There are no positive cases with a score among the “test” rows. \
             The truth column has “0” and “1”, and an ROC curve needs both kinds."
        );
    }
}
