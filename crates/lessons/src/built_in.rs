//! The lessons in assets/lessons.

use crate::Lesson;
use include_dir::{Dir, File, include_dir};
use std::sync::LazyLock;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/lessons");

/// In the order of their files' names. A test holds that every file is among them.
pub fn built_in() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let read = |file: &File| Lesson::read(&id_of(file)?, file.contents_utf8()?).ok();
        files().into_iter().filter_map(read).collect()
    });
    &LESSONS
}

/// What the lesson builder opens on.
pub fn example() -> Option<Lesson> {
    Lesson::read("", include_str!("../../../assets/example-lesson.toml")).ok()
}

fn files() -> Vec<&'static File<'static>> {
    let is_toml = |file: &&File| file.path().extension().is_some_and(|extension| extension == "toml");
    let mut files: Vec<_> = FOLDER.files().filter(is_toml).collect();
    files.sort_by(|first, second| first.path().cmp(second.path()));
    files
}

/// `15-repeat.toml` is `repeat`.
fn id_of(file: &File) -> Option<String> {
    let (_, id) = file.path().file_stem()?.to_str()?.split_once('-')?;
    Some(id.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fill::{pieces, with_terms};
    use crate::glossary;

    use words::Tone;

    /// The text that is filled in with numbers, and the text that is shown as it stands.
    fn texts(lesson: &Lesson) -> [Vec<&String>; 2] {
        let labels = lesson.steps.iter().filter_map(|step| Some(&step.slider()?.fields.label));
        let fixed = [&lesson.title, &lesson.question].into_iter().chain(labels).chain(&lesson.remember);
        [lesson.steps.iter().flat_map(crate::Step::texts).collect(), fixed.collect()]
    }

    #[test]
    fn every_file_is_a_lesson() {
        for file in files() {
            let id = id_of(file).expect("Name each lesson like 15-my-lesson.toml.");
            if let Err(error) = Lesson::read(&id, file.contents_utf8().unwrap()) {
                panic!("{}: {error}", file.path().display());
            }
        }
        assert!(built_in().len() >= 14);
        assert_eq!(built_in().len(), files().len());
        assert_eq!(built_in()[0].id, "table");
    }

    #[test]
    fn no_lesson_has_a_typed_number_or_a_name_that_is_never_filled_in() {
        for [filled, fixed] in built_in().iter().map(texts) {
            for text in filled.iter().chain(&fixed) {
                let typed: String = pieces(text).map(|(_, words)| words).collect();
                let typed = typed.replace("2×2", "").replace("F1", "");
                assert!(!typed.contains(|letter: char| letter.is_ascii_digit()), "{text}");
            }
            assert_eq!(fixed.iter().find(|text| text.contains('{')), None);
        }
    }

    #[test]
    fn every_term_in_a_lesson_is_in_the_glossary() {
        let phrases = built_in().iter().flat_map(texts).flatten().flat_map(|text| with_terms(text).0);
        for term in phrases.filter(|phrase| phrase.tone == Tone::Term).map(|phrase| phrase.words) {
            assert!(glossary::search(&term).first().is_some_and(|found| found.is_named(&term)), "{term}");
        }
    }
}
