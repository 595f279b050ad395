use crate::state::link::{Link, Reader};
use crate::state::{Inputs, PackedLesson};
use words::{Hook, t};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    #[default]
    Builder,
    Worksheet,
    Key,
    Plan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Teach {
    pub section: Section,
    /// The lesson's name in this browser's storage, whose copy is newer than any link's. It may be empty.
    pub draft: String,
    /// Whether storage refused it, so that any copy there is older.
    pub is_unsaved: bool,
    pub packed: Option<PackedLesson>,
    /// The step being edited, from 1.
    pub step: Option<usize>,
    /// A screen to make a new step of. It is never written again.
    pub added: Option<Link>,
}

impl Inputs for Teach {
    const PATH: &str = PackedLesson::BUILDER;

    fn read(reader: &mut Reader) -> Self {
        match reader.section() {
            "" => (),
            "plan" => return Self { section: Section::Plan, ..Self::default() },
            _ => reader.refuse_section(t!("link-choose-from", choices = "teach, teach/plan")),
        }
        Self {
            section: match reader.choice("paper", &["questions", "key"]) {
                Some(0) => Section::Worksheet,
                Some(_) => Section::Key,
                None => Section::Builder,
            },
            draft: reader.name("draft"),
            is_unsaved: reader.choice("saved", &["1", "0"]) == Some(1),
            step: reader.count("step", 1, lessons::MOST_STEPS as u64 + 1).map(|step| step as usize),
            packed: PackedLesson::read(reader),
            added: reader.value("add", |link| Ok(Link::parse(link))),
        }
    }

    fn write(&self, link: &mut Link) {
        match self.section {
            Section::Builder => (),
            Section::Worksheet => link.set("paper", "questions"),
            Section::Key => link.set("paper", "key"),
            Section::Plan => link.path = format!("{}/plan", Self::PATH),
        }
        link.set("draft", &self.draft);
        link.set_switch("saved", "0", self.is_unsaved);
        link.set_number("step", self.step.unwrap_or(1) as f64, 1.0);
        self.packed.iter().for_each(|packed| packed.write(link));
    }

    fn caption(&self) -> String {
        String::new()
    }

    fn results(&self) -> Vec<Hook> {
        Vec::new()
    }
}
