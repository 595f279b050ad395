//! What became of each row.

use super::Analysis;
use super::wording::{self, quoted, quoted_alternatives};
use crate::components::Prose;
use analysis::{Reason, RowsUsed, Skipped};
use leptos::prelude::*;
use words::{Hook, Text, Tone, print, sentences, t, text};

/// Says which rows the results are for. Where no step names the file, it does that too.
#[component]
pub fn RowsUsedNote() -> impl IntoView {
    let analysis = Analysis::get();
    let rows_used = Memo::new(move |_| analysis.rows_used());
    let name = move || t!("data-file-name", file = wording::file_name(&analysis.reader.file.read().origin));
    let text = move || rows_used.read().as_ref().map(in_words).unwrap_or_default();
    view! {
        <Show when=move || rows_used.read().is_some()>
            <p class="rows-used">
                <Show when=move || !analysis.has_steps.get()>
                    <b class="screen-only">{name}</b>
                </Show>
                <span><Prose text /></span>
            </p>
        </Show>
    }
}

/// What the first example's licence asks for.
#[component]
pub fn ExampleCredit() -> impl IntoView {
    let file = Analysis::get().reader.file;
    view! {
        <Show when=move || file.read().example() == Some(0)>
            <p class="data-credit note">
                {t!("data-credit-authors")} " "
                <a href="https://doi.org/10.24432/C5DW2B" target="_blank" rel="noreferrer">
                    {t!("data-credit-repository")}
                </a>
                ", "
                <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
                    "CC BY 4.0"
                </a>
                ". " {t!("data-credit-changes")}
            </p>
        </Show>
    }
}

/// A file's name may say who or where its patients are, so it is never here.
pub fn caption(analysis: Analysis) -> String {
    let Some(RowsUsed { used, truth, score, sides, test_rows, .. }) = analysis.rows_used() else {
        return String::new();
    };
    let direction = analysis.with_scores(|summary, _| if summary.is_lower { "lower" } else { "higher" });
    let caption = t!(
        "data-caption",
        score = quoted(&score),
        direction = direction.unwrap_or("none"),
        truth = quoted(&truth),
        has_two_sides = !sides[1].is_empty(),
        positive = quoted_alternatives(&sides[0]),
        used = used,
        is_test_set = test_rows.is_some(),
    );
    let file = analysis.reader.file.read();
    let title = file.example().map_or_else(|| file.title.clone(), wording::example_name);
    if title.is_empty() { caption } else { t!("data-titled-caption", title = title, caption = caption) }
}

fn in_words(RowsUsed { used, skipped, notes, test_rows, .. }: &RowsUsed) -> Text {
    let count = |slug, count| Text::result(Hook::count(slug, count), print::count(count));
    let reasons =
        skipped.iter().map(|one| with_lines(one, if skipped.len() == 1 { why(one) } else { left_out(one) }));
    let counts = text!(
        "data-rows-used",
        used = count("n_used", *used),
        is_test_set = test_rows.is_some(),
        set = test_rows.as_deref().map(quoted).unwrap_or_default(),
        skipped = count("n_skipped", skipped.iter().map(|skipped| skipped.people).sum()),
        reason_count = skipped.len(),
        reasons = sentences(reasons),
    );
    let notes = Text::toned(Tone::Strong, sentences(notes.iter().map(wording::note)));
    Text::sentences([counts, notes])
}

/// For a results paragraph that knows only the counts.
pub fn in_a_paragraph(analysis: Analysis) -> String {
    let Some(RowsUsed { used, skipped, truth, score, .. }) = analysis.rows_used() else {
        return String::new();
    };
    t!(
        "data-report-rows",
        test = quoted(&score),
        truth = quoted(&truth),
        used = used,
        has_left_out = !skipped.is_empty(),
        left_out = skipped.iter().map(left_out).collect::<Vec<_>>().join("; "),
    )
}

/// As in "3 with no truth".
pub fn left_out(skipped: &Skipped) -> String {
    let (reason, cell) = variant(&skipped.reason);
    t!("data-left-out", people = skipped.people, reason = reason, cell = cell)
}

/// As in "with no truth".
fn why(skipped: &Skipped) -> String {
    let (reason, cell) = variant(&skipped.reason);
    t!("data-left-out-why", reason = reason, cell = cell)
}

/// The name of a reason in those messages, and the cell that it quotes.
fn variant(reason: &Reason) -> (&'static str, String) {
    match reason {
        Reason::NoTruth => ("no-truth", String::new()),
        Reason::NoResult => ("no-result", String::new()),
        Reason::Label(label) => ("label", quoted(label)),
        Reason::Value(value) => ("value", quoted(value)),
        Reason::OtherSet => ("other-set", String::new()),
        Reason::Other => ("other", String::new()),
    }
}

fn with_lines(skipped: &Skipped, reason: String) -> String {
    let lines: Vec<_> = skipped.lines.iter().map(u32::to_string).collect();
    t!(
        "data-left-out-lines",
        reason = reason,
        count = if skipped.reason == Reason::OtherSet { 0 } else { lines.len() },
        lines = lines.join(", ") + if skipped.has_more_lines { "…" } else { "" },
    )
}
