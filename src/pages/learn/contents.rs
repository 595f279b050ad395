use super::inputs;
use super::script::LESSONS;
use super::{Learn, Progress, link_to, title};
use crate::components::single_button;
use crate::view::{El, el, fragment, when};
use leptos::prelude::*;

pub fn view(progress: Progress) -> El {
    let lessons = LESSONS.iter().enumerate().map(|(place, lesson)| {
        let status = move || match (
            (1..=lesson.steps.len()).filter(|&step| progress.has(&lesson.id, step)).count(),
            lesson.steps.len(),
        ) {
            (0, steps) => format!("{steps} questions"),
            (done, steps) if done == steps => "✓ Done".into(),
            (done, steps) => format!("{done} of {steps} done"),
        };
        el("li")
            .child(link_to(&lesson.title, Learn::Lesson(place, 1)).child(el("span.note").live_text(status)))
    });
    let more = [
        ("Practice", "Endless problems with worked solutions", Learn::Practice(inputs::Set::FIRST, 1)),
        ("Worksheets", "To print, or to import into Moodle", inputs::Set::FIRST.worksheet()),
        ("Glossary", "Every term, by any of its names", Learn::Glossary(String::new())),
    ];
    let more = more
        .map(|(name, about, place)| el("li").child(link_to(name, place).child(el("span.note").text(about))));
    let cleared = RwSignal::new(None::<String>);
    let clear = move || {
        let is_cleared = move || cleared.read().is_some();
        let switch = move || match cleared.get() {
            Some(steps) => {
                progress.restore(steps);
                cleared.set(None);
            }
            None => cleared.set(Some(progress.clear())),
        };
        let note = move || {
            if is_cleared() {
                "Your progress was cleared."
            } else {
                "Your progress is kept only in this browser."
            }
            .into()
        };
        el("p.row")
            .child(
                single_button("", switch)
                    .live_text(move || if is_cleared() { "Undo" } else { "Clear my progress" }.into()),
            )
            .child(el("span.note").attr("role", "status").live_text(note))
    };
    fragment().children([
        title("Lessons"),
        el("p").text("Each takes about five minutes. Make a guess first, then see what happens."),
        el("ol.tiles").children(lessons),
        when(move || !progress.is_empty() || cleared.read().is_some(), clear),
        el("h2").text("More"),
        el("ul.tiles").children(more),
    ])
}
