use super::inputs::{Threshold, in_words};
use crate::components::tradeoff::{RULES, RuleSettings, comparison};
use crate::components::{Exports, Panel, Prose, Table, TermHelp};
use crate::state::rules::Rules;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::{Binormal, Metric};
use words::two_by_two::cohort_table;
use words::{Text, t, text};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("table-title") };

/// The cohort at this threshold, as a 2×2 table.
#[component]
pub fn TablePanel() -> impl IntoView {
    let state = State::<Threshold>::get();
    let grid = Signal::derive(move || cohort_table(&state.read().cohort(), false, None));
    let subtitle = move || {
        if state.read().cohort().has_rounding() { t!("table-rounded") } else { String::new() }
    };
    let summary = move || {
        let rates = state.read().chosen_rates();
        let value = |metric: Metric| Text::metric(metric, metric.of(rates));
        text!(
            "threshold-metrics",
            sensitivity = value(Metric::Sensitivity),
            specificity = value(Metric::Specificity),
            npv = value(Metric::Npv),
            f1 = value(Metric::F1),
        )
    };
    view! {
        <Panel info=TABLE class="third" explains=t!("term-two-by-two-table") subtitle exports=Exports::table(grid)>
            <Table class="two-by-two" label=t!("table-label") grid />
            <p class="note">
                <Prose text=summary />
            </p>
        </Panel>
    }
}

/// The threshold that each rule would choose.
#[component]
pub fn RulesPanel(
    /// The two curves.
    model: Memo<Binormal>,
) -> impl IntoView {
    let state = State::<Threshold>::get();
    let rules = Memo::new(move |_| state.read().rules);
    let prevalence = Memo::new(move |_| state.read().rates.prevalence);
    let grid = Signal::derive(move || {
        let (rules, prevalence, model) = (rules.get(), prevalence.get(), model.get());
        let best = rules.all().map(|rule| model.best(rule, prevalence));
        comparison(rules, prevalence, best.map(|point| (in_words(point.threshold), Some(point))))
    });
    let set_rules = move |rules: Rules| state.edit(|inputs| inputs.set_rules(rules));
    view! {
        <Panel info=RULES exports=Exports::table(grid)>
            <Table wide=true label=t!("tradeoff-rules-compared") grid />
            <RuleSettings rules on_change=set_rules />
            <p class="note"><Prose text=move || text!("threshold-rules-note") /></p>
            <p class="note">{t!("spectrum-effect")} <TermHelp term=t!("term-spectrum-effect") /></p>
        </Panel>
    }
}
