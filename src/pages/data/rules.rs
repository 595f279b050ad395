use super::{Scored, wording};
use crate::components::tradeoff::{RULES, RuleSettings, comparison};
use crate::components::{Exports, Note, Panel, Table};
use crate::state::Screen;
use crate::state::rules::Rules;
use analysis::Summary;
use leptos::prelude::*;
use metrics::OperatingPoint;
use metrics::scores::Cut;
use words::{sentences, t};

/// What each rule would choose.
#[component]
pub fn RulesPanel() -> impl IntoView {
    let (scored, screen) = (Scored::get(), Screen::get());
    let analysis = scored.analysis;
    let (rules, prevalence) = (Memo::new(move |_| analysis.rules()), Memo::new(move |_| scored.prevalence()));
    let grid = Signal::derive(move || {
        let (summary, thresholds) = (scored.summary.read(), scored.thresholds.read());
        let results = thresholds.optima.each_ref().map(|(cuts, ties)| result(&summary, cuts.first(), *ties));
        comparison(rules.get(), prevalence.get(), results)
    });
    let note = move || {
        sentences([
            t!("data-rules-prevalence", prevalence = scored.study().prevalence_in_words()),
            t!("data-rules-rows", has_tuning_rows = scored.has_tuning_rows()),
            if scored.thresholds.read().is_nobody_cheaper {
                t!("data-nobody-is-cheaper")
            } else {
                String::new()
            },
        ])
    };
    let save = move |_| analysis.reader.save_all_thresholds(wording::csv_words(&scored.summary.read()));
    let tools = move || view! { <button type="button" on:click=save>{t!("data-save-thresholds")}</button> };
    view! {
        <Panel info=RULES tools stale=scored.is_stale exports=Exports::table(grid)>
            <Table wide=true label=t!("tradeoff-rules-compared") grid />
            <Show when=move || !screen.display().shows("controls")>
                <RuleSettings rules on_change=move |rules: Rules| analysis.set_rules(rules) />
            </Show>
            <Note text=note />
        </Panel>
    }
}

/// A rule's threshold in words, with its point if it has one.
fn result(summary: &Summary, best: Option<&Cut>, ties: u64) -> (String, Option<OperatingPoint>) {
    match best {
        _ if summary.distinct_scores == 1 => (t!("data-no-threshold"), None),
        None => (t!("data-rule-not-met"), None),
        Some(cut) => {
            let threshold = wording::threshold_in_words(summary, cut.threshold);
            let words = if ties > 1 {
                t!("data-one-of-tied", threshold = threshold, ties = ties.to_string())
            } else {
                threshold
            };
            (words, Some(cut.point(summary.everybody())))
        }
    }
}
