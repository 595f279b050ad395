//! Each student's own numbers, on the real pages, through the player, the key and the quiz exports.

use super::lesson_tests::load_pages;
use super::routes::PAGES;
use crate::state::link::Link;
use lessons::export::{Bank, moodle, qti};
use lessons::{
    Answer, Concern, Expected, Guess, Input, Lesson, Range, Screens, Step, StepKind, Task, UnfairStep,
};
use metrics::Unit;
use roxmltree::{Document, Node};
use std::collections::BTreeSet;
use std::io::{Cursor, Read};

fn asking(link: &str, scene: &str, answer: &str) -> Step {
    let mut step = Step::on(link);
    step.scene = scene.into();
    step.set_task(step.task_with(Answer::Result(answer.into())));
    step
}

fn varying(steps: Vec<Step>, ranges: &[(&str, [f64; 2])]) -> Lesson {
    load_pages();
    let mut lesson = Lesson::blank("A <b>/{1:SA:=x}".into(), "");
    lesson.steps = steps;
    for &(name, ends) in ranges {
        let input = Input::of_screen(&lesson.steps[0].link, &PAGES).into_iter().find(|it| it.name == name);
        lesson.set_range(&input.unwrap(), Some(Range(ends)), &PAGES);
    }
    lesson
}

fn expected(step: &Step) -> Expected {
    step.quiz(&PAGES).unwrap().unwrap().expected
}

fn key(link: &str, key: &str) -> f64 {
    Link::parse(link).get(key).unwrap().parse().unwrap()
}

#[test]
fn the_example_has_no_warning_and_keeps_one_case_across_its_pages() {
    load_pages();
    let example = lessons::example().unwrap();
    assert_eq!(example.all_concerns(&PAGES).concat(), []);
    let variants: Vec<_> = example.variants(&PAGES).take(60).collect();
    let prevalences: BTreeSet<_> =
        variants.iter().map(|(_, it)| [0, 3].map(|at| key(&it.steps[at].link, "prev") as u64)).collect();
    assert!(prevalences.len() == 60, "{prevalences:?}");
    for (seed, variant) in variants {
        assert_eq!(example.for_student(seed, &PAGES), variant);
        let prevalence = key(&variant.steps[0].link, "prev");
        assert!((5.0..=30.0).contains(&prevalence) && key(&variant.steps[4].link, "pre") == prevalence);
        // Bayes' theorem, by hand.
        let by_hand = 0.96 * prevalence / (0.96 * prevalence + 0.6 * (100.0 - prevalence));
        assert!(
            matches!(expected(&variant.steps[2]), Expected::Number { answer, .. } if (answer.value - by_hand).abs() < 1e-12)
        );
    }
}

#[test]
fn no_variant_has_an_undefined_answer_or_one_that_a_slip_gives() {
    let scene = "{input.sens} {input.spec} {input.prev}";
    let prevalences = |link: &str, ends: [f64; 2]| -> BTreeSet<u64> {
        let lesson = varying(vec![asking(link, scene, "ppv")], &[("prev", ends)]);
        lesson.variants(&PAGES).map(|(_, it)| key(&it.steps[0].link, "prev") as u64).collect()
    };
    // At 10% the PPV is 50%, which is its own complement. At 50% it is the sensitivity.
    let drawn = prevalences("#/explore?sens=90&spec=90&prev=20", [5.0, 55.0]);
    assert!(drawn.contains(&20) && !drawn.contains(&10) && !drawn.contains(&50), "{drawn:?}");

    // A small chance is all but equal to its odds, which must not rule every negative result out.
    assert!(prevalences("#/explore?sens=60&spec=50&prev=2", [1.0, 5.0]).len() > 2);

    // Nobody tests positive with a specificity of 100% and no disease.
    let lesson =
        varying(vec![asking("#/explore?sens=90&spec=100&prev=2", "", "ppv")], &[("prev", [0.0, 0.0])]);
    assert_eq!(lesson.variant(1, &PAGES), Err(UnfairStep(0)));
    assert_eq!(lesson.variants(&PAGES).map(|(seed, _)| seed).collect::<Vec<_>>(), [lessons::AS_WRITTEN]);
}

