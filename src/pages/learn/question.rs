//! Asks for a prediction. Nothing of the answer is on the page until one is given or skipped.

use super::quiz::{BRANCHES, Expected, Figure, Guess, Quiz};
use crate::components::{button, drawing, plot, prose};
use crate::view::{El, Getter, el, region};
use charts::GuessLine;
use leptos::prelude::*;
use metrics::Unit;
use numbers::english::read;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Moves the focus to an element once it is on the page.
pub fn focus_soon(element: El) -> El {
    let target = element.clone().attr("tabindex", "-1");
    leptos::task::spawn_local(async move { _ = target.focus() });
    element
}

/// `given` goes between the scene and the question.
pub fn view(quiz: Quiz, given: Option<El>, guess: RwSignal<Option<Guess>>) -> El {
    let Quiz { scene, ask, expected } = quiz;
    let opening = el("div.quiz")
        .child(prose("p.scene", move || scene.clone()))
        .children(given)
        .child(el("p.ask").text(&ask));
    opening.child(region(move || {
        let Some(made) = guess.get() else { return Some(untrack(|| form(&expected, guess))) };
        let feedback = expected.feedback(&made);
        Some(focus_soon(prose("p.feedback", move || feedback.clone())))
    }))
}

/// Not a `<form>`, which a sandboxed frame would not submit.
fn form(expected: &Expected, guess: RwSignal<Option<Guess>>) -> El {
    let skip = button("Show the answer", move || guess.set(Some(Guess::Skipped))).attr("class", "quiet");
    let field = |label: &str| {
        let input = el("input").attr("type", "text").attr("inputmode", "decimal").attr("autocomplete", "off");
        (el("label").child(el("span").text(label)).child(input.clone()), input)
    };
    let (fields, read): (El, Box<dyn Fn() -> Result<Guess, String>>) = match expected.clone() {
        Expected::Choice { options, .. } => {
            let options = options
                .iter()
                .enumerate()
                .map(|(place, option)| button(option, move || guess.set(Some(Guess::Choice(place)))));
            return el("div.options").children(options).child(skip);
        }
        Expected::Number { answer, .. } => {
            let (label, input) = field(match answer.unit() {
                Some(Unit::Percent) => "Your answer (%)",
                Some(Unit::Score) => "Your answer (up to 1)",
                _ => "Your answer",
            });
            (label, Box::new(move || answer.read_guess(&input.value()).map(Guess::Number)))
        }
        Expected::Tree(_) => {
            let fields = BRANCHES.map(|(name, _)| field(name));
            let tree = el("div.branches").children(fields.iter().map(|(label, _)| label.clone()));
            let read = move || {
                let mut people = [0; 6];
                for ((count, (_, input)), (name, _)) in people.iter_mut().zip(&fields).zip(BRANCHES) {
                    *count = read::count(&input.value()).map_err(|refusal| format!("{name}: {refusal}"))?;
                }
                Ok(Guess::Tree(people))
            };
            (tree, Box::new(read))
        }
    };
    let complaint = RwSignal::new(None);
    let check = Rc::new(move || {
        read().map_or_else(|message| complaint.set(Some(message)), |made| guess.set(Some(made)))
    });
    let on_enter = check.clone();
    let fields = fields.on("keydown", move |event| {
        _ = event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Enter").map(|_| on_enter())
    });
    let message = region(move || Some(el("p.notice.refusal").attr("role", "alert").text(&complaint.get()?)));
    el("div.row").children([fields, button("Check", move || check()).attr("class", "primary"), skip, message])
}

/// The guess beside the live value. There is nothing to draw for a choice or a skipped question.
pub fn guess_line(expected: &Expected, guess: &Guess, live: Getter<Option<f64>>) -> Option<El> {
    let (Expected::Number { answer, .. }, &Guess::Number(guess)) = (expected.clone(), guess) else {
        return None;
    };
    let line = move || {
        let now = live().unwrap_or(answer.value);
        let label = |name: &str, figure: Figure| (format!("{name}: {figure}"), figure.value);
        GuessLine {
            unit: answer.unit(),
            guess: label("Your guess", answer.with(guess)),
            value: label(if now == answer.value { "Answer" } else { "Now" }, answer.with(now)),
        }
    };
    Some(el("div.guess").child(plot(drawing(line), None)))
}

/// Offers a guess at the PPV to every PPV curve that is built after this.
pub fn mark_on_ppv_curves(guess: RwSignal<Option<Guess>>, is_of_ppv: bool) {
    provide_context(crate::content::GuessedPpv(crate::view::memo(move || match guess.get() {
        Some(Guess::Number(value)) if is_of_ppv => Some(value),
        _ => None,
    })));
}
