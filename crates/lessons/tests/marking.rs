use metrics::{Counts, Metric, Probability, Rates};
use posttest_lessons::practice::{Kind, Mix, ProblemSet};
use posttest_lessons::{Branch, Expected, Guess, Lesson, Mistake, Screens, Verdict, ask_first};
use words::{Hook, Names};

const SCREENING: Counts = Counts::new(180, 490, 20, 9310);

fn asking(metric: Metric, percentages: [f64; 3]) -> Expected {
    let [sensitivity, specificity, prevalence] = percentages.map(Probability::percent);
    ask_first::quiz(metric, Rates { sensitivity, specificity, prevalence }, 10_000, &Names::default())
        .0
        .expected
}

fn screening(metric: Metric) -> Expected {
    asking(metric, [90.0, 95.0, 2.0])
}

/// The hint for what was typed, or the refusal.
fn told(expected: &Expected, text: &str) -> String {
    expected.read_number(text).map_or_else(|advice| advice, |guess| expected.hint(guess).text.to_string())
}

fn assert_told(expected: &Expected, cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let hint = told(expected, text);
        assert!(hint.contains(words), "{text}: {hint}");
    }
}

fn assert_right(expected: &Expected, texts: &[&str]) {
    for text in texts {
        assert!(told(expected, text).starts_with("Right."), "{text}: {}", told(expected, text));
    }
}

/// Every screen is the screening test, one patient, or a study's sample size.
struct Fixed;

impl Screens for Fixed {
    fn input_keys(&self, _: &str) -> posttest_lessons::Keys {
        Vec::new()
    }

    fn wording(&self, _: &str) -> posttest_lessons::Wording {
        Default::default()
    }

    fn with_keys(&self, link: &str, _: &posttest_lessons::Keys) -> String {
        link.into()
    }

    fn results(&self, _: &str) -> Option<Vec<Hook>> {
        let own = [
            ("posttest", 4.5 / 5.5),
            ("sensitivity_low", 0.85),
            ("sensitivity_high", 0.934),
            ("ppv_at", 0.083),
        ];
        let sizes = [("n_buderer", 6915.0), ("n_recommended", 9796.0)];
        let mut results = Hook::all_metrics(SCREENING.into());
        results.extend(Hook::cells(SCREENING.0));
        results.extend(own.map(|(slug, value)| Hook::new(slug, Some(value))));
        results.extend(sizes.map(|(slug, size)| Hook::new(slug, Some(size)).of_class("sensitivity")));
        Some(results)
    }

    fn key(&self, _: &str, key: &str) -> Option<String> {
        Some(if key == "pre" { "20" } else { "2" }.into())
    }
}

#[cfg(test)]
fn lesson(scene: &str, answer: &str) -> Expected {
    let step =
        format!("link = '#/explore'\nscene = '{scene}'\nask = 'What?'\nanswer = '{answer}'\nexplain = 'So.'");
    let lesson =
        Lesson::read("test", &format!("title = 'Test'\nremember = ['It.']\n[[step]]\n{step}")).unwrap();
    lesson.steps[0].quiz(&Fixed).unwrap().unwrap().expected
}

#[test]
fn an_answer_is_understood_however_it_is_written() {
    let written =
        ["27", "26.9", "26.87", "27%", "0.27", "0,27", "180/670", "180 of 670", "27 in 100", "about 27"];
    assert_right(&screening(Metric::Ppv), &written);
    assert_right(&asking(Metric::Ppv, [80.0, 90.0, 4.0]), &["1 in 4"]);
    assert_right(&screening(Metric::LrPositive), &["18", "18 times", "18x", "90/5"]);
    assert_right(&screening(Metric::F1), &["0.41", "41%", "41", "0.4", "360/870"]);
    assert_told(&screening(Metric::F1), &[("−0.4", "Enter a number from 0 to 1.")]);
    assert_told(&screening(Metric::Mcc), &[("−0.4", "too low")]);
    assert_told(&screening(Metric::LrPositive), &[("many", "Enter a ratio")]);
    assert_told(&screening(Metric::Ppv), &[("120", "from 0 to 100"), ("1 in 4", "Close.")]);
}

#[test]
fn a_bare_number_gets_the_benefit_of_the_doubt() {
    assert_right(&asking(Metric::Sensitivity, [40.0, 95.0, 2.0]), &["0.4"]);
    assert_right(&asking(Metric::Fpr, [90.0, 99.6, 2.0]), &["0.4"]);
    assert_right(&asking(Metric::Fpr, [90.0, 99.0, 2.0]), &["1"]);
    assert_right(&asking(Metric::Sensitivity, [100.0, 95.0, 2.0]), &["1"]);
    assert_told(&asking(Metric::Sensitivity, [40.0, 95.0, 2.0]), &[("0.4%", "Not quite. You said 0.4%")]);
}

