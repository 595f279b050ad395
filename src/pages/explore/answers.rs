use super::{ANSWER, Explore, sentences};
use crate::components::{card, disclosure, prose};
use crate::content::{Hook, predictive};
use crate::screen::State;
use crate::view::{El, el, when};
use metrics::Metric;
use numbers::english::print;

pub fn panel(state: State<Explore>) -> El {
    let has_second = move || state.read().second_prevalence.is_some();
    ANSWER.view(move |panel| {
        panel
            .untitled()
            .child(answer("div.answer.pinned", state, Metric::Ppv, 0))
            .child(answer("div.answer", state, Metric::Npv, 0))
            .child(when(has_second, move || answer("div.answer.second", state, Metric::Ppv, 1)))
            .child(when(has_second, move || answer("div.answer.second", state, Metric::Npv, 1)))
            .child(disclosure("details.steps", "Step by step", Box::new(move || steps(state))))
    })
}

fn steps(state: State<Explore>) -> El {
    let step = |index: usize| {
        prose("li", move || sentences::steps(&state.read(), print::headline_percent)[index].clone())
    };
    let rounding = move || {
        let note = "These are averages. The pictures and the table round them to whole people.";
        if state.read().cohort().has_rounding() { note } else { "" }.into()
    };
    el("div")
        .child(el("ol").children((0..sentences::STEPS).map(step)))
        .child(el("p.note").live_text(rounding))
}

fn answer(selector: &str, state: State<Explore>, metric: Metric, setting: usize) -> El {
    let definition = metric.definition();
    let rates = move || state.read().settings().nth(setting).unwrap_or(state.read().rates);
    let headline = move || {
        let hook =
            Hook::new(definition.slug, metric.of(rates())).of_class((setting == 1).then(|| "second".into()));
        let at = state.read().second_prevalence.map(|_| format!(" at {}", print::rate(rates().prevalence)));
        predictive::titled(metric, rates(), hook).plain(at.unwrap_or_default())
    };
    let sentence = move || {
        let inputs = state.read();
        predictive::answer(metric, rates(), inputs.cohort_size, &inputs.names)
    };
    card(selector, Box::new(headline), Box::new(sentence))
}
