use super::*;
use crate::state::Inputs;
use crate::state::link::{Link, Reader};

/// In parts of 100,000, so that the expected words come from whole-number arithmetic.
const AWKWARD: [u64; 5] = [0, 1, 50_000, 90_000, 100_000];
const ALL: u64 = 100_000;

fn story(keys: &str, step: usize) -> Story {
    Story::read(&mut Reader::new(&Link::parse(&format!("#/story?{keys}&step={step}"))))
}

fn said(keys: &str, step: usize) -> String {
    let Script { title, paragraphs } = of(&story(keys, step));
    format!("{title} | {}", Text::sentences(paragraphs))
}

/// Each link, with its true and false positives and its false and true negatives in proportion.
fn every_mix() -> Vec<(String, [u64; 4])> {
    let mixes = (0..125).map(|mix| [1, 5, 25].map(|place| AWKWARD[mix / place % 5]));
    let examples = Example::all().iter().map(|example| {
        let rates = [example.rates.sensitivity, example.rates.specificity, example.rates.prevalence];
        (format!("example={}", example.id), rates.map(|rate| (rate.get() * ALL as f64).round() as u64))
    });
    let keys = |parts: [u64; 3]| {
        let [sens, spec, prev] = parts.map(|part| part as f64 / 1000.0);
        (format!("sens={sens}&spec={spec}&prev={prev}"), parts)
    };
    let cells = |(keys, [sens, spec, prev]): (String, [u64; 3])| {
        (keys, [prev * sens, (ALL - prev) * (ALL - spec), prev * (ALL - sens), (ALL - prev) * spec])
    };
    mixes.map(keys).chain(examples).map(cells).collect()
}

#[test]
fn the_usual_story() {
    assert_eq!(
        [2, 3, 4, 6].map(|step| said("", step)),
        [
            "Start with 10,000 people | 2% have the disease. That is 200 people, hidden among 9,800 who do not. \
             Nobody knows yet who is who.",
            "Test everyone | Of 200 with the disease, the test finds 90%: 180 people. It is wrong for only 5% \
             of the others. But 5% of 9,800 is 490 people.",
            "Most positives are false alarms | Your patient is one of 670 positives, and 180 of them have the \
             disease. That share is the positive predictive value, or PPV. The positive result raises their \
             chance from 2% to 27%.",
            "Most negatives are right | Of 9,330 people who test negative, 9,310 are clear and 20 are missed. The \
             share who are clear, 99.8%, is the negative predictive value, or NPV. A negative result lowers the \
             chance of disease from 2% to 0.21%.",
        ]
    );
}

#[test]
fn each_title_is_true() {
    for (keys, [found, alarms, missed, cleared]) in every_mix() {
        for (step, right, wrong, titles) in [
            (
                4,
                found,
                alarms,
                ["Every positive is a false", "Most positives are false", "Most positives are real"],
            ),
            (
                6,
                cleared,
                missed,
                ["Every negative is a missed", "Most negatives are missed", "Most negatives are right"],
            ),
        ] {
            let expected = match (right, wrong) {
                (0, 0) => "Nobody tests",
                (0, _) => titles[0],
                (_, 0) if step == 4 => "Every positive is a real case",
                (_, 0) => "Every negative is right",
                _ if right == wrong => "Half",
                _ if right.abs_diff(wrong) * 100 < right + wrong => "About half",
                _ if right < wrong => titles[1],
                _ => titles[2],
            };
            assert!(said(&keys, step).starts_with(expected), "{keys}: {}", said(&keys, step));
        }
    }
}

#[test]
fn a_result_is_said_to_move_the_chance_the_way_it_does() {
    for (keys, cells) in every_mix() {
        let [found, alarms, missed, cleared] = cells.map(u128::from);
        let way = (found * cleared).cmp(&(alarms * missed));
        for (step, way) in [(4, way), (6, way.reverse())] {
            let words = said(&keys, step);
            let claims = [" lowers ", " leaves ", " raises "].map(|verb| words.contains(verb));
            let allowed = [way.is_lt(), way.is_eq(), way.is_gt()];
            assert!(
                claims.into_iter().zip(allowed).all(|(claim, is_true)| is_true || !claim),
                "{keys}: {words}"
            );
        }
    }
}

#[test]
fn no_step_is_garbled_or_calls_a_possible_group_empty() {
    for (keys, [found, alarms, ..]) in every_mix() {
        for step in 1..=6 {
            let story = story(&keys, step);
            let words = format!(" {} {} {}", said(&keys, step), terms(&story), footnote(&story));
            for fault in
                ["NaN", "inf%", "{", "story-", " 1 people", " 0 people", " 1 have", "the about", "  "]
            {
                assert!(!words.trim().contains(fault), "{keys}: {fault} in {words}");
            }
        }
        assert_eq!(
            said(&keys, 3).contains("finds nobody") || said(&keys, 3).contains("no cases"),
            found == 0
        );
        assert_eq!(said(&keys, 3).contains("no false alarms"), alarms == 0, "{keys}");
        assert_eq!(said(&keys, 1).starts_with("Your patient"), found + alarms > 0, "{keys}");
    }
}

#[test]
fn nothing_gives_the_answer_before_the_fourth_step() {
    for step in 1..=3 {
        let story = story("", step);
        let picture = charts::Figure::description(&story.picture(Some(80), None));
        let words = format!("{} {} {} {picture}", said("", step), terms(&story), onward(&story));
        assert!(["PPV", "predictive", "27", "670"].iter().all(|it| !words.contains(it)), "{words}");
        assert!(story.holds_results_back());
    }
    assert!(!story("", 4).holds_results_back());
    assert_eq!(words::Hook::find(&story("", 4).results(), "fp", None), Some(490.0));
}

#[test]
fn a_cohort_with_no_case_grows_and_says_so() {
    let rare = story("prev=0.001", 2);
    assert_eq!(rare.cohort().people(Group::DISEASED), 10);
    assert_eq!(footnote(&rare), "10,000 people would be too few to show this.");
    assert_eq!(scale(&rare), "One mark is up to 100 people.");
    assert_eq!(story("n=100", 2).cohort().size(), 100);
}

#[test]
fn dragging_the_prevalence_leaves_the_earlier_steps_alone() {
    assert!((1..=4).all(|step| said("prev2=50", step) == said("", step)));
    assert!(said("prev2=50", 5).ends_with("finds 4,500 cases and raises 250 false alarms. The PPV is 95%."));
    assert_eq!(story("prev2=50", 6).to_explore().link().to_string(), "#/explore?sens=90&spec=95&prev=2");
}
