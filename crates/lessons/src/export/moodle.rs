//! Moodle XML, as question/format/xml/format.php of Moodle 4.5 reads it.

use super::bands::{Band, bands, digits};
use super::bank::pictures;
use super::{Bank, Block, LARGEST_UPLOAD, Question, html, xml};
use crate::Expected;
use base64::prelude::{BASE64_STANDARD, Engine};
use metrics::Unit;

const START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
const END: &str = "</quiz>\n";

/// As few files as Moodle's default upload limit allows. They import into the same categories.
pub fn files(bank: &Bank) -> Vec<String> {
    let (mut files, mut file) = (Vec::new(), String::new());
    for category in &bank.categories {
        let path = xml(&category_path(&[&bank.title, &category.name]));
        let heading =
            format!("<question type=\"category\"><category><text>{path}</text></category></question>\n");
        for (place, entry) in category.questions.iter().map(question).enumerate() {
            let size = [START, &file, &heading, &entry, END].map(str::len).iter().sum::<usize>();
            if size > LARGEST_UPLOAD && !file.is_empty() {
                files.push(std::mem::take(&mut file));
            }
            if place == 0 || file.is_empty() {
                file += &heading;
            }
            file += &entry;
        }
    }
    files.into_iter().chain([file]).map(|questions| [START, &questions, END].concat()).collect()
}

/// A slash within a name is doubled. Moodle strips tags from a name, so it has no angle brackets.
pub(super) fn category_path(names: &[&str]) -> String {
    let name =
        |name: &&str| name.trim_matches(['/', ' ']).replace('/', "//").replace('<', "‹").replace('>', "›");
    let names = names.iter().map(name).filter(|name| !name.is_empty());
    names.fold("$course$/top".into(), |path, name| format!("{path}/{name}"))
}

/// An element that holds HTML and its pictures.
fn rich(element: &str, blocks: &[Block], more_html: &str) -> String {
    let mut files: Vec<_> =
        pictures(blocks).map(|it| (it.name(), BASE64_STANDARD.encode(&it.bytes))).collect();
    files.dedup();
    let file = |(name, bytes)| format!("<file name=\"{name}\" path=\"/\" encoding=\"base64\">{bytes}</file>");
    let text = xml(&(html::blocks(blocks, "@@PLUGINFILE@@") + more_html));
    format!(
        "<{element} format=\"html\"><text>{text}</text>{}</{element}>",
        files.into_iter().map(file).collect::<String>()
    )
}

fn answer(text: &str, is_right: bool, feedback: &str, more: &str) -> String {
    let (fraction, [text, feedback]) =
        (if is_right { 100 } else { 0 }, [text, feedback].map(|it| xml(&html::text(it))));
    format!(
        "<answer fraction=\"{fraction}\"><text>{text}</text>{more}\
         <feedback format=\"html\"><text>{feedback}</text></feedback></answer>\n"
    )
}

fn question(Question { name, stem, expected, feedback }: &Question) -> String {
    let (kind, boxes, answers) = match expected {
        Expected::Number { answer: number, slips, .. } => {
            let range = |Band { middle, reach, is_right, feedback }: Band| {
                answer(
                    &digits(middle),
                    is_right,
                    &feedback,
                    &format!("<tolerance>{}</tolerance>", digits(reach)),
                )
            };
            // With an optional unit, "33%" is a valid answer.
            let unit = "<units><unit><multiplier>1</multiplier><unit_name>%</unit_name></unit></units>";
            let unit = (number.unit() == Some(Unit::Percent)).then(|| unit.into());
            ("numerical", String::new(), bands(number, slips).into_iter().map(range).chain(unit).collect())
        }
        Expected::Choice { options, right, reasons } => {
            let option = |(place, option): (usize, &String)| {
                answer(option, place == *right, reasons.get(place).map_or("", String::as_str), "")
            };
            let options: String = options.iter().enumerate().map(option).collect();
            let settings = "<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>none</answernumbering>";
            ("multichoice", String::new(), format!("{settings}\n{options}"))
        }
        Expected::Tree(people) => {
            let boxes = html::tree(|branch| format!("{{1:NUMERICAL:={}:0}}", people.sum(branch.group)));
            ("cloze", boxes, String::new())
        }
    };
    format!(
        "<question type=\"{kind}\"><name><text>{}</text></name>\n{}\n{}\n{answers}</question>\n",
        xml(&name.replace('<', "‹")),
        rich("questiontext", stem, &boxes),
        rich("generalfeedback", feedback, ""),
    )
}
