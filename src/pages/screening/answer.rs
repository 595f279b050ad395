use super::examples::Example;
use super::inputs::{Results, STARTERS, Screening};
use crate::components::{Card, Panel, PanelRole};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Cell, Group};
use words::{Hook, Text, people, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("screening-answer") };

/// The chance of a false alarm, and beside it what the model assumes and what a study found.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Screening>::get();
    let headline = move || {
        text!(
            "screening-headline",
            chance = chance(Results::after(&state.read().last_round()).if_never_diseased)
        )
    };
    let source = Memo::new(move |_| state.read().source);
    let reported = move || match source.get() {
        Some(example) => {
            text!("screening-reported-headline", chance = print::headline_percent(example.reported.chance))
        }
        None => Text::default(),
    };
    let caveat = move || source.get().map_or_else(|| text!("screening-independent"), comparison);
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card class="chief pinned" headline sentence=move || in_people(&state.read()) />
            <Card class="aside" headline=reported sentence=caveat />
        </Panel>
    }
}

/// A chance, with the one rounding that it has on this page.
pub fn chance(hook: Hook) -> Text {
    let printed = hook.value.map(print::headline_percent).unwrap_or_default();
    Text::result(hook, printed)
}

pub fn in_people(screening: &Screening) -> Text {
    let cohort = screening.cohort();
    let found = Results::after(&screening.last_round()).found;
    let found = Text::result(found, people::in_words(&cohort, Cell::TruePositive));
    let cases = people::for_plural(&cohort, Cell::TruePositive);
    let found = text!("screening-found", number = found, count = cases);
    let (size, rounds) = (STARTERS, screening.rounds);
    if cohort.people(Group::HEALTHY) == 0 {
        return text!("screening-all-diseased", size = size, rounds = rounds, found = found);
    }
    text!(
        "screening-in-people",
        size = size,
        rounds = rounds,
        found = found,
        alarmed = people::in_words(&cohort, Cell::FalsePositive),
        count = people::for_plural(&cohort, Cell::FalsePositive),
        healthy = cohort.people(Group::HEALTHY),
    )
}

/// What the study reported, beside the model at the same round.
pub fn comparison(example: &Example) -> Text {
    let model = example.programme.round(example.reported.rounds).any_false_alarm_if_never_diseased;
    text!(
        "screening-comparison",
        id = example.id,
        reported = print::headline_percent(example.reported.chance),
        rounds = example.reported.rounds,
        model = print::headline_percent(model),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_in_people() {
        let said = |keys| in_people(&Screening::from_keys(keys)).to_string();
        // By hand: 90% of 20, and 5% of 980.
        assert_eq!(
            said("sens=90&spec=95&prev=2&rounds=1"),
            "Screen 1,000 people once: 18 cases are found, and 49 of the 980 without the disease get a false alarm."
        );
        assert_eq!(
            said("sens=100&spec=90&prev=100&rounds=3"),
            "Screen 1,000 people 3 times: 1,000 cases are found. Hardly anyone, if anyone, stays free of the disease."
        );
    }

    #[test]
    fn each_study_stands_beside_the_model() {
        // From rounds_against_published in tests/fixtures/clinical.json.
        let said = super::super::examples::EXAMPLES.each_ref().map(|example| comparison(example).to_string());
        for (said, [reported, model]) in said.iter().zip([["61%", "66%"], ["42%", "44%"], ["21%", "22%"]]) {
            assert!(
                said.contains(&format!("reported {reported}")) && said.contains(&format!("gives {model}")),
                "{said}"
            );
        }
    }
}
