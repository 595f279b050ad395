//! Every metric with its meaning and working, beside the people that it counts.

use super::table::use_grid;
use super::tree::use_tree;
use super::{Explore, LitMetric};
use crate::components::{Exports, Panel, Plot, Prose, Table, drawing};
use crate::state::{PanelInfo, State};
use charts::People;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use metrics::{Cohort, Metric, Term};
use words::people::in_figures;
use words::{Grid, Text, metric, predictive, t, text, worked_example};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("explore-metrics") };

/// The list, and the figures beside it.
#[component]
pub fn MetricsPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let condition = Memo::new(move |_| state.read().names.condition());
    let is_narrow = use_media_query("(width < 800px)");
    let exports = Exports::table(Signal::derive(move || grid(&state.read())));
    view! {
        <Panel info=METRICS subtitle=move || state.read().qualifiers([t!("explore-unrounded")]) exports>
            <div class="metrics">
                <ul>{Metric::OF_A_TEST.map(|metric| view! { <MetricRow metric condition is_narrow /> })}</ul>
                <WhoItCounts />
            </div>
        </Panel>
    }
}

fn grid(inputs: &Explore) -> Grid {
    let mut grid = Grid::with_headings([t!("table-metric"), t!("table-value"), t!("explore-formula")]);
    for metric in Metric::all() {
        let value = Text::metric(metric, metric.of(inputs.rates));
        grid.push([metric::name(metric).into(), value, metric::formula(metric).into()]);
    }
    grid
}

/// One metric. Pointing at it lights up its people.
#[component]
fn MetricRow(
    /// The metric.
    metric: Metric,
    /// As it reads after "have".
    condition: Memo<String>,
    /// A phone has no room beside the list, so the row that was tapped shows the table.
    is_narrow: Signal<bool>,
) -> impl IntoView {
    let (state, LitMetric(lit)) = (State::<Explore>::get(), expect_context());
    let value = move || {
        let rates = state.read().rates;
        // These two are also the headlines, and one quantity has one rounding.
        let is_headline = matches!(metric, Metric::Ppv | Metric::Npv) && metric.of(rates).is_ok();
        if is_headline { predictive::headline(metric, rates) } else { Text::metric(metric, metric.of(rates)) }
    };
    let working = move || {
        let table = metrics::Table::expected(state.read().rates, state.read().cohort_size);
        let remark = match metric {
            Metric::Accuracy => worked_example::best_guess(state.read().rates.into()),
            _ => metric::remark(metric, &table, &condition.read()).unwrap_or_default(),
        };
        match metric::working(metric, &table) {
            Some(sum) => text!("explore-working", sum = sum, remark = remark),
            None => text!("explore-working-assumed", remark = remark),
        }
    };
    let moves = metric.definition().moves_with_prevalence;
    let light = move || lit.set(Some(metric));
    let unlight = move || _ = lit.try_update(|lit| lit.take_if(|lit| *lit == metric));
    view! {
        <li
            tabindex="0"
            on:pointerenter=move |_| light()
            on:focus=move |_| light()
            on:pointerleave=move |_| unlight()
            on:blur=move |_| unlight()
        >
            <div>
                <h3><button class="term">{metric::name(metric)}</button></h3>
                <p class="note">{metric::aliases(metric).join(", ")}</p>
            </div>
            <p class="value"><Prose text=value /></p>
            <div class="meaning">
                <p>{move || metric::meaning(metric, &condition.read())}</p>
                <p class="formula">
                    <span>{metric::formula(metric)}</span>
                    <Prose text=working />
                </p>
            </div>
            <p class="tag" class:moves=moves>
                {if moves { t!("explore-moves") } else { t!("explore-does-not-move") }}
            </p>
            <Show when=move || is_narrow.get() && lit.get() == Some(metric)>
                <Table class="two-by-two" label=t!("explore-who-it-counts") grid=use_grid() />
            </Show>
        </li>
    }
}

/// The first screen's tree and people have scrolled away by now, so they are shown again here.
#[component]
fn WhoItCounts() -> impl IntoView {
    let (state, lit) = (State::<Explore>::get(), expect_context::<LitMetric>());
    let term = move |place: usize, name: String| match lit.terms() {
        Some(terms) => term_in_words(terms.0[place], name, &state.read().cohort()),
        None => name,
    };
    let everyone =
        drawing(move || People { cohort: state.read().cohort(), only_positive: false, lit: lit.terms() });
    view! {
        <div class="companion" aria-hidden="true">
            <p class="strong">{move || lit.0.get().map_or_else(|| t!("explore-point-at-metric"), metric::name)}</p>
            <p class="note">
                <span class="numerator">{move || term(0, t!("explore-numerator"))}</span>
                " "
                <span class="denominator">{move || term(1, t!("explore-denominator"))}</span>
            </p>
            <Plot figure=use_tree() />
            <Plot figure=everyone />
        </div>
    }
}

fn term_in_words(term: Term, name: String, cohort: &Cohort) -> String {
    match term {
        Term::Sum(group) => t!("explore-term-people", name = name, people = in_figures(cohort, group)),
        Term::Product(group) => {
            group.cells().map(|cell| in_figures(cohort, cell)).collect::<Vec<_>>().join(" × ")
        }
        Term::Rate(rate) => {
            let fraction = rate.definition().fraction;
            let [part, whole] =
                [fraction.numerator, fraction.denominator].map(|group| in_figures(cohort, group));
            t!("explore-term-rate", name = metric::short_name(rate), part = part, whole = whole)
        }
    }
}
