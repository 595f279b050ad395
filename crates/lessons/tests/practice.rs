use metrics::{Cells, Counts};
use posttest_lessons::export::gift;
use posttest_lessons::mastery::{Record, Standing};
use posttest_lessons::practice::{Aid, Kind, Mix, Problem, ProblemSet};
use posttest_lessons::{Expected, Guess, Mistake};
use std::collections::HashSet;

/// Works from the printed question alone, as a learner must.
#[test]
fn each_answer_follows_from_the_numbers_in_its_question() {
    let mut seen = HashSet::new();
    for Problem { quiz, aid, .. } in
        (0..40).flat_map(|seed| ProblemSet { seed, mix: Mix::Basic }.problems(12))
    {
        let scene = quiz.scene.to_string();
        let given: Vec<f64> =
            scene.split([' ', '%', ')']).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect();
        let expected = match (&given[..], aid.clone(), quiz.ask.as_str()) {
            (&[prevalence, sensitivity, specificity], _, ask) if ask.contains("positive") => {
                1.0 / (1.0 + (100.0 - prevalence) * (100.0 - specificity) / (prevalence * sensitivity))
            }
            (&[prevalence, sensitivity, specificity], ..) => {
                1.0 / (1.0 + prevalence * (100.0 - sensitivity) / ((100.0 - prevalence) * specificity))
            }
            (&[before, ratio], ..) => before * ratio / (before * ratio + 100.0 - before),
            (&[.., low, _, need], ..) if low > need => 0.0,
            (&[.., _, high, need], ..) if high < need => 1.0,
            (&[.., _, _, _], ..) => 2.0,
            (_, Aid::Table(Counts(Cells([tp, fp, fn_, tn]))), ask) => {
                let pairs =
                    [("sensitivity", tp, fn_), ("specificity", tn, fp), ("PPV", tp, fp), ("NPV", tn, fn_)];
                let (_, part, rest) = pairs.into_iter().find(|(name, ..)| ask.contains(name)).unwrap();
                part as f64 / (part + rest) as f64
            }
            _ => panic!("{scene}"),
        };
        let ours = match quiz.expected {
            Expected::Number { answer, .. } => answer.value,
            Expected::Choice { right, .. } => right as f64,
            Expected::Tree(_) => f64::NAN,
        };
        assert!((ours - expected).abs() < 1e-9, "{scene}");
        seen.insert(format!("{scene}{aid:?}"));
    }
    assert!(seen.len() > 400);
}

#[test]
fn a_gift_file_has_a_titled_question_for_each_problem() {
    let file = gift::file(ProblemSet { seed: 1200, mix: Mix::Basic }, 4);
    let entries: Vec<_> = file.split_terminator("\n\n").collect();
    assert_eq!(entries.len(), 5);
    assert_eq!(entries[0], "$CATEGORY: $course$/top/Posttest/Set 1200 (Mixed)");
    assert!(entries[1].starts_with("::Posttest Set 1200 (Mixed), problem 01::[html]<p>In "), "{file}");
    assert!(entries[2].contains("gives this table.</p><table "), "{file}");
    assert!(entries[3].contains("0 or 100.</p>{#="), "{file}");
    assert!(entries[4].contains("cases\\: a sensitivity"), "{file}");
}

fn every_kind_of_set(seed: u64) -> impl Iterator<Item = ProblemSet> {
    Mix::every().map(move |mix| ProblemSet { seed, mix })
}

#[test]
fn a_worksheet_has_no_repeats_and_keeps_slips_apart_from_answers() {
    for set in (0..6).flat_map(every_kind_of_set) {
        let problems = set.problems(50);
        let wordings = problems.iter().map(|it| {
            let is_given = matches!(it.aid, Aid::Table(_) | Aid::Rows(_));
            let table = is_given.then(|| format!("{:?}", it.aid));
            (it.quiz.scene.to_string(), &it.quiz.ask, table)
        });
        assert_eq!(wordings.collect::<HashSet<_>>().len(), 50, "{set:?}");
        assert!(problems.iter().all(|problem| problem.quiz.expected.keeps_slips_apart()), "{set:?}");
        assert_eq!(set.problem(37).as_ref(), problems.get(36));
    }
}

#[test]
fn the_working_ends_on_the_answer_as_it_is_printed() {
    for Problem { quiz, solution, .. } in
        (0..10).flat_map(|seed| ProblemSet { seed, mix: Mix::Basic }.problems(24))
    {
        let Expected::Number { answer, .. } = quiz.expected else { continue };
        assert!(solution.last().unwrap().ends_with(&format!("= {answer}.")), "{solution:?}");
    }
}

#[test]
fn sets_of_different_kinds_are_told_apart() {
    let names = every_kind_of_set(1).flat_map(|set| [set.name(), gift::file_name(set)]);
    assert_eq!(names.collect::<HashSet<_>>().len(), 18);
}

