//! Prints what the Your data page would show for a file: `cargo run --example report -- FILE [TOPIC=ANSWER]…`.
//!
//! An answer is given as in `score=crp` or `value,ct,0=above`. An open question goes to the standard
//! error, and is answered with its proposal only with `--accept`.

use import::file::Place;
use import::reading::{Subject, next_question};
use posttest_analysis::{Choices, Outcome, Session, Settings};
use std::fs::File;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let file = File::open(arguments.first().ok_or("Name a file.")?)?;
    let mut session = Session::open(&file, file.metadata()?.len(), &Place::default())
        .map_err(|error| format!("{error:?}"))?;
    let mut choices = Choices::default();
    for (topic, answer) in arguments[1..].iter().filter_map(|argument| argument.split_once('=')) {
        let parts: Vec<&str> = topic.splitn(3, ',').chain(["", ""]).collect();
        let (subject, _) =
            Subject::ALL.into_iter().find(|(_, word)| *word == parts[0]).ok_or("No such topic.")?;
        choices.answers.set(subject.of(parts[1], parts[2]), answer.into());
    }
    loop {
        let (interpretation, outcome) = session.outcome(&choices, &Settings::default());
        if let Some(rows) = outcome.rows_used().filter(|rows| rows.indeterminate.people() > 0) {
            println!("{:?}", rows.indeterminate);
        }
        match outcome {
            Outcome::Ask => {
                for decision in next_question(&interpretation.decisions) {
                    eprintln!("Asks {:?}, proposing {:?}", decision.topic, decision.chosen);
                    choices.answers.set(decision.topic, decision.chosen.key());
                }
                arguments.iter().find(|argument| *argument == "--accept").ok_or("A question is open.")?;
                continue;
            }
            Outcome::Refused(refusal) => return Err(format!("{refusal:?}").into()),
            Outcome::TwoByTwo { counts, two_tests, .. } => {
                println!("{counts:?}");
                two_tests.iter().for_each(|two| println!("{:?}", two.tests));
            }
            Outcome::Classes { matrix, .. } => println!("{matrix:?}"),
            Outcome::Scores(scores) => {
                println!(
                    "{} rows, AUC {}, {:?}",
                    scores.0.rows_used.used, scores.0.auc.value, scores.1.chosen
                );
                for reader in &scores.0.readers {
                    println!("At {}, {:?}", reader.threshold, reader.tests);
                }
            }
        }
        return Ok(());
    }
}
