use crate::state::link::{Link, Reader};
use crate::state::{Inputs, PackedLesson};
use lessons::practice::{Mix, ProblemSet};
use words::{Hook, t};

/// For a set, and for a problem within one.
pub const LARGEST_NUMBER: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Learn {
    Contents,
    /// `place` is among the built-in lessons. Steps count from 1, and one past the last is what to remember.
    Lesson {
        place: usize,
        step: usize,
    },
    /// With no step, a course platform may say where the student left off.
    Shared {
        shared: Shared,
        step: Option<usize>,
    },
    /// Problems count from 1.
    Practice {
        set: ProblemSet,
        number: u64,
    },
    Worksheet(Sheet),
    Glossary {
        find: String,
    },
}

/// A lecturer's own lesson, held in the link.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub packed: PackedLesson,
    /// Without one, each student has their own.
    pub seed: Option<u64>,
    /// Whether it is in a package that reports to a course platform.
    pub is_reported: bool,
}

impl Learn {
    /// Another step of the same lesson.
    pub fn at_step(&self, step: usize) -> Self {
        match self.clone() {
            Self::Lesson { place, .. } => Self::Lesson { place, step },
            Self::Shared { shared, .. } => Self::Shared { shared, step: Some(step) },
            other => other,
        }
    }
}

/// The first problems of a set, or their answer key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub set: ProblemSet,
    pub count: u64,
    pub is_key: bool,
}

impl Sheet {
    pub const USUAL: Self = Self { set: ProblemSet::FIRST, count: 8, is_key: false };
    pub const MOST_PROBLEMS: u64 = 50;
}

impl Inputs for Learn {
    const PATH: &str = "learn";

    fn read(reader: &mut Reader) -> Self {
        match reader.section() {
            "" => Self::Contents,
            "shared" => read_shared(reader).unwrap_or(Self::Contents),
            "practice" => Self::Practice {
                set: read_set(reader),
                number: reader.count("q", 1, LARGEST_NUMBER).unwrap_or(1),
            },
            "worksheet" => Self::Worksheet(Sheet {
                set: read_set(reader),
                count: reader.count("count", 1, Sheet::MOST_PROBLEMS).unwrap_or(Sheet::USUAL.count),
                is_key: reader.choice("answers", &["0", "1"]) == Some(1),
            }),
            "glossary" => Self::Glossary { find: reader.name("find") },
            id => match lessons::built_in().iter().enumerate().find(|(_, lesson)| lesson.id == id) {
                Some((place, lesson)) => {
                    let step = reader.count("step", 1, lesson.steps.len() as u64 + 1).unwrap_or(1);
                    Self::Lesson { place, step: step as usize }
                }
                None => {
                    reader.refuse_section(t!("learn-no-such-lesson"));
                    Self::Contents
                }
            },
        }
    }

    fn write(&self, link: &mut Link) {
        let section = match self {
            Self::Contents => return,
            Self::Lesson { place, step } => {
                let Some(lesson) = lessons::built_in().get(*place) else { return };
                link.set_number("step", *step as f64, 1.0);
                &lesson.id
            }
            Self::Shared { shared: Shared { packed, seed, is_reported }, step } => {
                packed.write(link);
                link.set("seed", &seed.map(|seed| seed.to_string()).unwrap_or_default());
                link.set_switch("report", "scorm", *is_reported);
                link.set("step", &step.map(|step| step.to_string()).unwrap_or_default());
                "shared"
            }
            Self::Practice { set, number } => {
                write_set(*set, link);
                link.set_number("q", *number as f64, 1.0);
                "practice"
            }
            Self::Worksheet(Sheet { set, count, is_key }) => {
                write_set(*set, link);
                link.set("count", &count.to_string());
                link.set_switch("answers", "1", *is_key);
                "worksheet"
            }
            Self::Glossary { find } => {
                link.set("find", find);
                "glossary"
            }
        };
        link.path = format!("{}/{section}", Self::PATH);
    }

    fn caption(&self) -> String {
        String::new()
    }

    fn results(&self) -> Vec<Hook> {
        Vec::new()
    }
}

fn read_shared(reader: &mut Reader) -> Option<Learn> {
    if !reader.has("lesson") {
        reader.refuse_section(t!("learn-file-damaged-link"));
    }
    let (packed, seed) = (PackedLesson::read(reader), reader.count("seed", 0, LARGEST_NUMBER));
    let is_reported = reader.choice("report", &["scorm"]).is_some();
    let steps = packed.as_ref().map_or(lessons::MOST_STEPS, |packed| packed.lesson.steps.len());
    let step = reader.count("step", 1, steps as u64 + 1).map(|step| step as usize);
    Some(Learn::Shared { shared: Shared { packed: packed?, seed, is_reported }, step })
}

fn read_set(reader: &mut Reader) -> ProblemSet {
    let slugs: Vec<_> = Mix::every().map(Mix::slug).collect();
    ProblemSet {
        seed: reader.count("seed", 0, LARGEST_NUMBER).unwrap_or(ProblemSet::FIRST.seed),
        mix: reader.setting("kind", &slugs).and_then(|place| Mix::every().nth(place)).unwrap_or(Mix::Basic),
    }
}

fn write_set(set: ProblemSet, link: &mut Link) {
    link.set("seed", &set.seed.to_string());
    link.set_switch("kind", set.mix.slug(), set.mix != Mix::Basic);
}
