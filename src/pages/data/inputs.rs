use crate::content::Hook;
use crate::link::{Inputs, Link, Reader, list};
use crate::pages::tradeoff::Rules;
use analysis::{Choices, EXAMPLES, Settings};
use import::reading::{Answers, Subject};
use metrics::{Confidence, Probability};
use numbers::english::read;

/// What the link holds. Nothing from a user's file is ever here.
#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub example: usize,
    /// For the example.
    pub choices: Choices,
    pub rules: Rules,
    /// Where there is none, the file's own is used.
    pub prevalence: Option<Probability>,
    pub confidence: Confidence,
}

impl Data {
    pub fn settings(&self) -> Settings {
        Settings {
            rules: self.rules.all(),
            active: self.rules.active.unwrap_or(0),
            prevalence: self.prevalence,
            level: self.confidence.level,
        }
    }
}

/// From `score,mean_radius;direction,mean_radius,lower`.
fn read_answers(text: &str) -> Result<Answers, String> {
    let mut answers = Answers::default();
    for row in list::read(text) {
        let subject = Subject::ALL.into_iter().find(|(_, word)| row[0] == *word).map(|(subject, _)| subject);
        let (topic, key) = match (subject, &row[1..]) {
            _ if row.iter().any(String::is_empty) => None,
            (Some(subject), [key]) => Some((subject.of_file(), key)),
            (Some(subject), [column, key]) => Some((subject.of(column, ""), key)),
            (Some(subject), [column, item, key]) => Some((subject.of(column, item), key)),
            _ => None,
        }
        .ok_or("Write each part like score,mean_radius.")?;
        answers.given.insert(topic, key.clone());
    }
    Ok(answers)
}

impl Inputs for Data {
    const PATH: &str = "data";

    fn read(reader: &mut Reader) -> Self {
        Self {
            example: reader.setting("example", "an example", &EXAMPLES.map(|(key, _)| key)).unwrap_or(0),
            choices: Choices {
                answers: Answers {
                    given: reader
                        .value("reading", "a reading of the example", read_answers)
                        .unwrap_or_default()
                        .given,
                    compared: reader
                        .value("compare", "a list of columns", |text| Ok(list::read(text).concat()))
                        .unwrap_or_default(),
                },
                subgroup: Some(reader.name("subgroup")).filter(|name| !name.is_empty()),
                threshold: reader.value("threshold", "a threshold", |text| {
                    Ok(read::number_between(text, f64::MIN, f64::MAX)
                        .map_err(|_| numbers::Refusal::NotAScore)?)
                }),
            },
            rules: Rules::read(reader),
            prevalence: reader.rate("prev", "the prevalence"),
            confidence: reader.confidence(),
        }
    }

    fn write(&self, link: &mut Link) {
        link.set_switch("example", EXAMPLES[self.example].0, self.example > 0);
        let Choices { answers, subgroup, threshold } = &self.choices;
        let word = |subject| {
            Subject::ALL.into_iter().find(|&(its, _)| its == subject).map_or("", |(_, word)| word).to_owned()
        };
        let rows = answers.given.iter().map(|(topic, key)| {
            [word(topic.subject), topic.column.clone(), topic.item.clone(), key.clone()]
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect()
        });
        link.set("reading", &list::write(&rows.collect::<Vec<_>>()));
        link.set_switch(
            "compare",
            &list::write(std::slice::from_ref(&answers.compared)),
            !answers.compared.is_empty(),
        );
        link.set("subgroup", subgroup.as_deref().unwrap_or_default());
        link.set(
            "threshold",
            &threshold
                .filter(|threshold| threshold.is_finite())
                .map(|threshold| threshold.to_string())
                .unwrap_or_default(),
        );
        self.rules.write(link);
        link.set_rate("prev", self.prevalence);
        link.set_confidence(self.confidence);
    }

    /// The page gives its own, which names the columns.
    fn caption(&self) -> String {
        String::new()
    }

    fn results(&self) -> Vec<Hook> {
        Vec::new()
    }
}
