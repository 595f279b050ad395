//! What became of each row.

use super::Desk;
use crate::components::prose;
use crate::content::{Hook, Text};
use crate::view::{El, el, fragment, when};
use analysis::{Account, Outcome, Reason, Skipped};
use leptos::prelude::*;
use numbers::english::print::{self, quoted};

fn account(desk: Desk) -> Option<Account> {
    desk.outcome.read().as_ref()?.1.account().cloned()
}

/// Every label on one side, as in “borderline” or “malignant”.
pub fn side(labels: &[String]) -> String {
    labels.iter().map(|label| quoted(label)).collect::<Vec<_>>().join(" or ")
}

/// As in "3 with no truth".
pub fn left_out(skipped: &Skipped) -> String {
    format!("{} {}", print::count(skipped.people), why(skipped))
}

fn why(skipped: &Skipped) -> String {
    match &skipped.reason {
        Reason::NoTruth => "with no truth".into(),
        Reason::NoResult => "with no result".into(),
        Reason::Label(label) => format!("labelled {}", quoted(label)),
        Reason::Value(value) => format!("with the result {}", quoted(value)),
        Reason::OtherSet => "outside the test set".into(),
        Reason::Other => "with other labels or results".into(),
    }
}

/// A file's name may say who or where its patients are, so it is never here.
pub fn caption(desk: Desk) -> String {
    let (file, Some(account)) = (desk.file.read(), account(desk)) else { return String::new() };
    let title = if file.example.is_some() { &file.name } else { &file.title };
    let direction = match &*desk.outcome.read() {
        Some((_, Outcome::Scores(scores))) => {
            format!(" ({} is positive)", if scores.0.is_lower { "lower" } else { "higher" })
        }
        _ => String::new(),
    };
    let positive =
        if account.sides[1].is_empty() { String::new() } else { format!(" = {}", side(&account.sides[0])) };
    format!(
        "{title}{}{}{direction} for {}{positive}, in {} {}rows.",
        if title.is_empty() { "" } else { ": " },
        quoted(&account.score),
        quoted(&account.truth),
        print::count(account.used),
        if account.test_rows.is_some() { "test " } else { "" }
    )
}

fn sentence(desk: Desk) -> Text {
    let Some(Account { used, skipped, notes, truth, score, test_rows, .. }) = account(desk) else {
        return Text::default();
    };
    let total: u64 = skipped.iter().map(|skipped| skipped.people).sum();
    let worded = if skipped.len() == 1 { why } else { left_out };
    let reason = |skipped: &Skipped| {
        let lines: Vec<_> = skipped.lines.iter().map(u32::to_string).collect();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        let lines =
            format!(" ({noun} {}{})", lines.join(", "), if skipped.has_more_lines { "…" } else { "" });
        format!(" {}{}.", worded(skipped), if skipped.reason == Reason::OtherSet { "" } else { &lines })
    };
    Text::new(format!("{} against the truth in {}. ", quoted(&score), quoted(&truth)))
        .plain(print::count(used))
        .hooked(Hook::count("n_used", used))
        .plain(test_rows.map_or(" used, ".into(), |rows| format!(" {} rows used, ", quoted(&rows))))
        .plain(print::count(total))
        .hooked(Hook::count("n_skipped", total))
        .plain(match skipped.len() {
            0 => " left out.",
            1 => " left out,",
            _ => " left out:",
        })
        .strong(
            skipped.iter().map(reason).chain(notes.iter().map(|note| format!(" {note}"))).collect::<String>(),
        )
}

pub fn summary(desk: Desk) -> El {
    let credit = || {
        let link = |text, address| {
            el("a").attr("href", address).attr("target", "_blank").attr("rel", "noreferrer").text(text)
        };
        el("span")
            .text(" From Wolberg, Mangasarian, Street and Street, ")
            .child(link("UCI Machine Learning Repository", "https://doi.org/10.24432/C5DW2B"))
            .text(", ")
            .child(link("CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/"))
            .text(". Four of its measurements, with a tune/test split added.")
    };
    let name = move || desk.file.read().name.clone() + if account(desk).is_some() { ": " } else { "" };
    let text = fragment()
        .child(el("b.screen-only").live_text(name))
        .child(prose("span", move || sentence(desk)))
        .child(when(move || desk.file.read().example == Some(0), credit));
    el("p.account").child(text)
}
