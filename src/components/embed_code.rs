use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use words::t;

/// What a question or a lesson needs, since each grows as it is answered.
pub const LIKELY_HEIGHT: u32 = 900;

/// A frame for a course page, with the heights that fit a column and a phone, and a link below it.
pub fn embed_code(embedded: &str, in_full: &str, title: &str, [height, narrow]: [u32; 2]) -> String {
    // An inline style has no media queries, so the second height takes over by a steep slope.
    let style = format!("height: clamp({height}px, (760px - 100vw) * 9999, {narrow}px)");
    let title = t!("share-frame-title", page = title);
    let [embedded, in_full, title] = [embedded, in_full, &title].map(attribute);
    // Pandoc would drop the frame's fragment without `data-external`.
    format!(
        "<iframe src=\"{embedded}\" title=\"{title}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" \
         allowfullscreen=\"\" data-external=\"1\" style=\"{style}\"></iframe>\n\
         <p><a href=\"{in_full}\">{}</a></p>",
        encode_text(&t!("share-frame-link"))
    )
}
