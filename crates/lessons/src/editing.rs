//! The changes that the lesson builder makes to a step. Each leaves a step that its file can hold.

use crate::{Answer, Input, Move, Range, Screens, Step, Task, ask_first};
use words::{sentences, t};

/// The first of these that a screen has is what it is about.
const HEADLINES: [&str; 5] =
    ["posttest", "any_false_alarm_if_never_diseased", "ppv", "sensitivity_difference", "accuracy"];

const MOST_LISTED: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    Text,
    Number,
    Choice,
    Tree,
}

impl StepKind {
    pub const ALL: [Self; 4] = [Self::Text, Self::Number, Self::Choice, Self::Tree];

    pub fn name(self) -> String {
        t!("builder-kind-name", kind = ["text", "number", "choice", "tree"][self as usize])
    }
}

impl Task {
    pub fn kind(&self) -> StepKind {
        match self {
            Self::Read | Self::Move(_) => StepKind::Text,
            Self::Answer { answer: Answer::Result(_), .. } => StepKind::Number,
            Self::Answer { answer: Answer::Choice { .. }, .. } => StepKind::Choice,
            Self::Answer { answer: Answer::Tree, .. } => StepKind::Tree,
        }
    }
}

impl Answer {
    /// The question that a step has before the lecturer writes one.
    fn usual_question(&self) -> String {
        match self {
            Self::Result(name) if !name.is_empty() => ask_first::question(name),
            Self::Tree => t!("builder-tree-question", people = "{people}"),
            _ => String::new(),
        }
    }
}

impl Step {
    /// A task to start from, which keeps the lecturer's question and the figure to work from.
    pub fn new_task(&self, kind: StepKind, screens: &dyn Screens) -> Task {
        let answer = match kind {
            StepKind::Text => return Task::Read,
            StepKind::Number => {
                let results = screens.results(&self.link).unwrap_or_default();
                let has = |slug: &&str| words::Hook::find(&results, slug, None).is_some();
                Answer::Result(HEADLINES.into_iter().find(has).unwrap_or_default().into())
            }
            StepKind::Choice => {
                Answer::Choice { options: vec![String::new(); 2], right: 0, reasons: Vec::new() }
            }
            StepKind::Tree => Answer::Tree,
        };
        self.task_with(answer)
    }

    /// A question that the lecturer has not rewritten follows its answer.
    pub fn task_with(&self, answer: Answer) -> Task {
        let ask = match &self.task {
            Task::Answer { ask, answer: old, .. } if !ask.is_empty() && *ask != old.usual_question() => {
                ask.clone()
            }
            _ => answer.usual_question(),
        };
        Task::Answer { ask, answer, given: self.given().map(String::from) }
    }

    /// A slider stays only if the new screen is at one of its values.
    pub fn set_task(&mut self, task: Task) {
        self.task = match task {
            Task::Move(slider) => Move::new(slider.fields, &self.link).map_or(Task::Read, Task::Move),
            task => task,
        };
    }

    /// Whatever was made for the old numbers goes, or is made again for the new ones.
    pub fn set_screen(&mut self, link: String, figure_first: Option<String>, screens: &dyn Screens) {
        let (has_usual_scene, old_keys) =
            (self.scene == self.usual_scene(screens), screens.input_keys(&self.link));
        let old_inputs = Input::of_screen(&std::mem::replace(&mut self.link, link), screens);
        if let Task::Answer { given, .. } = &mut self.task {
            *given = figure_first;
        }
        self.set_task(self.task.clone());
        if has_usual_scene && !self.scene.is_empty() {
            self.scene = self.usual_scene(screens);
        }
        if screens.input_keys(&self.link) != old_keys {
            self.also.clear();
            self.slips.clear();
        }
        let range = |input: Input| {
            let range = *self.ranges.get(&input.name)?;
            let old = old_inputs.iter().find(|old| old.name == input.name && old.value != input.value);
            // A range that the lecturer typed stays, with a warning if it leaves the new value out.
            let follows = old.is_some_and(|old| range == Range(old.likely_range())) && !range.holds(&input);
            Some((input.name.clone(), if follows { Range(input.likely_range()) } else { range }))
        };
        self.ranges = Input::of_screen(&self.link, screens).into_iter().filter_map(range).collect();
    }

    /// The screen's case in live numbers, for the lecturer to reword.
    pub fn usual_scene(&self, screens: &dyn Screens) -> String {
        screens.wording(&self.link).scene.unwrap_or_else(|| self.listed_inputs(screens))
    }

    /// Each main input after its name, unless there are too many to read.
    fn listed_inputs(&self, screens: &dyn Screens) -> String {
        let (inputs, items) = (self.main_inputs(screens), screens.wording(&self.link).items);
        let sentence = |input: &Input| {
            t!(
                "builder-input-sentence",
                label = input.label(&items),
                value = format!("{{input.{}}}", input.name)
            )
        };
        sentences(inputs.iter().filter(|_| inputs.len() <= MOST_LISTED).map(sentence))
    }

    fn main_inputs(&self, screens: &dyn Screens) -> Vec<Input> {
        Input::of_screen(&self.link, screens).into_iter().filter(|input| !input.is_aside()).collect()
    }

    /// Whether one of two steps has all the main inputs of the other, at the same values.
    pub fn is_same_case(&self, other: &Self, screens: &dyn Screens) -> bool {
        let mut both = [self, other].map(|step| step.main_inputs(screens));
        both.sort_by_key(Vec::len);
        let [fewer, more] = both;
        !fewer.is_empty() && fewer.iter().all(|input| more.iter().any(|it| it.is_same_as(input)))
    }
}
