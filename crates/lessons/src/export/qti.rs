//! A QTI 1.2 quiz, as the importer of Canvas's Classic Quizzes reads it (gems/plugins/qti_exporter).

use super::bands::{bands, digits, distinct};
use super::bank::pictures;
use super::{Bank, Category, Question, html, xml};
use crate::{Branch, Expected};
use std::collections::BTreeMap;
use words::print;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const FIGURES: &str = "figures";

/// A zip of one quiz, which draws one variant from each category.
pub fn package(bank: &Bank) -> Option<Vec<u8>> {
    let questions = bank.categories.iter().flat_map(|category| &category.questions);
    let figures: BTreeMap<_, _> = questions
        .flat_map(|question| pictures(&question.stem).chain(pictures(&question.feedback)))
        .map(|picture| (format!("{FIGURES}/{}", picture.name()), &picture.bytes[..]))
        .collect();
    // Canvas overwrites an earlier import that has the same identifiers, so they follow the content.
    let content: String = bank.categories.iter().map(|category| group("", category)).collect();
    let id = format!("posttest_{:08x}", crc32fast::hash((content + &bank.title).as_bytes()));
    let [quiz_path, settings_path] = [format!("{id}/quiz.xml"), format!("{id}/assessment_meta.xml")];
    let title = xml(&bank.title);

    let groups: String =
        (1..).zip(&bank.categories).map(|(number, it)| group(&format!("{id}_{number}"), it)).collect();
    let quiz = format!(
        r#"{DECLARATION}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{id}" title="{title}"><section ident="root_section">
{groups}</section></assessment></questestinterop>"#
    );
    let settings = format!(
        r#"{DECLARATION}
<quiz identifier="{id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0"><title>{title}</title>
<quiz_type>assignment</quiz_type><scoring_policy>keep_highest</scoring_policy><allowed_attempts>-1</allowed_attempts>
<shuffle_answers>false</shuffle_answers><show_correct_answers>true</show_correct_answers></quiz>"#
    );
    let resource = |(number, path): (usize, &String)| {
        format!(
            r#"<resource identifier="figure_{number}" type="webcontent" href="{path}"><file href="{path}"/></resource>"#
        )
    };
    let resources: String = figures.keys().enumerate().map(resource).collect();
    let manifest = format!(
        r#"{DECLARATION}
<manifest identifier="{id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>
<resource identifier="{id}" type="imsqti_xmlv1p2"><file href="{quiz_path}"/><dependency identifierref="settings"/></resource>
<resource identifier="settings" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{settings_path}">
<file href="{settings_path}"/></resource>
{resources}</resources></manifest>"#
    );
    let documents = [("imsmanifest.xml", &manifest), (&quiz_path, &quiz), (&settings_path, &settings)];
    let documents = documents.map(|(path, text)| (path, text.as_bytes()));
    super::zip(documents.into_iter().chain(figures.iter().map(|(path, bytes)| (path.as_str(), *bytes))))
}

fn group(id: &str, Category { name, questions, .. }: &Category) -> String {
    let items: String =
        (1..).zip(questions).map(|(number, it)| item(&format!("{id}_{number}"), it)).collect();
    format!(
        r#"<section ident="{id}" title="{}"><selection_ordering><selection><selection_number>1</selection_number>
<selection_extension><points_per_item>1</points_per_item></selection_extension></selection></selection_ordering>
{items}</section>
"#,
        xml(name)
    )
}

/// What differs between the kinds of question.
#[derive(Default)]
struct Parts {
    kind: &'static str,
    /// It follows the stem.
    html: String,
    responses: String,
    conditions: String,
    feedback: String,
}

