//! Tables as other programs should get them: numbers as numbers, and text that never runs.

use crate::{Grid, GridCell, Phrase};
use csv::Terminator;

/// Each number with all its digits, and each rate as a fraction, as the page hooks have them.
pub fn csv(grid: &Grid) -> String {
    delimited(&cells(grid, |value, _| value.to_string()), b',', Terminator::CRLF)
}

/// For pasting into a spreadsheet.
pub fn tab_separated(grid: &Grid) -> String {
    delimited(&as_shown(grid), b'\t', Terminator::CRLF)
}

/// For pasting into a document.
pub fn html(grid: &Grid) -> String {
    let cell = |text: &String| format!("<td>{}</td>", html_escape::encode_text(text));
    let row = |cells: &Vec<String>| format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>());
    format!("<table border=\"1\">{}</table>", as_shown(grid).iter().map(row).collect::<String>())
}

/// Each number rounded as on screen.
fn as_shown(grid: &Grid) -> Vec<Vec<String>> {
    // Where commas mark decimals, a spreadsheet would read 9,310 as 9.31.
    cells(
        grid,
        |value, words| if value.abs() >= 1000.0 { format!("{value:.0}") } else { words.replace('−', "-") },
    )
}

fn cells(grid: &Grid, number: fn(f64, &str) -> String) -> Vec<Vec<String>> {
    let cell = |cell: &GridCell| match &cell.text.0[..] {
        [Phrase { value: Some(value), words, .. }] if value.is_finite() => number(*value, words),
        _ => inert(cell.text.to_string()),
    };
    grid.0.iter().map(|row| row.iter().map(cell).collect()).collect()
}

pub fn delimited(rows: &[Vec<String>], separator: u8, row_end: Terminator) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(row_end)
        .flexible(true)
        .from_writer(Vec::new());
    rows.iter().for_each(|row| _ = writer.write_record(row));
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

/// A leading apostrophe keeps a cell from being run as a formula.
fn inert(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

#[test]
fn numbers_stay_numbers_and_names_stay_text() {
    use crate::Text;
    let mut grid = Grid::with_headings(["", "=1+1", "1,000"].map(Text::new));
    let numbers = [Text::count(9310), Text::number(-0.254, "−0.25".into()), Text::percent(1e-7)];
    grid.push(["@site, \"A\"", "-2+3"].map(Text::new).into_iter().chain(numbers));
    assert_eq!(csv(&grid), ",'=1+1,\"1,000\"\r\n\"'@site, \"\"A\"\"\",'-2+3,9310,-0.254,0.0000001\r\n");
    assert!(
        html(&grid).ends_with("<td>'-2+3</td><td>9310</td><td>-0.25</td><td>&lt;0.001%</td></tr></table>")
    );
}