#[test]
fn three_different_problems_in_a_row_master_a_kind_and_a_miss_brings_it_back() {
    let (set, mut record) = (ProblemSet::FIRST, Record::default());
    let mut after = |number: u64, is_right: bool| {
        record.note(set, number, is_right);
        record = Record::parse(&format!("{record} nonsense table:x"));
        (record.standing(Kind::Table), record.due(set))
    };
    assert_eq!(after(1, true), (Standing::NotTried, None));
    assert_eq!(after(2, false), (Standing::Missed, Some(Kind::Table)));
    assert_eq!(after(2, true), (Standing::Missed, Some(Kind::Table)), "its answer was just seen");
    assert_eq!(after(6, true), (Standing::Learning(1), None));
    assert_eq!(after(10, true), (Standing::Learning(2), None));
    assert_eq!(after(6, true), (Standing::Learning(2), None), "it has counted already");
    assert_eq!(after(14, true), (Standing::Mastered, None));
    assert_eq!(after(18, false), (Standing::Missed, Some(Kind::Table)));
}

#[test]
fn a_miss_brings_back_only_a_kind_that_the_set_has() {
    let mut record = Record::default();
    let rounds = ProblemSet { seed: 1, mix: Mix::Only(Kind::Rounds) };
    record.note(rounds, 1, false);
    let record = Record::parse(&record.to_string());
    let due = [Mix::Basic, Mix::All, rounds.mix].map(|mix| record.due(ProblemSet { seed: 1, mix }));
    assert_eq!(due, [None, Some(Kind::Rounds), None]);
}

/// Each number is a hash of the digits in a released set's scenes, questions and answers.
#[test]
fn a_set_number_that_was_handed_out_keeps_its_problems() {
    for (kind, released) in [
        ("mixed", 948_822_429),
        ("predictive", 306_640_293),
        ("table", 2_157_213_778),
        ("ratios", 3_208_859_957),
        ("interval", 1_899_459_901),
    ] {
        let problems = ProblemSet { seed: 27, mix: Mix::from_slug(kind).unwrap() }.problems(50);
        let words = |Problem { quiz, .. }| format!("{} {} {}", quiz.scene, quiz.ask, quiz.expected.as_key());
        let digits = problems.into_iter().map(words).flat_map(String::into_bytes).filter(u8::is_ascii_digit);
        let hash = digits.fold(0_u32, |hash, digit| hash.wrapping_mul(31).wrapping_add(digit.into()));
        assert_eq!(hash, released, "{kind}");
    }
}

fn numbers_in(text: &str) -> Vec<f64> {
    text.split([' ', '%']).filter_map(|word| word.replace(',', "").parse().ok()).collect()
}

/// The answer and its commonest slip, from the printed question alone.
fn worked_by_hand(kind: Kind, scene: &str, rows: &[Vec<f64>]) -> (f64, Mistake, f64) {
    match (kind, &numbers_in(scene)[..]) {
        (Kind::Levels, &[before]) => {
            let after = |ill: f64, well: f64| {
                let [ill, well] = [before * ill / rows[3][0], (100.0 - before) * well / rows[3][1]];
                ill / (ill + well)
            };
            let own = &rows[if scene.contains("is high") { 2 } else { 1 }];
            let lumped = after(rows[1][0] + rows[2][0], rows[1][1] + rows[2][1]);
            (after(own[0], own[1]), Mistake::AsPositive, lumped)
        }
        (Kind::Rounds, given @ &[.., later, rounds]) => {
            let rates = (0..rounds as usize).map(|round| if round == 0 { given[0] } else { later } / 100.0);
            let alarmed = rates.clone().fold(0.0, |alarmed, rate| alarmed + (1.0 - alarmed) * rate);
            (alarmed, Mistake::RoundsAdded, rates.sum())
        }
        (Kind::Readers, &[claimed, _, false_alarms, healthy]) => {
            let allowed = rows.iter().filter(|row| (100.0 - row[1]) * healthy <= 100.0 * false_alarms);
            let best = allowed.map(|row| row[0]).fold(0.0, f64::max);
            (best / 100.0, Mistake::MoreFalseAlarms, claimed / 100.0)
        }
        _ => unreachable!("{scene}"),
    }
}

#[test]
fn levels_rounds_and_readers_follow_from_their_questions_and_name_their_usual_slip() {
    for kind in [Kind::Levels, Kind::Rounds, Kind::Readers] {
        let problems = (0..4).flat_map(|seed| ProblemSet { seed, mix: Mix::Only(kind) }.problems(50));
        for Problem { quiz, aid, solution } in problems {
            let grid = if let Aid::Rows(grid) = aid { grid.0 } else { Vec::new() };
            let rows: Vec<Vec<f64>> = (grid.iter().skip(1))
                .map(|row| row[1..].iter().flat_map(|cell| numbers_in(&cell.text.to_string())).collect())
                .collect();
            let scene = quiz.scene.to_string();
            let (value, mistake, slip) = worked_by_hand(kind, &scene, &rows);
            let Expected::Number { answer, .. } = &quiz.expected else { panic!("{scene}") };
            assert!((answer.value - value).abs() < 1e-9, "{scene}");
            assert_eq!(quiz.expected.mark(Guess::Number(slip)).unwrap().mistake, Some(mistake), "{scene}");
            assert!(solution.iter().any(|line| line.ends_with(&format!(" {answer}."))), "{solution:?}");
        }
    }
}