#[test]
fn every_page_gives_a_lesson_named_inputs_and_results() {
    load_pages();
    let links =
        PAGES.0.iter().map(|route| Link::to(route.path)).filter(|link| PAGES.for_step(link).is_some());
    let more = ["#/study?id=3&ih=4&prev=5&groups=A,9,2,1,30;B,8,3,4,20", "#/levels?example=ferritin"];
    for link in links.map(|link| link.to_string()).chain(more.map(String::from)) {
        let step = Step::on(&link);
        let numbers = step.live_numbers(&PAGES);
        assert_eq!(numbers.is_empty(), link == "#/data", "{link}");
        let is_slug = |label: &String| label.contains('_') || label.starts_with(char::is_lowercase);
        assert_eq!(numbers.into_iter().map(|number| number.label).find(is_slug), None);
        // A result with no unit is printed as whole people.
        for result in PAGES.results(&link).unwrap() {
            let is_whole = result.value.is_none_or(|value| value.fract() == 0.0);
            assert!(
                is_whole || lessons::Quantity::new(&result.slug, 0.0).unit().is_some(),
                "{link}: {result:?}"
            );
        }
        for input in Input::of_screen(&link, &PAGES) {
            let lesson = varying(vec![step.clone()], &[(&input.name, input.likely_range())]);
            assert_eq!(lesson.variants(&PAGES).take(2).count(), 2, "{link}: {}", input.name);
        }
    }
}

#[test]
fn a_step_is_warned_of_what_would_spoil_it() {
    load_pages();
    let link = "#/explore?sens=90&spec=95&prev=2&show=people";
    let concerns = |step: Step| step.concerns(&PAGES);
    assert_eq!(concerns(asking(link, "It is {ppv}.", "ppv")), [Concern::TextGivesAnswer("26.9%".into())]);
    assert_eq!(concerns(asking(link, "{fp} {fpp}", "ppv")), [Concern::UnknownName("fpp".into())]);
    assert_eq!(concerns(asking(link, "Of 2% of them", "ppv")), [Concern::TypedNumber("2%".into())]);
    assert_eq!(concerns(asking("#/patient", "", "ppv")), [Concern::NoAnswer]);
    for bad in ["#/learn/shared?lesson=x", "#/teach", "https://example.org/", "#/explore?sens=900"] {
        assert_eq!(concerns(Step::on(bad)), [Concern::NoScreen], "{bad}");
    }
    let mut tree = Step::on(link);
    tree.set_task(tree.new_task(StepKind::Tree, &PAGES));
    tree.set_screen(link.into(), Some(link.into()), &PAGES);
    assert_eq!(concerns(tree), [Concern::FigureGivesAnswer]);
    let after_picture =
        varying(vec![Step::on(link), asking(link, "", "ppv"), asking(link, "{people}", "fp")], &[]);
    let expected = [vec![], vec![Concern::NothingToWorkFrom], vec![Concern::EarlierStepGivesAnswer(1)]];
    assert_eq!(after_picture.all_concerns(&PAGES), expected);
    let mut tree = asking(link, "{input.prev}", "");
    tree.task = Task::Answer { ask: "Fill it in.".into(), answer: Answer::Tree, given: None };
    assert_eq!(varying(vec![tree], &[]).all_concerns(&PAGES), [[Concern::NoTotal]]);
    let mut choice = Step::on(link);
    choice.set_task(choice.new_task(StepKind::Choice, &PAGES));
    assert_eq!(concerns(choice), [Concern::NoQuestion, Concern::UnclearOptions]);
}

