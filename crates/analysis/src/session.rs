//! One open file, and the results that need not be worked out again.

use crate::scored::Scored;
use crate::summary::as_in_file;
use crate::{
    Choices, ColumnInfo, CsvWords, Extras, Interpretation, Outcome, Overview, Refusal, Settings, Subgroup,
    examples, extras, levels, subgroups,
};
use import::file::{FileError, Place, Table};
use import::reading::{self, Answers, Unsettled};
use metrics::scores::Sample;
use metrics::{Counts, Level, Probability, Rule};
use std::io::{Cursor, Read, Seek};
use std::rc::Rc;

/// Spreadsheets stop at 1,048,576 rows.
const MOST_EXPORTED: usize = 1_048_575;

/// A value, kept for as long as it is asked for with the same key.
struct Kept<Key, Value>(Option<(Key, Value)>);

impl<Key: PartialEq, Value> Kept<Key, Value> {
    fn get(&mut self, key: Key, make: impl FnOnce() -> Value) -> &mut Value {
        // The old value goes first, since both may be large.
        self.0.take_if(|(known, _)| *known != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}

/// One reading of the file, with its slower results.
struct Analysis {
    interpretation: Interpretation,
    scored: Result<Scored, Box<Outcome>>,
    band: Kept<Level, Vec<(f64, [f64; 2])>>,
    cross_validated: Kept<(Rule, Option<Probability>), Option<Counts>>,
    groups: Kept<Option<String>, Vec<(Subgroup, Sample)>>,
    fixed: Kept<(), Extras>,
}

pub struct Session {
    table: Rc<Table>,
    /// What an example says of itself, until the user says otherwise.
    presets: Answers,
    analysis: Kept<Answers, Analysis>,
}

impl Session {
    /// # Errors
    /// The file is too large or damaged, or holds no table.
    pub fn open(file: impl Read + Seek, size: u64, place: &Place) -> Result<Self, FileError> {
        Ok(Self {
            table: Rc::new(import::file::read(file, size, place)?),
            presets: Answers::default(),
            analysis: Kept(None),
        })
    }

    /// # Errors
    /// As for [`Self::open`].
    pub fn example(example: usize) -> Result<Self, FileError> {
        let text = examples::text(example);
        let session = Self::open(Cursor::new(text.as_bytes()), text.len() as u64, &Place::default())?;
        Ok(Self { presets: examples::presets(example), ..session })
    }

    /// Runs the busy loops once on made-up rows. A browser optimises code only after it has been used.
    pub fn warm_up() {
        let mut random = fastrand::Rng::with_seed(1);
        let rows = (0..100_000).map(|row| format!("P{row},{},0.{}\n", row % 2, random.u64(..1 << 50)));
        let text: String = ["id,truth,score\n".into()].into_iter().chain(rows).collect();
        if let Ok(mut session) =
            Self::open(Cursor::new(text.as_bytes()), text.len() as u64, &Place::default())
        {
            session.outcome(&Choices::default(), &Settings::default());
        }
    }

    pub fn overview(&self) -> Overview {
        let Table { opening, rows, sheets, sheet, .. } = &*self.table;
        Overview {
            opening: opening.clone(),
            rows: *rows as u64,
            sheets: sheets.clone(),
            sheet: sheet.clone(),
        }
    }

    pub fn outcome(&mut self, choices: &Choices, settings: &Settings) -> (Interpretation, Outcome) {
        let mut answers = Answers { compared: choices.answers.compared.clone(), ..self.presets.clone() };
        answers.given.extend(choices.answers.given.clone());
        let analysis = self.analysis.get(answers.clone(), || Analysis::new(&self.table, &answers));
        let outcome = match &analysis.scored {
            Ok(scored) => Outcome::Scores(Box::new((
                scored.summary.clone(),
                scored.thresholds(choices.threshold, settings),
            ))),
            Err(outcome) => (**outcome).clone(),
        };
        (analysis.interpretation.clone(), outcome)
    }

    /// Follows [`Self::outcome`] with the same arguments.
    pub fn extras(&mut self, choices: &Choices, settings: &Settings) -> Extras {
        let Some((_, Analysis { scored: Ok(scored), band, cross_validated, groups, fixed, .. })) =
            &mut self.analysis.0
        else {
            return Extras {
                subgroups: self.yes_or_no_subgroups(choices).unwrap_or_default(),
                ..Extras::default()
            };
        };
        let threshold = scored.in_effect(scored.thresholds(choices.threshold, settings).chosen.threshold);
        let groups = groups.get(choices.subgroup.clone(), || {
            choices.subgroup.as_ref().map(|name| subgroups::samples(&scored.data, name)).unwrap_or_default()
        });
        let (rule, is_tuned_here) = (
            settings.rules[settings.active],
            choices.threshold.is_none() && scored.data.tuning_rows.is_none(),
        );
        let fixed = fixed.get((), || {
            let (pairs, curves) = extras::comparisons(&scored.data);
            Extras { pairs, curves, risks: extras::risks(scored), ..Extras::default() }
        });
        Extras {
            subgroups: groups
                .iter()
                .map(|(group, sample)| Subgroup { counts: sample.counts_at(threshold), ..group.clone() })
                .collect(),
            levels: levels::counted(scored, &choices.level_cuts),
            band: band.get(settings.level, || extras::band(&scored.sweep, settings.level)).clone(),
            cross_validated: is_tuned_here
                .then(|| {
                    *cross_validated.get((rule, settings.prevalence), || {
                        scored.sample.cross_validate(rule, settings.prevalence)
                    })
                })
                .flatten(),
            ..fixed.clone()
        }
    }

    /// A test with two results keeps no rows, so the file is read again.
    fn yes_or_no_subgroups(&self, choices: &Choices) -> Option<Vec<Subgroup>> {
        let ((answers, analysis), column) = (self.analysis.0.as_ref()?, choices.subgroup.as_ref()?);
        analysis.scored.as_ref().err().filter(|outcome| matches!(***outcome, Outcome::TwoByTwo { .. }))?;
        Some(subgroups::of_yes_or_no(&reading::read(&self.table, answers).outcome.ok()?, column))
    }

    /// One line of CSV for each distinct score, or for evenly spaced ones if a spreadsheet could not hold them all.
    pub fn all_thresholds(&self, words: &CsvWords) -> String {
        let Some((_, Analysis { scored: Ok(Scored { sweep, summary, .. }), .. })) = &self.analysis.0 else {
            return String::new();
        };
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        _ = writer.write_record(&words.headings);
        for &cut in sweep.cuts().iter().step_by(sweep.cuts().len().div_ceil(MOST_EXPORTED)) {
            let (counts, threshold) =
                (cut.counts(sweep.everybody()), as_in_file(cut, summary.is_lower).threshold);
            let stand_in = words.stand_ins.iter().find(|(score, _)| *score == threshold);
            let threshold = stand_in.map_or_else(|| threshold.to_string(), |(_, text)| text.clone());
            let rates = CsvWords::METRICS
                .map(|metric| metric.of(counts).map(|value| value.to_string()).unwrap_or_default());
            _ = writer.write_record(
                [threshold].into_iter().chain(counts.0.0.map(|count| count.to_string())).chain(rates),
            );
        }
        writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
    }
}

impl Analysis {
    fn new(table: &Rc<Table>, answers: &Answers) -> Self {
        let reading = reading::read(table, answers);
        let columns = reading.table.columns.iter().map(|column| ColumnInfo {
            name: column.name.clone(),
            is_numeric: column.is_numeric(),
            is_yes_or_no: reading::has_two_results(column),
            labels: column.labels.as_ref().map(|labels| labels.all.len()),
        });
        let scored = match reading.outcome {
            Ok(data) => Scored::new(data),
            Err(Unsettled::Ask) => Err(Outcome::Ask.into()),
            Err(Unsettled::Refused(fault)) => Err(Outcome::Refused(Refusal::Reading(fault)).into()),
        };
        Self {
            interpretation: Interpretation { decisions: reading.decisions, columns: columns.collect() },
            scored,
            band: Kept(None),
            cross_validated: Kept(None),
            groups: Kept(None),
            fixed: Kept(None),
        }
    }
}
