//! Three sentences that end the appraisal. Where something was not entered, they say so.

use super::real_use::{Chance, chances};
use super::review::{Precision, RATES};
use super::{Paper, Review, doubt};
use crate::components::{Exports, OptionalRateField, Panel, Prose};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Probability;
use words::{Grid, Text, print, t, text};

pub const VERDICT: PanelInfo = PanelInfo { name: "verdict", title: || t!("paper-verdict") };

#[derive(Clone, Copy)]
pub struct Sentence {
    heading: fn() -> String,
    pub text: fn(&Review) -> Text,
}

pub const SENTENCES: [Sentence; 3] = [
    Sentence { heading: || t!("paper-verdict-use"), text: in_use },
    Sentence { heading: || t!("paper-verdict-sure"), text: how_sure },
    Sentence { heading: || t!("paper-verdict-doubt"), text: doubt::largest },
];

/// What the test would do for the reader's patients, how sure that is, and the largest doubt.
#[component]
pub fn VerdictPanel() -> impl IntoView {
    let review = Review::get();
    let sentence = move |Sentence { heading, text }| {
        view! {
            <div>
                <dt>{heading()}</dt>
                <dd class="result"><Prose text=move || text(&review.read()) /></dd>
            </div>
        }
    };
    let grid = Signal::derive(move || {
        let mut grid = Grid::with_headings(SENTENCES.map(|sentence| (sentence.heading)()));
        grid.push(SENTENCES.map(|sentence| Text::new((sentence.text)(&review.read()).to_string())));
        grid
    });
    view! {
        <Panel info=VERDICT tools=|| view! { <PrevalenceField /> } exports=Exports::table(grid)>
            <dl class="paper-verdict">{SENTENCES.map(sentence)}</dl>
        </Panel>
    }
}

/// Asks for the prevalence where the test would be used.
#[component]
pub fn PrevalenceField() -> impl IntoView {
    let state = State::<Paper>::get();
    let on_change = move |rate: Option<Probability>| state.edit(|paper| paper.prevalence = rate);
    view! { <OptionalRateField label=t!("paper-prevalence") value=move || state.read().prevalence on_change /> }
}

fn in_use(review: &Review) -> Text {
    match chances(review) {
        Ok((prevalence, [positive, negative])) => text!(
            "paper-use",
            prevalence = print::rate(prevalence),
            positive = positive.value(),
            negative = negative.value(),
        ),
        Err(lack) => text!("paper-use-unknown", lack = lack),
    }
}

/// The limits of those chances, or else of the rates that they would come from.
fn how_sure(review: &Review) -> Text {
    if review.has_conflict() {
        return text!("paper-sure-conflict");
    }
    if let Ok((_, chances)) = chances(review)
        && let [Some(positive), Some(negative)] = chances.each_ref().map(Chance::limits)
    {
        return text!("paper-sure-chances", positive = positive, negative = negative);
    }
    let rates = RATES.map(|metric| {
        let name = review.paper.name(metric);
        match review.precision(metric) {
            Some(Precision { printed: [_, low, high], is_exact, .. }) => {
                Ok(text!("paper-sure-rate", is_exact = is_exact, metric = name, low = low, high = high))
            }
            None => Err(name),
        }
    });
    match rates {
        [Ok(first), Ok(second)] => text!("paper-sure-rates", first = first, second = second),
        [Ok(rate), Err(other)] | [Err(other), Ok(rate)] => {
            text!("paper-sure-one-rate", rate = rate, other = other)
        }
        [Err(_), Err(_)] => text!("paper-sure-unknown"),
    }
}

#[cfg(test)]
mod tests {
    use super::super::appraisal;
    use super::*;
    use crate::state::Inputs;
    use crate::state::link::{Link, Reader};
    use std::task::{Context, Poll, Waker};

    fn review(keys: &str) -> Review {
        let paper = Paper::read(&mut Reader::new(&Link::parse(&format!("#/paper?{keys}"))));
        let finding = paper.search().ok().map(|search| {
            let mut check = Box::pin(search.claims.check());
            loop {
                if let Poll::Ready(finding) = check.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    break finding;
                }
            }
        });
        Review { paper, finding }
    }

    #[test]
    fn the_appraisal_states_only_what_was_entered() {
        let sound = "patients=series&threshold=before&reference=sound&subgroups=similar";
        for (keys, words) in [
            (
                "",
                "unknown without your prevalence. In a study of this size, sensitivity could be 21.6% to 64.0%",
            ),
            (
                "",
                "so far is that the sensitivity rests on only 17 people (4 design questions are unanswered).",
            ),
            // 43 × 0.1 ÷ 50 over that plus 18 × 0.9 ÷ 150, and the same for 7 and 132.
            ("sens=86.0&spec=88.0&pos=50&neg=150&prev=10", "44.3% after a positive result and 1.7% after"),
            ("sens=90&spec=100&pos=100&neg=2000&prev=0.5", "47% to 100% after a positive result"),
            ("sens=0&spec=100&pos=10&neg=10&prev=5", "everybody might get the same result"),
            ("sens=86&spec=88&prev=10", "cannot be said without"),
            ("sens=86.0&pos=50", "too little was entered to say the same of the specificity"),
            ("sens=87.2&pos=198&patients=cases", "largest doubt is that the figures cannot all be true"),
            ("sens=86.0&spec=88.0&n=200&pos=50&neg=140", "but the total is 200. There is usually"),
            ("patients=cases&threshold=same&reference=partial", "(1 design question is unanswered)"),
            ("patients=cases&threshold=same&reference=partial", "known cases with separate controls"),
            ("reference=test&prev=5", "Agreement with another test does not show"),
            (sound, "largest doubt is that the sensitivity rests on only 17 people."),
            (&format!("{sound}&blank=1"), "too little was entered to judge its size."),
            (&format!("{sound}&sens=90&spec=90&pos=500&neg=500"), "do not cover every bias."),
            ("sens=86&spec=88&ppv=70&npv=95&n=200", "have 49 to 50 cases"),
            ("sens=86&spec=88&ppv=70&npv=95&n=200", "negative would score 75% to 75.5%"),
            ("sens=72.84&pos=563&neg=100", "410 is 72.82% and 411 is 73.00%"),
            ("sens=86.4&spec=88.0&pos=500&neg=20000", "about 87.5% to 88.4%"),
        ] {
            let text = appraisal::as_text(&review(keys));
            assert!(text.contains(words), "{words}\n{text}");
        }
    }

    #[test]
    fn the_appraisal_has_no_advice_on_using_the_page() {
        let searching = Review { finding: None, ..review("sens=86&n=200") };
        let others = ["blank=1", "pos=5&neg=5&n=11", "sens=0.86&spec=0.88&pos=5&neg=5", "sens=86&n=200"];
        for review in others.map(review).into_iter().chain([searching]) {
            let text = appraisal::as_text(&review);
            let advice = ["Enter ", "Clear ", "Searching", "type them", "narrow", ": ."];
            assert!(!advice.iter().any(|words| text.contains(words)), "{text}");
        }
    }
}