#[test]
fn a_ready_made_scene_states_the_result_and_only_the_numbers_in_use() {
    load_pages();
    let scene =
        |link: &str| Step::on(link).fill(&Step::on(link).usual_scene(&PAGES), &PAGES).unwrap().to_string();
    let patient = scene("#/patient?pre=30&tests=79:90:neg,lr:4:0.5:pos");
    assert!(
        patient.contains("79% and a specificity of 90%, is negative.")
            && patient.ends_with("0.5, is positive.")
    );
    // 90 of 150, over 30 of 240.
    let levels =
        "#/levels?d=15,45,90&h=120,90,30&lr=0.0625,0.125,0.25&use=counts&names=a,b,Over+1.5&result=3";
    assert!(scene(levels).ends_with("Over 1.5, which has a likelihood ratio of 4.8."), "{}", scene(levels));
    assert!(Step::on(levels).live_numbers(&PAGES).iter().all(|number| number.printed != "0.0625"));
    assert!(scene("#/classes?m=8,2;1,9&names=A,B").contains("“A” called “B”: 2."));
}

#[test]
fn new_numbers_leave_no_old_range_or_working_behind() {
    let mut lesson = varying(vec![Step::on("#/explore?prev=2")], &[("prev", [1.0, 3.0])]);
    lesson.steps[0].set_screen("#/explore?prev=40".into(), None, &PAGES);
    assert_eq!(lesson.ranges(&PAGES)[0].1, Range([20.0, 60.0]));
    let mut typed = varying(vec![Step::on("#/explore?prev=2")], &[("prev", [1.0, 5.0])]);
    typed.steps[0].set_screen("#/explore?prev=40".into(), None, &PAGES);
    assert_eq!(typed.ranges(&PAGES)[0].1, Range([1.0, 5.0]));
    assert_eq!(
        typed.all_concerns(&PAGES),
        [[Concern::OutsideRange {
            label: "Prevalence".into(),
            numbers: ["40%", "1%", "5%"].map(String::from)
        }]]
    );

    let mut steps = lessons::built_in().iter().flat_map(|lesson| &lesson.steps);
    let mut step = steps.find(|step| step.has_other_screens()).unwrap().clone();
    step.set_screen("#/explore?prev=41".into(), None, &PAGES);
    assert!(!step.has_other_screens() && step.concerns(&PAGES).iter().any(Concern::stops_play));
}

#[test]
fn rates_that_are_taken_from_a_study_follow_its_counts() {
    let steps = ["#/study?tp=88&fp=45&fn=12&tn=855", "#/patient?pre=30&tests=88:95:pos", "#/explore?spec=95"];
    let lesson = varying(steps.map(Step::on).into(), &[("tp", [40.0, 80.0]), ("fp", [50.0, 200.0])]);
    for (_, variant) in lesson.variants(&PAGES).take(20) {
        let [tp, fp] = ["tp", "fp"].map(|name| key(&variant.steps[0].link, name));
        let values: Vec<_> =
            Input::of_screen(&variant.steps[1].link, &PAGES).iter().map(|it| it.value).collect();
        let by_hand = [30.0, 100.0 * tp / (tp + 12.0), 85_500.0 / (855.0 + fp)];
        assert!(values.iter().zip(by_hand).all(|(value, exact)| (value - exact).abs() <= 0.05), "{values:?}");
        assert_eq!(variant.steps[2].link, steps[2]);
    }
    let mut changed = lesson.clone();
    changed.steps[0].set_screen("#/study?tp=48&fp=45&fn=12&tn=855".into(), None, &PAGES);
    changed.renew_copied_rates(&lesson, &PAGES);
    assert_eq!(changed.steps[1].fill("{input.prev} {input.sens}", &PAGES).unwrap().to_string(), "30% 80%");
}

#[test]
fn totals_that_were_typed_as_the_subgroups_sum_stay_their_sum() {
    let step = Step::on("#/study?tp=83&fp=14&fn=12&tn=157&groups=A,50,5,3,80;B,33,9,9,77");
    let variant = varying(vec![step], &[("tp_1", [20.0, 20.0])]).for_student(1, &PAGES);
    assert_eq!(variant.steps[0].number("tp", &PAGES).unwrap(), "53");
}

#[test]
fn ranges_with_room_for_only_one_variant_are_warned_of() {
    let warning = |ends| varying(vec![Step::on("#/explore")], &[("prev", ends)]).range_warning(&PAGES);
    assert!(warning([2.0, 2.0]).unwrap().starts_with("Only one set") && warning([1.0, 3.0]).is_none());
}

