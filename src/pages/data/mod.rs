//! A user's own scores and true labels. The file stays in a worker, in this browser.

mod account;
mod choices;
mod comparisons;
mod desk;
mod figures;
mod inputs;
mod lists;
mod preview;
mod question;
mod reload;
mod report;
mod results;
mod risks;
mod scored;
mod source;
mod subgroups;
mod threshold;
mod wording;

use super::tradeoff::figures::{PRECISION, ROC, RULES, SCORES, SWEEP};
use super::{PageInfo, classes, study};
use crate::components::{Board, PanelInfo, page_link};
use crate::link::Inputs;
use crate::screen::{Caption, OwnFile, Screen, State};
use crate::view::{El, effect, el, fragment, memo, region};
use analysis::Outcome;
use choices::Analysis;
use desk::Desk;
use inputs::Data;
use leptos::prelude::*;
use metrics::Matrix;
use scored::Scored;

const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: "Your file" };
const ANSWER: PanelInfo = PanelInfo { name: "answer", title: "How well the score does" };
const ROWS: PanelInfo = PanelInfo { name: "rows", title: "What was read" };
const TABLE: PanelInfo = PanelInfo { name: "table", title: "The 2×2 table" };
const METRICS: PanelInfo = PanelInfo { name: "metrics", title: "At this threshold" };
const COMPARE: PanelInfo = PanelInfo { name: "compare", title: "Compare scores" };
const SUBGROUPS: PanelInfo = PanelInfo { name: "subgroups", title: "Subgroups" };
const CALIBRATION: PanelInfo = PanelInfo { name: "calibration", title: "Calibration" };
const BENEFIT: PanelInfo = PanelInfo { name: "benefit", title: "Net benefit" };
const REPORT: PanelInfo = PanelInfo { name: "report", title: "For a manuscript" };

pub static PAGE: PageInfo = PageInfo::new::<Data>(
    &[
        CONTROLS,
        ANSWER,
        SCORES,
        ROC,
        PRECISION,
        SWEEP,
        TABLE,
        METRICS,
        RULES,
        COMPARE,
        SUBGROUPS,
        CALIBRATION,
        BENEFIT,
        REPORT,
        ROWS,
    ],
    page,
);

fn page() -> El {
    let (screen, state) = (Screen::get(), State::<Data>::new());
    let desk = screen.lasting(Desk::new);
    let has_no_file =
        move || desk.file.read_untracked().name.is_empty() && desk.progress.get_untracked().is_none();
    let is_first_visit = has_no_file();
    Caption::provide(Box::new(move || account::caption(desk)));
    let (analysis, settings) = (Analysis::new(state, desk), memo(move || state.read().settings()));
    effect(move || {
        if !screen.is_sliding() {
            desk.ask(analysis.choices.get(), settings.get());
        }
    });
    let (example, own_file) = (memo(move || state.read().example), expect_context::<OwnFile>());
    effect(move || own_file.0.set(desk.file.with(|file| file.example.is_none() && !file.name.is_empty())));
    effect(move || {
        let (wanted, file) = (example.get(), desk.file.read_untracked());
        // A link never replaces a file that the user has opened.
        if has_no_file() || file.example.is_some_and(|open| open != wanted) {
            desk.open_example(wanted, untrack(|| state.read().choices.clone()));
        }
    });
    // An embed shares its tab's storage.
    if !untrack(|| screen.frame().display.is_embedded) {
        if is_first_visit {
            reload::restore(desk);
        }
        reload::keep(state, desk);
    }
    Board {
        side: vec![source::panel(analysis)],
        stage: vec![
            source::failure(desk),
            account::summary(desk),
            question::view(analysis),
            results(analysis),
            preview::panel(analysis),
        ],
        below: Vec::new(),
        summary: Box::new(move || report::spoken(desk)),
    }
    .view("data")
}

fn results(analysis: Analysis) -> El {
    // New scores redraw the same panels. Any other outcome builds its own.
    let other = memo(move || {
        analysis
            .desk
            .outcome
            .read()
            .as_ref()
            .map(|(_, outcome)| (!matches!(outcome, Outcome::Scores(_))).then(|| outcome.clone()))
    });
    region(move || {
        let outcome = other.get()?;
        untrack(|| {
            let Data { confidence, prevalence, .. } = *analysis.state.read();
            match outcome {
                Some(Outcome::Ask) => None,
                Some(Outcome::Refused(message)) => {
                    Some(el("p.notice.refusal").attr("role", "alert").text(&message))
                }
                Some(Outcome::TwoByTwo { account, counts }) => {
                    let inputs = study::Study { prevalence, ..study::Study::of(counts, confidence) };
                    let note = format!(
                        "A test with two results has no curve, so this is a 2×2 study in which {} is the disease.",
                        account::side(&account.sides[0])
                    );
                    Some(as_counts(&note, "Put these counts in a link", inputs, study::results))
                }
                Some(Outcome::Classes { names, matrix, .. }) => {
                    let inputs =
                        classes::Classes { confidence, ..classes::Classes::of(Matrix::new(matrix)?, names) };
                    Some(as_counts(
                        "This column holds predicted classes, so it is shown as a matrix.",
                        "Put these counts and class names in a link",
                        inputs,
                        classes::results,
                    ))
                }
                _ => Some(fragment().children(score_panels(Scored::new(analysis)?))),
            }
        })
    })
}

fn score_panels(scored: Scored) -> Vec<El> {
    let dial = scored.dial();
    let [for_precision, for_sweep] = [dial.clone(), dial.clone()];
    vec![
        results::answer_panel(scored),
        figures::scores_panel(scored, dial.clone()),
        figures::roc_panel(scored, dial),
        PRECISION.view(move |panel| {
            for_precision
                .precision_recall(panel)
                .stale_while(scored.is_stale)
                .child(figures::average_precision(scored))
        }),
        SWEEP.view(move |panel| for_sweep.against_threshold(panel).stale_while(scored.is_stale)),
        results::table_panel(scored),
        results::metric_panel(scored),
        results::rules_panel(scored),
        comparisons::panel(scored),
        subgroups::panel(scored),
        risks::calibration_panel(scored),
        risks::benefit_panel(scored),
        report::panel(scored),
    ]
}

/// The counts are held in memory. They enter a link only if the user follows the one here.
fn as_counts<I: Inputs>(note: &str, action: &str, inputs: I, panels: fn(State<I>) -> Vec<El>) -> El {
    let link = inputs.link();
    let note = el("p.account")
        .text(note)
        .text(" ")
        .child(page_link(action, Box::new(move || link.clone())).attr("class", "screen-only"));
    fragment().child(note).children(panels(State::held(inputs)))
}
