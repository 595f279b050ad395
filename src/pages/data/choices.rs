use super::{Data, FileReader};
use crate::state::rules::Rules;
use crate::state::{Screen, State};
use analysis::{Choices, ColumnInfo, Outcome, RowsUsed, Summary, Thresholds};
use import::reading::{Choice, Decision, Subject, Topic};
use leptos::prelude::*;
use metrics::scores::Cut;

/// The open file, with what the user has said about it. The page's components get it from context.
#[derive(Clone, Copy)]
pub struct Analysis {
    pub state: State<Data>,
    pub reader: FileReader,
    pub choices: Memo<Choices>,
    /// Whether the page is laid out in steps, which it is unless the link picks its own panels.
    pub has_steps: Memo<bool>,
}

impl Analysis {
    pub fn provide(state: State<Data>, reader: FileReader) -> Self {
        let choices = Memo::new(move |_| {
            if reader.file.read().example().is_some() {
                state.read().choices.clone()
            } else {
                reader.own_choices.get()
            }
        });
        let screen = Screen::get();
        let has_steps = Memo::new(move |_| screen.display().shows_all());
        let analysis = Self { state, reader, choices, has_steps };
        provide_context(analysis);
        analysis
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// An example's choices go into the link. Those for a user's file never do.
    pub fn choose(self, change: impl FnOnce(&mut Choices)) {
        if self.reader.file.read_untracked().example().is_some() {
            self.state.edit(|data| change(&mut data.choices));
        } else {
            self.reader.own_choices.update(change);
        }
    }

    pub fn answer(self, answers: Vec<(Topic, String)>) {
        let score = self.column(Subject::Score);
        self.choose(|choices| {
            for (topic, key) in answers {
                if changes_the_score(&topic, &score) {
                    (choices.threshold, choices.level_cuts) = (None, Vec::new());
                }
                choices.answers.set(topic, key);
            }
        });
    }

    pub fn decision(self, topic: &Topic) -> Option<Decision> {
        self.reader.interpretation.read().decisions.iter().find(|decision| decision.topic == *topic).cloned()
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

    /// The names of the suitable columns, apart from the truth, the score and any readers.
    pub fn other_columns(self, is_suitable: fn(&ColumnInfo) -> bool) -> Vec<String> {
        let used = [Subject::Truth, Subject::Score].map(|subject| self.column(subject));
        let interpretation = self.reader.interpretation.read();
        let is_reader = |name: &str| {
            self.decision(&Subject::Reader.of(name, ""))
                .is_some_and(|decision| decision.chosen == Choice::Yes)
        };
        let columns = interpretation
            .columns
            .iter()
            .filter(|column| is_suitable(column) && !used.contains(&column.name) && !is_reader(&column.name));
        columns.map(|column| column.name.clone()).collect()
    }

    /// Whether the outcome is for the same reading of the file as these choices.
    pub fn is_answered(self, asked: &Choices) -> bool {
        self.reader.outcome.read().as_ref().is_some_and(|(answered, _)| answered.answers == asked.answers)
    }

    /// Whether the worker has answered for the threshold and the rest, as they are now.
    pub fn has_current_extras(self) -> bool {
        self.reader.extras.read().as_ref().is_some_and(|(asked, settings, _)| {
            *asked == *self.choices.read() && *settings == self.state.read().settings()
        })
    }

    pub fn rows_used(self) -> Option<RowsUsed> {
        self.reader.outcome.read().as_ref()?.1.rows_used().cloned()
    }

    /// Gives `None` unless the outcome is for a column of scores.
    pub fn with_scores<T>(self, read: impl FnOnce(&Summary, &Thresholds) -> T) -> Option<T> {
        match &*self.reader.outcome.read() {
            Some((_, Outcome::Scores(scores))) => Some(read(&scores.0, &scores.1)),
            _ => None,
        }
    }

    pub fn has_result(self) -> bool {
        self.reader.outcome.read().as_ref().is_some_and(|(_, outcome)| outcome.rows_used().is_some())
    }

    pub fn has_scores(self) -> bool {
        self.with_scores(|_, _| ()).is_some()
    }

    /// The cut in force. A drag lands on one that the page already has, so it need not wait for the worker.
    pub fn cut(self, summary: &Summary, thresholds: &Thresholds) -> Cut {
        let by_hand = self.choices.read().threshold;
        summary.cuts.iter().copied().find(|cut| Some(cut.threshold) == by_hand).unwrap_or(thresholds.chosen)
    }

    /// None of them is active while the threshold is set by hand.
    pub fn rules(self) -> Rules {
        let data = self.state.read();
        Rules {
            active: self.choices.read().threshold.is_none().then(|| data.settings().active),
            ..data.rules
        }
    }

    pub fn set_rules(self, rules: Rules) {
        let by_hand = rules.active.is_none().then(|| {
            let in_force = || self.with_scores(|summary, thresholds| self.cut(summary, thresholds).threshold);
            self.choices.get().threshold.or_else(in_force).unwrap_or_default()
        });
        self.choose(|choices| choices.threshold = by_hand);
        self.state.edit(|data| data.rules = Rules { active: rules.active.or(data.rules.active), ..rules });
    }
}

/// A threshold or a cut point belongs to one score, read one way.
fn changes_the_score(topic: &Topic, score: &str) -> bool {
    match topic.subject {
        Subject::Score | Subject::Layout => true,
        Subject::Direction | Subject::Thousands | Subject::Percent | Subject::Confidence | Subject::Grade => {
            topic.column == score
        }
        _ => false,
    }
}
