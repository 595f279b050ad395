//! A results paragraph that names its methods.

use super::averages::{left_out, printed};
use crate::components::{Panel, ResultsParagraph};
use crate::state::classes::Classes;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Average, Counts, Metric};
use words::estimates::{intervals_in_words, rate_of_people};
use words::{sentences, t};

pub const REPORT: PanelInfo = PanelInfo { name: "report", title: || t!("report-title") };

/// A paragraph for a manuscript.
#[component]
pub fn ReportPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    view! {
        <Panel info=REPORT class="manuscript">
            <ResultsParagraph text=move || paragraph(&state.read()) />
        </Panel>
    }
}

fn paragraph(inputs: &Classes) -> String {
    let Classes { matrix, confidence, .. } = inputs;
    let of_class = |(class, table): (usize, Counts)| {
        let [sensitivity, ppv] =
            [Metric::Sensitivity, Metric::Ppv].map(|metric| rate_of_people(metric, table, *confidence));
        let lacks = match (&sensitivity, &ppv) {
            (Some(_), Some(_)) => "nothing",
            (Some(_), None) => "calls",
            (None, Some(_)) => "cases",
            (None, None) => "both",
        };
        let [sensitivity, ppv] = [sensitivity, ppv].map(Option::unwrap_or_default);
        t!(
            "classes-report-class",
            lacks = lacks,
            name = inputs.name_in_words(class),
            sensitivity = sensitivity,
            ppv = ppv
        )
    };
    let everyone = Counts::new(matrix.correct(), 0, matrix.total() - matrix.correct(), 0);
    let [sensitivity, ppv, f1] = [Metric::Sensitivity, Metric::Ppv, Metric::F1]
        .map(|metric| printed(metric, matrix.average(metric, Average::Macro)));
    sentences([
        t!(
            "classes-report-overall",
            is_example = inputs.is_example(),
            classes = matrix.classes(),
            accuracy = rate_of_people(Metric::Accuracy, everyone, *confidence).unwrap_or_default(),
        ),
        matrix
            .kappa()
            .map(|kappa| t!("classes-report-kappa", kappa = printed(Metric::Kappa, Ok(kappa))))
            .unwrap_or_default(),
        sentences(matrix.against_the_rest().into_iter().enumerate().map(of_class)),
        t!("classes-report-macro", sensitivity = sensitivity, ppv = ppv, f1 = f1),
        sentences(
            [Metric::Sensitivity, Metric::Ppv, Metric::F1].into_iter().filter_map(|it| left_out(inputs, it)),
        ),
        t!("classes-report-methods", intervals = intervals_in_words(*confidence)),
    ])
}
