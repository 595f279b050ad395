//! The results that `ask=` and a lesson can name.

use super::Data;
use crate::browser::parts::Loading;
use crate::browser::worker::Worker;
use crate::state::link::Link;
use crate::state::study::Study;
use crate::state::{Inputs, LaterResults};
use analysis::{Outcome, Reply, Request, Summary};
use futures_util::StreamExt;
use metrics::scores::Cut;
use metrics::{Cell, Metric};
use words::Hook;

pub const LATER_RESULTS: LaterResults = LaterResults { names, work_out: of_examples };

const OF_SCORES: [&str; 3] = ["auc", "average_precision", "threshold"];

fn names() -> Vec<&'static str> {
    let metrics = Metric::OF_A_TEST.map(|metric| metric.definition().slug);
    OF_SCORES.into_iter().chain(metrics).chain(Cell::ALL.map(Cell::slug)).collect()
}

pub fn at_cut(cut: Cut, summary: &Summary, data: &Data) -> Vec<Hook> {
    let (counts, auc) = (cut.counts(summary.everybody()), summary.auc.estimate(data.confidence.level));
    let values = [auc.value.ok(), Some(summary.average_precision), Some(cut.threshold)];
    let of_scores = OF_SCORES.into_iter().zip(values).map(|(slug, value)| Hook::new(slug, value));
    let elsewhere =
        Study { prevalence: data.prevalence, ..Study::of(counts, data.confidence) }.predictive_values();
    of_scores
        .chain(Hook::all_metrics(counts.into()))
        .chain(elsewhere.iter().filter(|_| data.prevalence.is_some()).flat_map(|result| result.hooks()))
        .chain(Hook::cells(counts.0))
        .collect()
}

fn of_examples(links: Vec<Link>) -> Loading<Vec<Vec<Hook>>> {
    Box::pin(async move {
        let (mut worker, (sender, mut replies)) =
            (Worker::start().await?, futures_channel::mpsc::unbounded());
        worker.listen(move |reply| _ = sender.unbounded_send(reply));
        let mut results = Vec::new();
        for data in links.iter().map(Data::of) {
            worker.send(&Request::Example(data.example));
            worker.send(&Request::Analyse(Box::new((data.choices.clone(), data.settings()))));
            let outcome = loop {
                if let Reply::Outcome(reply) = replies.next().await?? {
                    break reply.1;
                }
            };
            results.push(match outcome {
                Outcome::Scores(scores) => at_cut(scores.1.chosen, &scores.0, &data),
                _ => Vec::new(),
            });
        }
        Some(results)
    })
}
