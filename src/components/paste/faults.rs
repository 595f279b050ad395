//! Why a paste has no reading, for whoever pasted it.

use import::paste::{Absent, Fault, LONGEST_TEXT, MOST_LINES};
use metrics::Matrix;
use metrics::levels::ResultLevels;
use words::{print, read, sentences, t};

pub fn in_words(fault: &Fault) -> String {
    let sum = |parts: &[u64]| parts.iter().map(|&part| print::count(part)).collect::<Vec<_>>().join(" + ");
    match fault {
        Fault::TooLong => t!("paste-too-long", characters = LONGEST_TEXT, lines = MOST_LINES),
        Fault::NoTable => t!("paste-no-table"),
        Fault::Ragged(row) => t!("paste-ragged", number = *row),
        Fault::NotACount(cell, refusal) => {
            sentences([t!("paste-not-a-count", cell = print::quoted(cell)), read::advice(*refusal)])
        }
        Fault::TotalDisagrees { parts, total } => {
            t!("paste-total-disagrees", sum = sum(parts), total = *total)
        }
        Fault::SizeDisagrees { parts, total } => t!("paste-size-disagrees", sum = sum(parts), total = *total),
        Fault::Percentages => t!("paste-percentages"),
        Fault::LineMissing => t!("paste-line-missing"),
        Fault::NotSquare(rows, columns) => t!("paste-not-square", rows = *rows, columns = *columns),
        Fault::NotTwo(rows) => t!("paste-not-two", rows = *rows),
        Fault::TooManyClasses => t!("paste-too-many-classes", most = Matrix::MOST_CLASSES),
        Fault::NotTwoGroups(rows, columns) => {
            t!("levels-paste-not-two-groups", rows = *rows, columns = *columns)
        }
        Fault::NumberOfLevels(count) => t!("levels-how-many", count = *count, most = ResultLevels::MOST),
        Fault::Cumulative => t!("levels-paste-cumulative"),
        Fault::RatiosOfCutOffs => t!("levels-paste-ratios-of-cut-offs"),
        Fault::SpacedThousands(line) => t!("levels-paste-spaced-thousands", line = print::quoted(line)),
        Fault::NotARatio(cell) => {
            sentences([t!("paste-not-a-count", cell = print::quoted(cell)), t!("levels-not-a-ratio")])
        }
        Fault::DifferentClasses => t!("paste-different-classes"),
        Fault::NotCopied(Absent { is_row, classes }) => {
            t!("paste-not-copied", is_row = *is_row, classes = print::quoted_list(classes))
        }
    }
}

#[test]
fn a_fault_names_its_cause() {
    use numbers::Refusal;
    for (fault, cause) in [
        (Fault::Ragged(2), "Row 2"),
        (Fault::NotACount("18.5".into(), Refusal::FractionalCount), "“18.5”"),
        (Fault::NotACount("86%".into(), Refusal::PercentForCount), "percentage"),
        (Fault::NoTable, "No table"),
        (Fault::NotTwo(3), "3 rows"),
        (Fault::LineMissing, "is a total, so a line of counts is missing"),
        (Fault::DifferentClasses, "different classes"),
        (Fault::Percentages, "look like percentages"),
        (
            Fault::SizeDisagrees { parts: vec![86, 14], total: 50 },
            "says 50 people, but its cells are 86 + 14",
        ),
        (Fault::NotCopied(Absent { is_row: true, classes: vec!["fox".into()] }), "no row for “fox”"),
    ] {
        assert!(in_words(&fault).contains(cause), "{fault:?}");
    }
}
