use super::{Data, Desk};
use crate::screen::State;
use crate::view::memo;
use analysis::Choices;
use import::reading::{Decision, Subject, Topic};
use leptos::prelude::*;

/// The open file, with what the user has said about it.
#[derive(Clone, Copy)]
pub struct Analysis {
    pub state: State<Data>,
    pub desk: Desk,
    pub choices: Memo<Choices>,
}

impl Analysis {
    pub fn new(state: State<Data>, desk: Desk) -> Self {
        let choices = memo(move || {
            if desk.file.read().example.is_some() {
                state.read().choices.clone()
            } else {
                desk.own_choices.get()
            }
        });
        Self { state, desk, choices }
    }

    /// An example's choices go into the link. Those for a user's file never do.
    pub fn choose(self, change: impl FnOnce(&mut Choices)) {
        if self.desk.file.read_untracked().example.is_some() {
            self.state.edit(|data| change(&mut data.choices));
        } else {
            self.desk.own_choices.update(change);
        }
    }

    pub fn answer(self, answers: Vec<(Topic, String)>) {
        self.choose(|choices| {
            for (topic, key) in answers {
                // A threshold belongs to one score, read one way.
                let is_of_the_score = topic.column == self.column(Subject::Score)
                    && matches!(
                        topic.subject,
                        Subject::Direction
                            | Subject::Thousands
                            | Subject::Percent
                            | Subject::Confidence
                            | Subject::Grade
                    );
                choices.threshold.take_if(|_| {
                    is_of_the_score || matches!(topic.subject, Subject::Score | Subject::Layout)
                });
                choices.answers.set(topic, key);
            }
        });
    }

    pub fn decision(self, topic: &Topic) -> Option<Decision> {
        self.desk.interpretation.read().decisions.iter().find(|decision| decision.topic == *topic).cloned()
    }

    /// The truth column or the score column, even before the worker has caught up.
    pub fn column(self, subject: Subject) -> String {
        let topic = subject.of_file();
        let Some(decision) = self.decision(&topic) else { return String::new() };
        let answer = self.choices.read().answers.get(&topic).map(String::from);
        answer
            .filter(|answer| decision.options.iter().any(|option| option.key() == *answer))
            .unwrap_or(decision.chosen.key())
    }
}
