//! Every metric, in two lists. One is open at a time, with its working and the people that it counts.

use super::setting::SettingChoice;
use super::{Explore, LitMetric, SECOND, table};
use crate::components::{Exports, Panel, Prose, Table};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use metrics::{Cohort, Metric, Term};
use words::people::in_figures;
use words::{Grid, Text, metric, predictive, print, t, text, worked_example};

pub const METRICS: PanelInfo = PanelInfo { name: "metrics", title: || t!("explore-metrics") };

/// The metric whose detail is showing.
#[derive(Clone, Copy)]
struct OpenMetric {
    chosen: RwSignal<Option<Metric>>,
    /// Whether the detail stands beside the lists, as in metrics.css. If not, it opens under its row.
    is_beside: Signal<bool>,
}

impl OpenMetric {
    fn get(self) -> Option<Metric> {
        self.chosen.get().or(self.is_beside.get().then_some(Metric::Ppv))
    }

    /// Opening a row above the pointer would move the others, so there it takes a press.
    fn point_at(self, metric: Metric) {
        if self.is_beside.get() {
            self.chosen.set(Some(metric));
        }
    }

    fn press(self, metric: Metric) {
        self.chosen.set((self.is_beside.get() || self.get() != Some(metric)).then_some(metric));
    }
}

/// The metrics that belong to the test, and those that also belong to its setting.
#[component]
pub fn MetricsPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    let open = OpenMetric { chosen: RwSignal::new(None), is_beside: use_media_query("(min-width: 60rem)") };
    let exports = Exports::table(Signal::derive(move || grid(&state.read())));
    let is_compared = Memo::new(move |_| state.read().second_prevalence.is_some());
    let rows = move |moves: bool| {
        let metrics = Metric::OF_A_TEST.into_iter();
        let metrics = metrics.filter(|metric| metric.definition().moves_with_prevalence == moves);
        metrics.map(|metric| view! { <MetricRow metric open is_compared /> }).collect_view()
    };
    let second_heading = move || {
        let inputs = state.read();
        let [first, second] =
            [false, true].map(|is_second| print::rate(inputs.setting(is_second).prevalence));
        text!("explore-at-both", first = first, second = second)
    };
    view! {
        <Panel info=METRICS subtitle=t!("explore-unrounded") tools=SettingChoice exports>
            <div class="metrics">
                <div>
                    <h3>{t!("explore-does-not-move")}</h3>
                    <ul>{rows(false)}</ul>
                </div>
                <div>
                    <h3>
                        {t!("explore-moves")} " "
                        <Show when=move || is_compared.get()><Prose text=second_heading /></Show>
                    </h3>
                    <ul>{rows(true)}</ul>
                </div>
            </div>
        </Panel>
    }
}

fn grid(inputs: &Explore) -> Grid {
    let values = inputs.settings().map(|rates| match inputs.second_prevalence {
        Some(_) => t!("explore-value-at", prevalence = print::rate(rates.prevalence)),
        None => t!("table-value"),
    });
    let mut grid =
        Grid::with_headings([t!("table-metric")].into_iter().chain(values).chain([t!("explore-formula")]));
    for metric in Metric::all() {
        let values = inputs.settings().map(|rates| Text::metric(metric, metric.of(rates)));
        let [name, formula] = [metric::name(metric), metric::formula(metric)].map(Text::new);
        grid.push([name].into_iter().chain(values).chain([formula]));
    }
    grid
}

/// One metric. Pointing at it lights up its people.
#[component]
fn MetricRow(
    /// The metric.
    metric: Metric,
    /// Which row is open.
    open: OpenMetric,
    /// Whether there is a second setting.
    is_compared: Memo<bool>,
) -> impl IntoView {
    let (state, LitMetric(lit)) = (State::<Explore>::get(), expect_context());
    let value = move |is_second: bool| {
        let rates = state.read().setting(is_second);
        // These two are also the headlines, and one quantity has one rounding.
        let is_headline = matches!(metric, Metric::Ppv | Metric::Npv) && metric.of(rates).is_ok();
        if is_headline { predictive::headline(metric, rates) } else { Text::metric(metric, metric.of(rates)) }
    };
    let is_open = Memo::new(move |_| open.get() == Some(metric));
    let light = move || {
        lit.set(Some(metric));
        open.point_at(metric);
    };
    let unlight = move || _ = lit.try_update(|lit| lit.take_if(|lit| *lit == metric));
    view! {
        <li class:open=is_open>
            <button
                type="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| open.press(metric)
                on:pointerenter=move |_| light()
                on:focus=move |_| light()
                on:pointerleave=move |_| unlight()
                on:blur=move |_| unlight()
            >
                <span>{metric::name(metric)}</span>
                <b><Prose text=move || value(false) /></b>
                <Show when=move || metric.definition().moves_with_prevalence && is_compared.get()>
                    <b><Prose text=move || value(true).of_class(SECOND) /></b>
                </Show>
            </button>
            <div class="metric-detail">
                <Show when=move || is_open.get()>
                    <WhoItCounts metric />
                </Show>
                <Meaning metric />
            </div>
        </li>
    }
}

/// What a metric means, and its formula with the numbers filled in. A handout has them all.
#[component]
fn Meaning(
    /// The metric.
    metric: Metric,
) -> impl IntoView {
    let state = State::<Explore>::get();
    let meaning = move || {
        let meaning = metric::meaning(metric, &state.read().names.condition());
        text!("explore-meaning", name = metric::name(metric), meaning = meaning)
    };
    let working = move || {
        let inputs = state.read();
        let table = metrics::Table::expected(inputs.pictured(), inputs.cohort_size);
        let remark = match metric {
            Metric::Accuracy => worked_example::best_guess(inputs.pictured().into()),
            _ => metric::remark(metric, &table, &inputs.names.condition()).unwrap_or_default(),
        };
        match metric::working(metric, &table) {
            Some(sum) => text!("explore-working", sum = sum, remark = remark),
            None => text!("explore-working-assumed", remark = remark),
        }
    };
    view! {
        <p><Prose text=meaning /></p>
        <p class="formula">
            <span>{metric::formula(metric)}</span>
            <Prose text=working />
        </p>
        <p class="note">{t!("explore-aliases", aliases = metric::aliases(metric).join(", "))}</p>
    }
}

/// The 2×2 table, with the numbers that make a metric picked out.
#[component]
fn WhoItCounts(
    /// The metric.
    metric: Metric,
) -> impl IntoView {
    let (state, terms) = (State::<Explore>::get(), metric.terms());
    let term = move |term: Term, name: String| {
        move || Text::new(term_in_words(term, name.clone(), &state.read().pictured_cohort()))
    };
    let [first, second] = terms.0;
    let grid = move || table::grid(&state.read(), Some(terms));
    view! {
        <div class="counted screen-only">
            <Table class="two-by-two" label=t!("explore-who-it-counts") grid />
            <p class="note">
                <span class="numerator"><Prose text=term(first, t!("explore-numerator")) /></span>
                " "
                <span class="denominator"><Prose text=term(second, t!("explore-denominator")) /></span>
            </p>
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