#[test]
fn a_drawn_measurement_finds_its_level_and_its_ratio() {
    load_pages();
    let mut step = Step::on("#/levels?lr=0.25,2,8&names=0-99,100-199,200-300&value=150&result=2&unit=U/L");
    step.scene = step.usual_scene(&PAGES);
    let mut ratios = BTreeSet::new();
    for (_, variant) in varying(vec![step], &[("value", [0.0, 299.0])]).variants(&PAGES).take(30) {
        let (step, value) = (&variant.steps[0], key(&variant.steps[0].link, "value"));
        let ratio = ["0.25", "2", "8"][value as usize / 100];
        let scene = step.fill(&step.scene, &PAGES).unwrap().to_string();
        assert!(
            scene.ends_with(&format!("is {value} U/L, which has a likelihood ratio of {ratio}.")),
            "{scene}"
        );
        ratios.insert(ratio);
    }
    assert_eq!(ratios.len(), 3);
}

#[test]
fn a_key_shows_the_sum_behind_an_answer() {
    load_pages();
    let working = |link: &str, answer: &str| asking(link, "", answer).working(&PAGES).join(" ");
    assert!(working("#/explore", "ppv").ends_with("PPV = TP ÷ (TP + FP) = 180 ÷ (180 + 490) = 26.9%"));
    // Whole people would give 2 of 7.
    assert!(working("#/explore?n=100", "ppv").ends_with("= 1.8 ÷ (1.8 + 4.9) = 26.9%"));
    let chance = working("#/patient?pre=20&tests=lr:6:0.1:pos", "posttest");
    assert!(chance.contains("0.25 × 6 = 1.5") && chance.ends_with("1.5 ÷ (1 + 1.5) = 60%"), "{chance}");
    assert!(working("#/explore", "npv").starts_with("Of 10,000 people, 2% have the disease, which is 200."));
    let negative = working("#/patient?pre=20&tests=80:50:neg", "posttest");
    assert!(negative.contains("20% ÷ 50% = 0.4") && negative.contains("LR−: 0.25 × 0.4 = 0.1"), "{negative}");
    assert_eq!(working("#/patient?tests=90:95:pos,80:70:neg", "posttest"), "");
}

#[test]
fn a_ratio_is_right_within_six_percent_and_a_threshold_within_one_or_as_a_rounding() {
    load_pages();
    // 34 of 160, over 216 of 240, is 0.236.
    let marking = expected(&asking("#/study?tp=126&fp=24&fn=34&tn=216", "", "lr_negative"));
    let marks = [0.24, 0.2, 0.27, 0.2125].map(|guess| marking.is_right(Guess::Number(guess)));
    assert_eq!(marks, [true, true, false, false]);

    // Phi of 1.645 is 95%, and the healthy scores are standard normal.
    let marking = expected(&asking("#/threshold?sens=90&spec=95", "", "threshold"));
    assert_eq!([1.65, 1.6, 1.7].map(|guess| marking.is_right(Guess::Number(guess))), [true, true, false]);
}

fn named<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |it| it.has_tag_name(name))
}

fn number_in(node: Node, name: &str) -> f64 {
    node.descendants().find(|it| it.has_tag_name(name)).unwrap().text().unwrap().parse().unwrap()
}

/// As question/type/numerical/question.php does: the first range that fits decides.
fn moodle_accepts(question: Node, typed: f64) -> bool {
    let fits = |answer: &Node| (number_in(*answer, "text") - typed).abs() <= number_in(*answer, "tolerance");
    named(question, "answer").find(fits).is_some_and(|answer| answer.attribute("fraction") == Some("100"))
}

fn canvas_accepts(item: Node, typed: f64) -> bool {
    let mut ranges = named(item, "conditionvar").filter(|test| named(*test, "vargte").count() == 1);
    ranges.any(|test| (number_in(test, "vargte")..=number_in(test, "varlte")).contains(&typed))
}

