//! A user's own scores and true labels. The file stays in a worker, in this browser.

mod answer;
mod ask_first;
mod bars;
mod benefit;
mod calibration;
mod cautions;
mod choices;
mod comparisons;
mod controls;
mod examples;
mod failure;
mod inputs;
mod levels;
mod lists;
mod metric_table;
mod named_results;
mod opening;
mod preview;
mod question;
mod reader;
mod readers;
mod reload;
mod report;
mod results;
mod roc;
mod rows_used;
mod rules;
mod scored;
mod scores;
mod steps;
mod subgroups;
mod table;
mod threshold;
mod two_tests;
mod unusual;
mod wording;

use crate::components::tradeoff::{PRECISION, ROC, RULES, SCORES, SWEEP};
use crate::components::{INDETERMINATE, PageLayout, classes, study};
use crate::state::{Caption, Inputs, OwnFile, PageInfo, Screen, State};
use ask_first::AskFirst;
use choices::Analysis;
use controls::{ControlsAndNotices, FirstSteps};
use inputs::Data;
use leptos::prelude::*;
use preview::PreviewPanel;
use reader::FileReader;
use results::Results;
use rows_used::ExampleCredit;
use scored::Scored;
use steps::{NumberedStep, Step};
use words::t;

pub static PAGE: PageInfo = PageInfo::new::<Data>(
    &[
        controls::CONTROLS,
        answer::ANSWER,
        SCORES,
        ROC,
        PRECISION,
        SWEEP,
        table::TABLE,
        metric_table::METRICS,
        RULES,
        comparisons::COMPARE,
        readers::READERS,
        two_tests::PAIRED,
        levels::LEVELS,
        INDETERMINATE,
        subgroups::SUBGROUPS,
        calibration::CALIBRATION,
        benefit::BENEFIT,
        report::REPORT,
        preview::ROWS,
    ],
    || view! { <DataPage /> }.into_any(),
)
.with_own_file_panels(&[study::INTERVALS, study::CURVE, classes::MATRIX, classes::AVERAGES])
.with_later_results(named_results::LATER_RESULTS)
.with_optional_panels(|| {
    vec![
        (comparisons::COMPARE, t!("share-needs-scores")),
        (readers::READERS, t!("share-needs-readers")),
        (two_tests::PAIRED, t!("share-needs-pair")),
        (levels::LEVELS, t!("share-needs-levels")),
        (INDETERMINATE, t!("share-needs-indeterminate")),
        (subgroups::SUBGROUPS, t!("share-needs-subgroups")),
        (calibration::CALIBRATION, t!("share-needs-risks")),
        (benefit::BENEFIT, t!("share-needs-benefit")),
    ]
});

/// The open file's controls and results.
#[component]
fn DataPage() -> impl IntoView {
    let (screen, state) = (Screen::get(), State::<Data>::provide());
    // A lesson's figure must neither show the user's own file nor take its place.
    let reader = if screen.is_nested { FileReader::new() } else { screen.lasting(FileReader::new) };
    let analysis = Analysis::provide(state, reader);
    provide_context(Caption(Signal::derive(move || rows_used::caption(analysis))));

    let settings = Memo::new(move |_| state.read().settings());
    Effect::new(move || {
        if !screen.is_sliding() {
            reader.ask(analysis.choices.get(), settings.get());
        }
    });
    let OwnFile(has_own_file) = expect_context();
    if !screen.is_nested {
        Effect::new(move || has_own_file.set(reader.file.read().is_own()));
    }

    let is_first_visit = has_no_file(reader);
    follow_example(state, reader);
    // An embed shares its tab's storage.
    if !screen.display().is_embedded && !screen.is_nested {
        if is_first_visit {
            reload::restore(reader);
        }
        reload::keep(state, reader);
    }

    let (has_steps, result) = (analysis.has_steps, NodeRef::new());
    view! {
        <PageLayout class="data" summary=move || answer::spoken(analysis)>
            <div class="side" class:in-steps=has_steps>
                <Show when=move || has_steps.get() fallback=|| view! { <ControlsAndNotices /> }>
                    <FirstSteps result />
                </Show>
            </div>
            <div class="stage" class:in-steps=has_steps>
                <NumberedStep step=Step::Result node_ref=result>
                    <AskFirst>
                        <Results />
                    </AskFirst>
                    <Show when=move || !has_steps.get()>
                        <PreviewPanel />
                    </Show>
                    <ExampleCredit />
                </NumberedStep>
            </div>
        </PageLayout>
    }
}

fn has_no_file(reader: FileReader) -> bool {
    !reader.file.read_untracked().is_open() && reader.progress.get_untracked().is_none()
}

/// Opens the link's example at once, so that restored rows can take its place, and again when it changes.
fn follow_example(state: State<Data>, reader: FileReader) {
    let screen = Screen::get();
    // The page may see the next page's link before it closes, and that names no example.
    let example = Memo::new(move |last: Option<&usize>| match last {
        Some(&last) if screen.with_link(|link| link.path != Data::PATH) => last,
        _ => state.read().example,
    });
    let open = move |wanted: usize| {
        // A link never replaces a file that the user has opened.
        if has_no_file(reader) || reader.file.read_untracked().example().is_some_and(|open| open != wanted) {
            reader.open_example(wanted, untrack(|| state.read().choices.clone()));
        }
    };
    open(example.get_untracked());
    Effect::watch(move || example.get(), move |&wanted, _, _| open(wanted), false);
}