#[test]
fn rounding_to_certainty_is_only_close() {
    let npv = screening(Metric::Npv);
    assert_right(&npv, &["99.8", "99.79"]);
    assert_told(&npv, &[("100", "Close. You said 100%. Rounded that far")]);
    assert_told(&screening(Metric::FalseOmissionRate), &[("0", "You said 0%. Rounded that far")]);
}

#[test]
fn each_usual_slip_has_its_own_reason() {
    let slips = [
        ("90", "people with the disease who test positive. Look only at the people who test positive"),
        ("95", "people without the disease who test negative"),
        ("73", "a positive result who do not have the disease. The question is about the rest"),
        ("1.8", "everyone tested who have the disease and test positive"),
        ("2", "everyone who have the disease, whatever their result"),
        ("180/490", "That is the odds"),
        ("55", "That is too high."),
    ];
    assert_told(&screening(Metric::Ppv), &slips);
    assert_told(
        &screening(Metric::Npv),
        &[("95", "without the disease who test negative"), ("98", "whatever")],
    );
    assert_told(&screening(Metric::LrPositive), &[("5/90", "upside down"), ("0.11", "opposite result")]);
    let slips = [
        ("360%", "the chance times the likelihood ratio"),
        ("4.5", "That is the odds"),
        ("20", "before the test"),
        ("18.2", "do not have the disease"),
        ("2.6", "opposite result"),
    ];
    assert_told(&lesson("{link.pre} {lr_positive} {lr_negative}", "posttest"), &slips);
}

#[test]
fn a_lesson_names_only_the_slips_that_its_numbers_lead_to() {
    let accuracy = lesson("{diseased} {people} {sensitivity} {specificity}", "accuracy");
    assert_told(&accuracy, &[("5.1", "all results that are wrong"), ("0.2%", "too low")]);
    assert_told(&lesson("{tp} {diseased}", "sensitivity"), &[("10", "who test negative"), ("27", "too low")]);
    assert_told(&lesson("{tp} {diseased} {fp}", "sensitivity"), &[("27", "with a positive result")]);
    assert_told(&lesson("{sensitivity}", "sensitivity_low"), &[("90", "not a limit"), ("93.4", "other end")]);
    assert_told(&lesson("{ppv}", "ppv_at"), &[("26.9", "That is the PPV at the paper’s prevalence.")]);
    let alarms = lesson("{people} {diseased} {specificity}", "fp");
    assert_told(&alarms, &[("500", "rate to everyone"), ("9,310", "no disease and test negative")]);
    let size = lesson("{sensitivity} {link.prev}", "n_recommended@sensitivity");
    assert_told(
        &size,
        &[("6,915", "Close. You said 6,915. That is what the textbook"), ("139", "many more")],
    );
}

#[test]
fn the_cells_are_shown_at_once_and_their_numbers_only_with_the_answer() {
    let (expected, guess) = (screening(Metric::Ppv), Guess::Number(0.9));
    let (hint, feedback) = (expected.hint(guess), expected.feedback(guess));
    let [before, after] = [&hint, &feedback].map(|it| it.comparison.unwrap());
    assert_eq!(before.used, Some(Metric::Sensitivity.definition().fraction));
    assert_eq!(before.needed, Metric::Ppv.definition().fraction);
    assert_eq!((before.people, after.people), (None, Some(SCREENING.0)));
    assert!(
        !hint.text.to_string().contains("27") && feedback.text.to_string().ends_with("The answer is 27%.")
    );
}

#[test]
fn a_choice_has_its_own_reason_and_a_second_try_if_two_options_are_left() {
    let choice = |options: &[&str]| Expected::Choice {
        options: options.iter().map(|&option| option.into()).collect(),
        right: 1,
        reasons: vec!["It is rare.".into()],
    };
    let (two, three, wrong) = (choice(&["Yes", "No"]), choice(&["Yes", "No", "Maybe"]), Guess::Choice(0));
    assert!(!two.deserves_second_try(wrong) && three.deserves_second_try(wrong));
    assert_eq!(three.hint(wrong).text.to_string(), "Not quite. You said “Yes”. It is rare.");
    assert_eq!(two.feedback(Guess::Choice(1)).text.to_string(), "Right. The answer is “No”.");
    assert_eq!(two.feedback(Guess::Skipped).text.to_string(), "The answer is “No”.");
}