#[test]
fn each_variants_answer_agrees_in_the_player_the_key_and_the_quiz_exports() {
    let rates = "{input.sens} {input.spec} {input.prev} <script>{1:SA:=x}</script>\u{1}";
    let explore = "#/explore?sens=80&spec=90&prev=10";
    let steps = ["ppv", "npv", "lr_positive", "f1", "fp"].map(|answer| asking(explore, rates, answer));
    let lessons = [
        varying(steps.into(), &[("prev", [2.0, 40.0]), ("sens", [60.0, 95.0])]),
        varying(vec![asking("#/compare", "{input.d_3}", "sensitivity_difference")], &[("d_3", [1.0, 60.0])]),
        varying(vec![asking("#/study", "{tp} {fp} {fn} {tn}", "sensitivity_low")], &[("tp", [30.0, 200.0])]),
    ];
    for lesson in lessons {
        let (variants, mut bank): (Vec<_>, _) =
            (lesson.variants(&PAGES).take(12).collect(), Bank::of(&lesson, 12));
        variants.iter().for_each(|(_, variant)| bank.add(variant, &PAGES, |_| Vec::new()));
        let [for_moodle] = &moodle::files(&bank)[..] else { unreachable!() };
        let mut package = zip::ZipArchive::new(Cursor::new(qti::package(&bank).unwrap())).unwrap();
        let mut for_canvas = String::new();
        package.by_index(1).unwrap().read_to_string(&mut for_canvas).unwrap();
        let [for_moodle, for_canvas] = [for_moodle, &for_canvas].map(|xml| Document::parse(xml).unwrap());
        let mut questions =
            named(for_moodle.root(), "question").filter(|it| it.attribute("type") == Some("numerical"));
        let mut items = named(for_canvas.root(), "item");

        for (place, &(seed, _)) in
            (0..lesson.steps.len()).flat_map(|place| variants.iter().map(move |it| (place, it)))
        {
            let (question, item) = (questions.next().unwrap(), items.next().unwrap());
            let stem = named(question, "text").nth(1).unwrap().text().unwrap();
            assert!(!stem.contains("<script") && !stem.contains('{'), "{stem}");
            let played = expected(&lesson.for_student(seed, &PAGES).steps[place]);
            let Expected::Number { answer, slips, .. } = &played else { unreachable!() };
            let scale = if answer.unit() == Some(Unit::Percent) { 100.0 } else { 1.0 };

            let in_key: String = played.as_key().chars().filter(|it| "0123456789.−".contains(*it)).collect();
            let in_key = in_key.replace('−', "-");
            assert!(played.is_right(played.read_number(&in_key).unwrap()), "{in_key}");
            let near = (-40..=40).map(|step| answer.value * (1.0 + f64::from(step) * 0.00713));
            let guesses = near
                .chain(slips.iter().map(|slip| slip.value))
                .chain([in_key.parse::<f64>().unwrap() / scale]);
            for guess in guesses.filter(|&guess| scale == 1.0 || guess <= 1.0) {
                let is_right = played.is_right(Guess::Number(guess));
                let marks = [moodle_accepts(question, guess * scale), canvas_accepts(item, guess * scale)];
                assert_eq!(marks, [is_right; 2], "{guess} for {answer:?}");
            }
        }
    }
}

#[test]
fn a_quiz_question_repeats_the_scene_that_it_depends_on() {
    let link = "#/explore?sens=80&spec=90&prev=10";
    let mut steps =
        vec![Step::on(link), Step::on("#/explore?prev=3"), asking(link, "She is positive.", "ppv")];
    (steps[0].scene, steps[1].scene) = ("The prevalence is {input.prev}.".into(), "Elsewhere.".into());
    let lesson = varying(steps, &[("prev", [7.0, 7.0])]);
    let mut bank = Bank::of(&lesson, 1);
    bank.add(&lesson.for_student(1, &PAGES), &PAGES, |_| Vec::new());
    let file = moodle::files(&bank).concat();
    assert!(file.contains("The prevalence is 7%.") && !file.contains("Elsewhere"), "{file}");
    assert!(matches!(lesson.steps[2].task, Task::Answer { ref ask, .. } if ask.contains("PPV")));
}
