use super::wording;
use crate::state::Inputs;
use crate::state::link::{Link, Reader, list};
use crate::state::rules::Rules;
use analysis::{Choices, EXAMPLES, Settings};
use import::reading::{Answers, Subject, Topic};
use lessons::Wording;
use metrics::levels::ResultLevels;
use metrics::{Confidence, Probability};
use words::{Hook, print, read, t};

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
    let given = list::read(text).iter().map(|row| read_answer(row)).collect::<Option<_>>();
    Ok(Answers { given: given.ok_or_else(|| t!("data-link-reading"))?, ..Answers::default() })
}

fn read_answer(row: &[String]) -> Option<(Topic, String)> {
    let [word, place @ .., key] = row else { return None };
    let (subject, _) = Subject::ALL.into_iter().find(|(_, its)| word == its)?;
    let topic = match place {
        _ if row.iter().any(String::is_empty) => return None,
        [] => subject.of_file(),
        [column] => subject.of(column, ""),
        [column, item] => subject.of(column, item),
        _ => return None,
    };
    Some((topic, key.clone()))
}

fn read_score(text: &str) -> Result<f64, String> {
    read::number_between(text, f64::MIN, f64::MAX).map_err(|_| t!("number-not-a-score"))
}

fn read_cuts(text: &str) -> Result<Vec<f64>, String> {
    tidy_cuts(list::read(text).concat().iter().map(|cut| read_score(cut)).collect::<Result<_, _>>()?)
}

/// Rising, and each once.
pub fn tidy_cuts(mut cuts: Vec<f64>) -> Result<Vec<f64>, String> {
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let most = ResultLevels::MOST - 1;
    if cuts.len() > most { Err(t!("cuts-too-many", count = cuts.len(), most = most)) } else { Ok(cuts) }
}

fn write_answer((topic, key): (&Topic, &String)) -> Vec<String> {
    let word = Subject::ALL.into_iter().find(|&(its, _)| its == topic.subject).map_or("", |(_, word)| word);
    [word, &topic.column, &topic.item, key]
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(String::from)
        .collect()
}

impl Inputs for Data {
    const PATH: &str = "data";

    fn read(reader: &mut Reader) -> Self {
        Self {
            example: reader.setting("example", &EXAMPLES).unwrap_or(0),
            choices: Choices {
                answers: Answers {
                    given: reader.value("reading", read_answers).unwrap_or_default().given,
                    compared: reader
                        .value("compare", |text| Ok(list::read(text).concat()))
                        .unwrap_or_default(),
                },
                subgroup: Some(reader.name("subgroup")).filter(|name| !name.is_empty()),
                threshold: reader.value("threshold", read_score),
                level_cuts: reader.value("cuts", read_cuts).unwrap_or_default(),
            },
            rules: Rules::read(reader),
            prevalence: reader.rate("prev"),
            confidence: reader.confidence(),
        }
    }

    fn write(&self, link: &mut Link) {
        let Choices { answers, subgroup, threshold, level_cuts } = &self.choices;
        let compared = list::write(std::slice::from_ref(&answers.compared));
        let threshold = threshold.filter(|threshold| threshold.is_finite());
        link.set_switch("example", EXAMPLES[self.example], self.example > 0);
        link.set("reading", &list::write(&answers.given.iter().map(write_answer).collect::<Vec<_>>()));
        link.set_switch("compare", &compared, !answers.compared.is_empty());
        link.set("subgroup", subgroup.as_deref().unwrap_or_default());
        link.set("threshold", &threshold.map(|threshold| threshold.to_string()).unwrap_or_default());
        link.set("cuts", &level_cuts.iter().map(f64::to_string).collect::<Vec<_>>().join(","));
        self.rules.write(link);
        link.set_rate("prev", self.prevalence);
        link.set_confidence(self.confidence);
    }

    /// For a lesson's step. The page gives its own, which knows the columns.
    fn caption(&self) -> String {
        let score = self.choices.answers.get(&Subject::Score.of_file()).map(print::quoted);
        let threshold =
            self.choices.threshold.map(|it| t!("data-link-threshold", threshold = print::observed(it)));
        let parts: Vec<_> =
            [wording::example_name(self.example)].into_iter().chain(score).chain(threshold).collect();
        t!("data-link-caption", parts = parts.join(", "))
    }

    fn wording(&self) -> Wording {
        let credit = || {
            let (authors, repository) = (t!("data-credit-authors"), t!("data-credit-repository"));
            format!("{authors} {repository}, CC BY 4.0. {}", t!("data-credit-changes"))
        };
        Wording { credit: if self.example == 0 { credit() } else { String::new() }, ..Wording::default() }
    }

    fn results(&self) -> Vec<Hook> {
        Vec::new()
    }
}
