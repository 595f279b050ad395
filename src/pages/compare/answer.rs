use super::Findings;
use super::finding::{Finding, Verdict};
use super::inputs::Comparison;
use crate::components::paste::ResultsWait;
use crate::components::{Panel, PanelRole, Statement};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use words::{Text, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("compare-answer") };

/// Which test is better, and at what.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let (state, Findings(findings)) = (State::<Comparison>::get(), expect_context());
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Statement text=move || in_words(&state.read(), findings.get()) />
            <ResultsWait />
        </Panel>
    }
}

/// The verdict, after a warning if some of its counts are still made up.
pub fn in_words(inputs: &Comparison, findings: [Finding; 2]) -> Text {
    let warning = if inputs.left_over() > 0 { inputs.origin() } else { String::new() };
    Text::sentences([Text::new(warning), verdict(inputs, findings)])
}

/// One sentence on sensitivity and specificity together.
fn verdict(inputs: &Comparison, [sensitivity, specificity]: [Finding; 2]) -> Text {
    use Verdict::{Borderline, Clear, Missing};
    let names = inputs.names();
    let [first, second] = &names;
    let one_clear = |clear: Finding, other: Finding| {
        let [gap, ..] = clear.sizes();
        text!(
            "compare-one-clear",
            is_sensitivity = clear.is_sensitivity,
            leader = clear.leader(&names),
            gap = gap,
            other = other.verdict().slug(),
            first = first,
            allowed = other.allowed(),
        )
    };
    let only = |finding: Finding| {
        text!(
            "compare-one-group",
            is_sensitivity = finding.is_sensitivity,
            is_borderline = finding.verdict() == Borderline,
            first = first,
            allowed = finding.allowed(),
        )
    };
    match (sensitivity.verdict(), specificity.verdict()) {
        (Missing, Missing) => Text::default(),
        (Clear, Clear) => {
            let [finder, clearer] = [sensitivity, specificity].map(|finding| finding.leader(&names));
            let [[found, ..], [cleared, ..]] = [sensitivity.sizes(), specificity.sizes()];
            if finder == clearer {
                return text!("compare-better", leader = finder, found = found, cleared = cleared);
            }
            text!(
                "compare-trade-off",
                is_example = inputs.is_example(),
                finder = finder,
                found = found,
                clearer = clearer,
                cleared = cleared,
            )
        }
        (Clear, _) => one_clear(sensitivity, specificity),
        (_, Clear) => one_clear(specificity, sensitivity),
        (_, Missing) => only(sensitivity),
        (Missing, _) => only(specificity),
        verdicts => {
            let case = match verdicts {
                (Borderline, Borderline) => "both",
                (Borderline, _) => "sensitivity",
                (_, Borderline) => "specificity",
                _ if sensitivity.pairs.discordant() + specificity.pairs.discordant() == 0 => "agreed",
                _ => "unclear",
            };
            text!(
                "compare-neither-clear",
                case = case,
                first = first,
                second = second,
                found = sensitivity.allowed(),
                cleared = specificity.allowed(),
            )
        }
    }
}

#[cfg(test)]
fn answer_to(keys: &str) -> String {
    let inputs = Comparison::from_keys(keys);
    in_words(&inputs, inputs.findings()).to_string()
}

#[test]
fn the_example_is_a_trade_off_and_says_that_it_is_made_up_at_every_level() {
    for level in ["90", "95", "99"] {
        let answer = answer_to(&format!("level={level}"));
        assert!(answer.starts_with("In this made-up example it is a trade-off"), "{answer}");
    }
}

#[test]
fn a_verdict_on_some_made_up_counts_says_so_first() {
    let answer = answer_to("d=,40,,&names=CRP,PCT");
    assert!(answer.starts_with("7 counts are still the example’s."), "{answer}");
}

#[test]
fn every_mix_of_verdicts_covers_both_rates_and_never_claims_equivalence() {
    // With 5 against 0 the exact p-value is 2 / 2⁵ = 0.0625, though the interval leaves zero out.
    let groups = ["0,0,0,0", "40,0,0,10", "30,6,4,10", "20,5,0,0", "50,30,2,18", "50,2,30,18"];
    for (d, h) in groups.into_iter().flat_map(|d| groups.map(|h| (d, h))).skip(1) {
        let answer = answer_to(&format!("d={d}&h={h}"));
        let has = |words: &str| answer.contains(words);
        assert!(has("sensitivity") && has("specificity") && !has("equivalent") && !has("same"), "{answer}");
        assert_eq!(has("borderline"), [d, h].contains(&groups[3]), "{answer}");
        assert_eq!(has("trade-off"), d == h && d.starts_with("50"), "{answer}");
        assert_eq!(has("nobody"), [d, h].contains(&groups[0]), "{answer}");
    }
}
