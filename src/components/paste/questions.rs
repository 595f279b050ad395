//! A paste's questions, in the user's own numbers.

use import::paste::{Absent, Line, Question, Studies};
use metrics::Group;
use words::{people, print, t};

/// What is asked, and the label of each answer.
pub fn in_words(question: &Question) -> (String, Vec<String>) {
    match question {
        Question::WhichTable(first_rows) => {
            let label = |row: &Vec<u64>| {
                let counts: Vec<_> = row.iter().take(4).map(|&count| print::count(count)).collect();
                t!("paste-table-that-starts", counts = counts.join(", "))
            };
            (t!("paste-which-table"), first_rows.iter().map(label).collect())
        }
        Question::WhichCounts(tables) => {
            (t!("paste-which-counts"), tables.iter().copied().map(people::counts).collect())
        }
        Question::AreTheSamePeople(studies) => same_people(studies),
        Question::WhoWasIll(lines) => {
            let prompt = match either(lines) {
                Some([first, second]) => t!("paste-who-was-ill-of-two", first = first, second = second),
                None => t!("paste-who-was-ill"),
            };
            (prompt, lines.iter().map(described).collect())
        }
        Question::WhoTestedPositive(lines) => {
            let ill: u64 = lines.iter().map(total).sum();
            (t!("paste-who-tested-positive", ill = ill), lines.iter().map(described).collect())
        }
        Question::IsTotal(counts) => {
            let counts: Vec<_> = counts.iter().map(|&count| print::count(count)).collect();
            let prompt = t!("levels-paste-is-total", counts = print::list(&counts));
            (prompt, vec![t!("levels-paste-total"), t!("levels-paste-level")])
        }
        Question::IsEveryone(line) => {
            let prompt = t!("levels-paste-is-everyone", total = total(line));
            (prompt, vec![t!("levels-paste-only-healthy"), t!("levels-paste-everyone")])
        }
        Question::WhichAreTrueCases(lines) => true_cases(lines),
        Question::AreEmpty(Absent { is_row, classes }) => {
            let (count, classes) = (classes.len(), print::quoted_list(classes));
            let prompt = t!("paste-are-empty", is_row = *is_row, count = count, classes = classes);
            (prompt, vec![t!("paste-fill-with-zeros"), t!("paste-copy-missed", count = count)])
        }
    }
}

fn total(line: &Line) -> u64 {
    line.counts.iter().sum()
}

/// The two totals, where they are enough to tell the answers apart.
fn either(lines: &[Line]) -> Option<[u64; 2]> {
    let [first, second] = lines else { return None };
    Some([first, second].map(total)).filter(|[first, second]| first != second)
}

/// As in "50: the column “Appendicitis”", or "61: the first row". A 2×2 table has no third.
fn described(line: &Line) -> String {
    let (total, is_row) = (total(line), line.is_row);
    match line.place {
        _ if !line.name.is_empty() => {
            t!("paste-named-line", total = total, is_row = is_row, name = print::quoted(&line.name))
        }
        0 => t!("paste-first-line", total = total, is_row = is_row),
        _ => t!("paste-second-line", total = total, is_row = is_row),
    }
}

fn same_people(studies: &Studies) -> (String, Vec<String>) {
    let size = |group| studies.first().map_or(0, |(_, counts)| counts.people(group));
    let alone = studies.iter().enumerate().map(|(place, (name, _))| {
        if name.is_empty() {
            t!("paste-same-people-in-row", number = place + 1)
        } else {
            t!("paste-same-people-named", name = print::quoted(name))
        }
    });
    (
        t!("paste-same-people", ill = size(Group::DISEASED), well = size(Group::HEALTHY)),
        alone.chain([t!("paste-different-people")]).collect(),
    )
}

fn true_cases(lines: &[Line]) -> (String, Vec<String>) {
    let Some(Line { name, place, .. }) = lines.first() else { return Default::default() };
    let class =
        if name.is_empty() { t!("paste-unnamed-class", number = place + 1) } else { print::quoted(name) };
    let prompt = match either(lines) {
        Some([first, second]) => t!("paste-true-cases-of-two", first = first, second = second, class = class),
        None => t!("paste-true-cases", class = class),
    };
    let label = |line: &Line| t!("paste-true-side", total = total(line), is_row = line.is_row);
    (prompt, lines.iter().map(label).collect())
}

#[test]
fn an_absent_class_is_asked_about_by_its_name() {
    let (prompt, answers) =
        in_words(&Question::AreEmpty(Absent { is_row: false, classes: vec!["fox".into()] }));
    assert_eq!(prompt, "“fox” has a row but no column. Would that column be all zeros?");
    assert_eq!(answers, ["Yes: fill in zeros", "No: the copy missed it"]);
}
