//! Any lesson survives its file, its link and its package, and anything too large is refused.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use posttest_lessons::export::scorm;
use posttest_lessons::{
    Answer, LARGEST_FILE, Lesson, LessonError, MOST_STEPS, Step, Task, built_in, example, pieces,
};
use std::io::{Cursor, Read};

const AWKWARD: [&str; 24] = [
    "a",
    " ",
    "\n",
    "\r\n",
    "\t",
    "\"",
    "\"\"\"",
    "'",
    "'''",
    "\\",
    "#",
    "=",
    "[[step]]",
    "{ppv}",
    "{",
    "}",
    "<b>",
    "&amp;",
    "]]>",
    "é漢🙂",
    "\0",
    "\u{7f}",
    "\u{202e}",
    "\u{feff}",
];

fn any_lesson(dice: &mut fastrand::Rng) -> Lesson {
    let mut lesson = built_in()[dice.usize(..built_in().len())].own_copy();
    lesson.steps.extend(example().into_iter().flat_map(|example| example.steps));
    let mut text = || (0..dice.usize(..8)).map(|_| AWKWARD[dice.usize(..AWKWARD.len())]).collect::<String>();
    (lesson.title, lesson.remember) = (text(), vec![text(), text()]);
    let choice = Answer::Choice { options: vec![text(), text()], right: 1, reasons: vec![text(), text()] };
    for answer in
        [choice, Answer::Tree, Answer::Result(String::new()), Answer::Result(format!("lr@{}", text()))]
    {
        let mut step = Step::on(&text());
        (step.title, step.scene, step.explain, step.hint, step.source) =
            (text(), text(), text(), text(), text());
        step.has_figure = step.title.len().is_multiple_of(2);
        step.task = Task::Answer { ask: text(), answer, given: Some(text()) };
        lesson.steps.push(step);
    }
    lesson
}

#[test]
fn any_lesson_survives_a_file_a_link_and_a_package() {
    let mut dice = fastrand::Rng::with_seed(15);
    for _ in 0..60 {
        let lesson = any_lesson(&mut dice);
        assert_eq!(Lesson::read("", &lesson.write()).as_ref(), Ok(&lesson));

        let packed = lesson.pack();
        assert!(packed.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)));
        let mut package =
            zip::ZipArchive::new(Cursor::new(scorm::package(&lesson.title, &packed).unwrap())).unwrap();
        let [manifest, page] = ["imsmanifest.xml", "index.html"].map(|name| {
            let mut text = String::new();
            package.by_name(name).unwrap().read_to_string(&mut text).unwrap();
            text
        });
        let manifest = roxmltree::Document::parse(&manifest).unwrap();
        assert_eq!(manifest.descendants().filter(|node| node.has_tag_name("item")).count(), 1);
        assert_eq!(Lesson::unpack(&page), Ok(lesson));
    }
}

/// Links of this form are in students' hands. Python's zlib and base64 made this one.
#[test]
fn a_released_link_still_opens() {
    let lesson = Lesson::unpack(
        "eJwrySzJSVWwVVAKTi0ozixW4oqOLi5JLYiN5crJzMsGSSjrp1YU5OQXpSpxFSen5oEV--TnZ1spVBcUlNUqcQEA5cAVew",
    )
    .unwrap();
    assert_eq!((lesson.title.as_str(), lesson.steps[0].scene.as_str()), ("Sepsis", "Look: {ppv}"));
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_called_damaged() {
    let packed = example().unwrap().pack();
    for cut in (1..packed.len()).step_by(7) {
        assert_eq!(Lesson::unpack(&packed[..cut]), Err(LessonError::DamagedLink), "{cut}");
    }
    let changed =
        format!("{}{}{}", &packed[..400], if &packed[400..401] == "A" { "B" } else { "A" }, &packed[401..]);
    assert_eq!(Lesson::unpack(&changed), Err(LessonError::DamagedLink));
}

#[test]
fn a_lesson_past_a_limit_is_refused() {
    let step = "[[step]]\nlink = \"#/explore\"\nscene = \"\"\n";
    let of_steps = |count: usize| {
        Lesson::read("", &format!("title = \"\"\n{}", step.repeat(count))).map(|it| it.steps.len())
    };
    assert_eq!([MOST_STEPS, MOST_STEPS + 1].map(of_steps), [Ok(100), Err(LessonError::StepCount(101))]);
    assert_eq!(Lesson::read("", "title = \"\"\nstep = []"), Err(LessonError::StepCount(0)));
    assert_eq!(Lesson::read("", &" ".repeat(LARGEST_FILE + 1)), Err(LessonError::TooLarge));

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 20 * LARGEST_FILE], 1);
    assert_eq!(Lesson::unpack(&BASE64_URL_SAFE_NO_PAD.encode(bomb)), Err(LessonError::TooLarge));

    let with = |field: &str| Lesson::read("", &format!("title = \"\"\n{step}{field}")).err();
    let choices = format!("ask = \"\"\nright = 1\nchoices = [{}]", "\"\",".repeat(31));
    assert_eq!(with(&choices), Some(LessonError::LongList { line: 2 }));
    for range in ["[30, 5]", "[-1, 5]", "[1, inf]", "[nan, 5]"] {
        assert_eq!(
            with(&format!("vary = {{ prev = {range} }}")),
            Some(LessonError::UnclearRange { line: 2 })
        );
    }
}

#[test]
fn a_brace_that_names_no_number_stays_in_the_text() {
    let text = "a { b {ppv} {1:SA:=x} {color:red}} {lr@<0.5}{";
    let (names, words): (Vec<_>, String) = pieces(text).unzip();
    assert_eq!(names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>(), ["ppv", "lr@<0.5"]);
    assert_eq!(words, "a { b  {1:SA:=x} {color:red}} {");
}
