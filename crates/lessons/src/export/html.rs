//! A question's words and figures as HTML, in which a lecturer's text stays text.

use super::{Block, xml};
use crate::Branch;
use words::{Grid, t};

/// Braces would make a Moodle answer box, and brackets a Canvas one.
pub fn text(words: &str) -> String {
    xml(words).replace('{', "&#123;").replace('[', "&#91;").replace("@@", "&#64;&#64;")
}

/// `folder` is what the platform wants before a picture's name.
pub fn blocks(blocks: &[Block], folder: &str) -> String {
    let block = |block: &Block| match block {
        Block::Words(words) => format!("<p>{}</p>", text(words)),
        Block::Strong(words) => format!("<p><strong>{}</strong></p>", text(words)),
        Block::Table(grid) => table(grid),
        Block::Picture(picture) => format!(
            "<p><img src=\"{folder}/{}\" alt=\"{}\" class=\"img-fluid\"></p>",
            picture.name(),
            text(&picture.description)
        ),
    };
    blocks.iter().map(block).collect()
}

fn table(Grid(rows): &Grid) -> String {
    let mut html = String::new();
    for (row, cells) in rows.iter().enumerate() {
        html += "<tr>";
        for (column, cell) in cells.iter().enumerate() {
            let words = text(&cell.text.to_string());
            html += &match (row, column) {
                (0, _) => format!("<th scope=\"col\">{words}</th>"),
                (_, 0) => format!("<th scope=\"row\">{words}</th>"),
                _ => format!("<td>{words}</td>"),
            };
        }
        html += "</tr>";
    }
    format!("<table border=\"1\" cellpadding=\"6\">{html}</table>")
}

/// A frequency tree as nested lists, with the platform's own markup for each box.
pub fn tree(answer_box: impl Fn(Branch) -> String) -> String {
    let item = |place: usize| {
        let branch = Branch::ALL[place];
        format!("{} {}", text(&branch.name()), answer_box(branch))
    };
    let fork = |[top, first, second]: [usize; 3]| {
        format!("<li>{}<ul><li>{}</li><li>{}</li></ul></li>", item(top), item(first), item(second))
    };
    format!("<p>{}</p><ul>{}{}</ul>", text(&t!("quiz-tree-top")), fork([0, 2, 3]), fork([1, 4, 5]))
}
