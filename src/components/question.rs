use crate::screen::Screen;
use crate::view::{El, el, memo, region};
use leptos::prelude::*;
use std::rc::Rc;

/// What the page must know before it can show a result.
pub struct Question {
    pub prompt: String,
    /// The user's own numbers, or what follows from the answer. It may be empty.
    pub detail: String,
    /// A proposal to edit, for a question that needs more than a press.
    pub proposal: Option<El>,
    /// The likeliest first.
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub label: String,
    pub on_press: Rc<dyn Fn()>,
}

/// Shows the question that is open, if any, and withholds the page's results until it is answered.
pub fn question(open: impl Fn() -> Option<Question> + 'static) -> El {
    let holder = el("div.asks").attr("aria-live", "polite").attr("tabindex", "-1");
    let focused = holder.clone();
    holder.child(region(move || {
        let Question { prompt, detail, proposal, answers } = open()?;
        Screen::get().watch_field(memo(|| true));
        let answer = |Answer { label, on_press }| {
            let focused = focused.clone();
            // The next question takes this one's place, so a double click must not answer it too.
            super::single_button(&label, move || {
                _ = focused.focus();
                untrack(&*on_press);
            })
        };
        Some(
            el("fieldset")
                .attr("data-question", "")
                .child(el("legend").text(&prompt))
                .children((!detail.is_empty()).then(|| el("p").text(&detail)))
                .children(proposal)
                .child(el("div.answers").children(answers.into_iter().map(answer))),
        )
    }))
}