#[test]
fn a_tree_is_told_where_it_first_went_wrong() {
    let expected = Expected::Tree(SCREENING.0);
    for (guesses, words) in [
        ([9800, 200, 180, 20, 490, 9310], "groups at the top are swapped"),
        ([2000, 8000, 1800, 200, 400, 7600], "Start at the top"),
        ([200, 10_000, 180, 20, 500, 9500], "must add up to everyone"),
        ([200, 9800, 190, 10, 490, 9310], "You used the specificity on people with"),
        ([200, 9800, 180, 20, 9310, 490], "“Do not have it” are swapped"),
        ([200, 9800, 180, 20, 500, 9300], "applied the specificity to everyone"),
        ([200, 9800, 180, 20, 490, 9300], "must add up to that group"),
    ] {
        let hint = expected.hint(Guess::Tree(guesses)).text.to_string();
        assert!(hint.contains(words) && !hint.contains(char::is_numeric), "{hint}");
    }
    let read = |last: &str| Guess::read_tree(&["200", "9,800", "180", "20", "490", last].map(String::from));
    let [right, wrong] = ["9310", "9300"].map(|last| read(last).unwrap());
    assert!(expected.is_right(right));
    assert_eq!(expected.mark(wrong).unwrap().wrong_branches, [(Branch::ALL[5], 9300)]);
    assert!(expected.feedback(wrong).text.to_string().ends_with("test negative” is 9,310, not 9,300."));
    assert_eq!(read("-1").unwrap_err(), "No disease, test negative: A count cannot be negative.");
}

/// Any test that a lecturer might ask about, and practice problems.
fn many_questions() -> Vec<Expected> {
    let mut dice = fastrand::Rng::with_seed(13);
    let mut question = || {
        let metric = Metric::OF_A_TEST[dice.usize(..Metric::OF_A_TEST.len())];
        asking(metric, [500..=1000, 500..=1000, 1..=600].map(|tenths| f64::from(dice.u32(tenths)) / 10.0))
    };
    let problems = (0..6)
        .flat_map(|seed| [Mix::Basic, Mix::All].map(|mix| ProblemSet { seed, mix }))
        .flat_map(|set| set.problems(50));
    (0..500).map(|_| question()).chain(problems.map(|problem| problem.quiz.expected)).collect()
}

#[test]
fn every_correct_rounding_is_right() {
    for expected in many_questions() {
        let Expected::Number { answer, .. } = &expected else { continue };
        let is_percent = answer.unit() == Some(metrics::Unit::Percent);
        let forms: &[(f64, usize)] =
            if is_percent { &[(100.0, 0), (100.0, 1), (1.0, 2), (1.0, 3)] } else { &[(1.0, 1), (1.0, 2)] };
        for &(scale, places) in forms {
            let text = format!("{:.places$}", scale * answer.value + 1e-9);
            if ![0.0, scale].contains(&text.parse().unwrap()) {
                assert_right(&expected, &[&text]);
            }
        }
        assert_right(&expected, &[answer.to_string().trim_start_matches(['<', '>'])]);
    }
}

#[test]
fn no_slip_is_accepted_unless_it_is_the_answer_rounded() {
    for expected in many_questions() {
        let Expected::Number { answer, slips, .. } = &expected else { continue };
        let is_rounding = |value: f64| {
            (0..9)
                .map(|places| 10_f64.powi(places))
                .any(|scale| ((answer.value * scale + 1e-9).round() / scale - value).abs() < 1e-9)
        };
        for slip in slips.iter().filter(|slip| !is_rounding(slip.value)) {
            let mark = expected.mark(Guess::Number(slip.value)).unwrap();
            assert!(mark.verdict != Verdict::Right && mark.mistake.is_some(), "{slip:?} for {answer:?}");
        }
    }
}

#[test]
fn a_nearer_guess_never_gets_a_worse_mark() {
    let questions: Vec<_> = many_questions().into_iter().filter(Expected::keeps_slips_apart).collect();
    assert!(questions.len() > 650);
    for expected in questions {
        let Expected::Number { answer, .. } = &expected else { continue };
        let mut guesses: Vec<f64> = (1..500).map(|step| f64::from(step) / 500.0).collect();
        // One digit of a ratio is right by itself.
        let is_one_digit = |guess: f64| {
            [0, 1, 2].iter().any(|&places| format!("{:.places$}", answer.value).parse() == Ok(guess))
        };
        guesses.retain(|&guess| answer.unit() != Some(metrics::Unit::Ratio) || !is_one_digit(guess));
        guesses.sort_by(|a, b| (a - answer.value).abs().total_cmp(&(b - answer.value).abs()));
        let verdicts = guesses.into_iter().map(|guess| expected.mark(Guess::Number(guess)).unwrap().verdict);
        assert!(verdicts.is_sorted(), "{expected:?}");
    }
}

#[test]
fn practice_tells_a_chance_times_a_ratio_from_the_answer() {
    for problem in (ProblemSet { seed: 3, mix: Mix::Only(Kind::Ratios) }).problems(50) {
        let Expected::Number { slips, .. } = &problem.quiz.expected else { continue };
        let slip = slips.iter().find(|slip| slip.mistake == Mistake::ChanceTimesRatio).unwrap();
        let hint = told(&problem.quiz.expected, &format!("{:.1}%", 100.0 * slip.value));
        assert!(!hint.starts_with("Right") && !hint.starts_with("Enter"), "{hint}");
    }
}
