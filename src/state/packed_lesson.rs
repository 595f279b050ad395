//! A whole lesson as the `lesson` key of a link.

use super::link::{Link, Reader};
use lessons::Lesson;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct PackedLesson {
    pub lesson: Arc<Lesson>,
    text: Arc<str>,
}

impl PartialEq for PackedLesson {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl PackedLesson {
    /// Where students play it.
    pub const PLAYER: &str = "learn/shared";
    /// Where a lecturer changes it.
    pub const BUILDER: &str = "teach";
    const KEY: &str = "lesson";

    pub fn new(lesson: Lesson) -> Self {
        Self { text: lesson.pack().into(), lesson: lesson.into() }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        reader.value(Self::KEY, |text| {
            let lesson = Lesson::unpack(text).map_err(|error| error.to_string())?;
            Ok(Self { lesson: lesson.into(), text: text.into() })
        })
    }

    pub fn write(&self, link: &mut Link) {
        link.set(Self::KEY, &self.text);
    }

    /// To [`Self::PLAYER`] or [`Self::BUILDER`].
    pub fn link_to(&self, path: &str) -> Link {
        let mut link = Link::to(path);
        self.write(&mut link);
        link
    }
}