fn item(id: &str, Question { name, stem, expected, feedback: general }: &Question) -> String {
    let Parts { kind, html, responses, conditions, feedback: more_feedback } = parts(expected);
    let field = |label: &str, entry: &str| {
        format!(
            "<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        )
    };
    format!(
        r#"<item ident="{id}" title="{}"><itemmetadata><qtimetadata>{}{}</qtimetadata></itemmetadata>
<presentation>{}{responses}</presentation>
<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>{}{conditions}</resprocessing>
{}{more_feedback}</item>
"#,
        xml(name),
        field("question_type", kind),
        field("points_possible", "1"),
        material(&(html::blocks(stem, FIGURES) + &html)),
        show_feedback("<other/>", "general_fb"),
        feedback("general_fb", &html::blocks(general, FIGURES)),
    )
}

fn parts(expected: &Expected) -> Parts {
    match expected {
        // Canvas marks every range right, so the slips are listed for any wrong answer.
        Expected::Number { answer, slips, .. } => {
            let right = bands(answer, slips).into_iter().filter(|band| band.is_right).map(|band| {
                let [least, most] = [band.middle - band.reach, band.middle + band.reach].map(digits);
                let test = format!(r#"<vargte respident="response1">{least}</vargte><varlte respident="response1">{most}</varlte>"#);
                score(&test, "Set", "100")
            });
            let slip = |slip: &crate::Slip| {
                let words = words::t!(
                    "export-slip",
                    guess = answer.print_guess(slip.value),
                    reason = slip.mistake.in_words()
                );
                format!("<p>{}</p>", html::text(&words))
            };
            Parts {
                kind: "numerical_question",
                responses: r#"<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>"#.into(),
                conditions: right.chain([show_feedback("<other/>", "general_incorrect_fb")]).collect(),
                feedback: feedback("general_incorrect_fb", &distinct(slips).map(slip).collect::<String>()),
                ..Parts::default()
            }
        }
        Expected::Choice { options, right, reasons } => {
            let is = |place: usize| format!(r#"<varequal respident="response1">{}</varequal>"#, 100 + place);
            let reasons = || reasons.iter().enumerate().filter(|(_, reason)| !reason.is_empty());
            let labels: String =
                options.iter().enumerate().map(|(place, option)| label(100 + place, option)).collect();
            let shown = reasons().map(|(place, _)| show_feedback(&is(place), &format!("{}_fb", 100 + place)));
            Parts {
                kind: "multiple_choice_question",
                responses: format!(
                    r#"<response_lid ident="response1" rcardinality="Single"><render_choice>{labels}</render_choice></response_lid>"#
                ),
                // The last condition of an option sets its marks.
                conditions: shown.chain([score(&is(*right), "Set", "100")]).collect(),
                feedback: reasons()
                    .map(|(place, it)| feedback(&format!("{}_fb", 100 + place), &html::text(it)))
                    .collect(),
                ..Parts::default()
            }
        }
        // A blank is compared as text, so each way of writing its number is listed.
        Expected::Tree(people) => {
            let blanks = Branch::ALL.into_iter().zip((100..).step_by(10)).map(|(branch, first): (_, usize)| {
                let (blank, count) = (branch.slug, people.sum(branch.group));
                let mut ways = vec![count.to_string(), print::count(count), print::count(count).replace(',', " ")];
                ways.dedup();
                let labels: String = (first..).zip(&ways).map(|(id, way)| label(id, way)).collect();
                let response = format!(r#"<response_lid ident="response_{blank}"><material><mattext>{blank}</mattext></material><render_choice>{labels}</render_choice></response_lid>"#);
                (response, score(&format!(r#"<varequal respident="response_{blank}">{first}</varequal>"#), "Add", "16.67"))
            });
            let (responses, conditions) = blanks.collect();
            let html = html::tree(|branch| format!("[{}]", branch.slug));
            Parts {
                kind: "fill_in_multiple_blanks_question",
                html,
                responses,
                conditions,
                ..Parts::default()
            }
        }
    }
}

/// Canvas would keep a lone bare paragraph as plain text, entities and all. The class prevents that.
fn material(html: &str) -> String {
    let html = xml(&format!(r#"<div class="posttest">{html}</div>"#));
    format!(r#"<material><mattext texttype="text/html">{html}</mattext></material>"#)
}

fn label(id: usize, text: &str) -> String {
    let text = xml(text);
    format!(
        r#"<response_label ident="{id}"><material><mattext texttype="text/plain">{text}</mattext></material></response_label>"#
    )
}

fn feedback(id: &str, html: &str) -> String {
    format!(r#"<itemfeedback ident="{id}"><flow_mat>{}</flow_mat></itemfeedback>"#, material(html))
}

fn show_feedback(test: &str, id: &str) -> String {
    format!(
        r#"<respcondition continue="Yes"><conditionvar>{test}</conditionvar><displayfeedback feedbacktype="Response" linkrefid="{id}"/></respcondition>"#
    )
}

fn score(test: &str, action: &str, marks: &str) -> String {
    let goes_on = if action == "Add" { "Yes" } else { "No" };
    format!(
        r#"<respcondition continue="{goes_on}"><conditionvar>{test}</conditionvar><setvar action="{action}" varname="SCORE">{marks}</setvar></respcondition>"#
    )
}
