use metrics::{Counts, Metric};
use posttest_lessons::{Branch, Expected, Guess, Quantity, Slip, Verdict};
use words::Hook;

const SCREENING: Counts = Counts::new(180, 490, 20, 9310);

fn asking_for(answer: Quantity) -> Expected {
    Expected::Number { answer, others: Hook::all_metrics(SCREENING.into()) }
}

#[test]
fn a_mark_knows_the_classic_slip() {
    let answer = Quantity::new("ppv", 180.0 / 670.0);
    let expected = asking_for(answer.clone());
    for (text, verdict, mistaken, opening) in [
        ("27", Verdict::Right, None, "Right. You said 27%. The answer is 26.9%."),
        ("0,27", Verdict::Right, None, "Right."),
        ("1 in 4", Verdict::Close, None, "Close."),
        (
            "90%",
            Verdict::Wrong,
            Some(Metric::Sensitivity),
            "Not quite. You said 90%. That is the sensitivity",
        ),
        ("73", Verdict::Wrong, Some(Metric::Fdr), "Not quite. You said 73%. That is the FDR"),
    ] {
        let guess = Guess::Number(answer.read_guess(text).unwrap());
        let mark = expected.mark(guess).unwrap();
        assert_eq!((mark.verdict, mark.slip), (verdict, mistaken.map(Slip::OtherMetric)), "{text}");
        let feedback = expected.feedback(guess).to_string();
        assert!(feedback.starts_with(opening), "{feedback}");
    }
}

#[test]
fn the_right_metric_can_be_a_slip_too() {
    let metric = Metric::Sensitivity;
    for (slug, slip, words) in [
        (
            "sensitivity_at",
            Slip::AtPapersPrevalence(metric),
            "That is the sensitivity at the paper’s prevalence.",
        ),
        (
            "sensitivity_low",
            Slip::NotALimit(metric),
            "That is the sensitivity itself, not a limit of its interval.",
        ),
        ("sensitivity", Slip::OfEveryone(metric), "That is the sensitivity of everyone together."),
    ] {
        let (expected, guess) = (asking_for(Quantity::new(slug, 0.5)), Guess::Number(0.9));
        assert_eq!(expected.mark(guess).unwrap().slip, Some(slip));
        let feedback = format!("Not quite. You said 90%. {words} The answer is 50%.");
        assert_eq!(expected.feedback(guess).to_string(), feedback);
    }
}

#[test]
fn a_choice_is_quoted_back_only_when_it_is_wrong() {
    let expected = Expected::Choice { options: vec!["Yes".into(), "No".into()], right: 1 };
    let feedback = |guess| expected.feedback(guess).to_string();
    assert_eq!(feedback(Guess::Choice(1)), "Right. The answer is “No”.");
    assert_eq!(feedback(Guess::Choice(0)), "Not quite. You said “Yes”. The answer is “No”.");
    assert_eq!(feedback(Guess::Skipped), "The answer is “No”.");
    assert_eq!(expected.mark(Guess::Skipped), None);
}

#[test]
fn a_tree_is_marked_branch_by_branch() {
    let expected = Expected::Tree(SCREENING.0);
    let read = |last: &str| Guess::read_tree(&["200", "9,800", "180", "20", "490", last].map(String::from));
    let [right, wrong] = ["9310", "9300"].map(|last| read(last).unwrap());
    assert_eq!(expected.mark(right).unwrap().verdict, Verdict::Right);
    assert_eq!(expected.mark(wrong).unwrap().wrong_branches, [(Branch::ALL[5], 9300)]);

    let feedback = |guess| expected.feedback(guess).to_string();
    assert_eq!(feedback(right), "All right.");
    assert_eq!(feedback(wrong), "Not quite. “No disease, test negative” is 9,310, not 9,300.");
    assert_eq!(feedback(Guess::Skipped), "The answer is in the tree below.");
    assert_eq!(read("-1").unwrap_err(), "No disease, test negative: A count cannot be negative.");
}
