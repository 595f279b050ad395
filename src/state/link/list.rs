//! Lists inside one key: commas between items, semicolons between rows, and CSV quoting for names.

use csv::Terminator;
use words::spreadsheet::delimited;

const ROW_END: Terminator = Terminator::Any(b';');

pub fn write(rows: &[Vec<String>]) -> String {
    delimited(rows, b',', ROW_END).trim_end_matches(';').into()
}

pub fn read(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .terminator(ROW_END)
        .from_reader(text.as_bytes());
    reader.records().flatten().map(|row| row.iter().map(String::from).collect()).collect()
}

#[test]
fn names_keep_their_punctuation() {
    let rows = vec![vec!["a, b".to_owned(), String::new(), "\"c\";".into()], vec!["1".into(), "2".into()]];
    assert_eq!(read(&write(&rows)), rows);
}
