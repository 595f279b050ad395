//! What only a reader of the paper can say, and what follows from each answer.

use words::t;

#[derive(Clone, Copy)]
pub struct Question {
    pub key: &'static str,
    /// The answers, as a link has them.
    pub options: &'static [&'static str],
    pub text: fn() -> String,
    /// An answer in the list.
    pub label: fn(&str) -> String,
    /// What the appraisal says of an answer.
    pub verdict: fn(&str) -> String,
}

pub const QUESTIONS: [Question; 6] = [
    Question {
        key: "headline",
        options: &["yes", "no"],
        text: || t!("paper-headline-question"),
        label: yes_or_no,
        verdict: |answer| t!("paper-headline-verdict", answer = answer),
    },
    Question {
        key: "intervals",
        options: &["yes", "no"],
        text: || t!("paper-intervals-question"),
        label: yes_or_no,
        verdict: |answer| t!("paper-intervals-verdict", answer = answer),
    },
    Question {
        key: "threshold",
        options: &["before", "same", "unstated", "none"],
        text: || t!("paper-threshold-question"),
        label: |answer| t!("paper-threshold-answer", answer = answer),
        verdict: |answer| t!("paper-threshold-verdict", answer = answer),
    },
    Question {
        key: "subgroups",
        options: &["similar", "differ", "no"],
        text: || t!("paper-subgroups-question"),
        label: |answer| t!("paper-subgroups-answer", answer = answer),
        verdict: |answer| t!("paper-subgroups-verdict", answer = answer),
    },
    Question {
        key: "reference",
        options: &["sound", "different", "partial", "test", "unstated"],
        text: || t!("paper-reference-question"),
        label: |answer| t!("paper-reference-answer", answer = answer),
        verdict: |answer| t!("paper-reference-verdict", answer = answer),
    },
    Question {
        key: "patients",
        options: &["series", "cases", "unstated"],
        text: || t!("paper-patients-question"),
        label: |answer| t!("paper-patients-answer", answer = answer),
        verdict: |answer| t!("paper-patients-verdict", answer = answer),
    },
];

fn yes_or_no(answer: &str) -> String {
    t!("paper-yes-or-no", answer = answer)
}
