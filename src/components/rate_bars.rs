//! A forest plot of a few rates. It is text and boxes rather than a canvas, so that each name can open
//! the glossary and each number is a page hook.

use super::panel::while_in_view;
use super::prose::Phrases;
use leptos::prelude::*;
use metrics::{Metric, Probability};
use words::estimates::Reported;
use words::{Text, print};

/// With more rows than this, each takes one line.
const MOST_SPACIOUS_ROWS: usize = 8;
const AXIS_STEPS: u8 = 5;

/// In context, it starts the axis at 0%, so that bars can be compared from one moment to the next.
#[derive(Clone, Copy)]
pub struct WholeAxis;

/// One rate, as a dot on the bar of its interval.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RateBar {
    pub name: Text,
    /// The people behind it, as in "88 of 100 with the disease".
    pub detail: String,
    /// For the style sheets, from [`RateBar::whose`].
    pub whose: &'static str,
    /// For the style sheets, where subgroups stand above an overall rate.
    pub standing: &'static str,
    pub rate: Option<f64>,
    pub limits: Option<[f64; 2]>,
    pub rate_in_words: Text,
    pub limits_in_words: Text,
}

impl RateBar {
    pub fn of(name: Text, detail: String, reported: &Reported) -> Self {
        let [rate_in_words, ..] = reported.cells();
        Self {
            name,
            detail,
            whose: "",
            standing: "",
            rate: reported.estimate.value.ok(),
            limits: reported.estimate.interval.map(|interval| [interval.low, interval.high]),
            rate_in_words,
            limits_in_words: reported.range(),
        }
    }

    /// For a rate that must not be taken for the page's own by a script that reads the first hook.
    pub fn without_hooks(self) -> Self {
        let [rate_in_words, limits_in_words] =
            [&self.rate_in_words, &self.limits_in_words].map(|words| Text::new(words.to_string()));
        Self { rate_in_words, limits_in_words, ..self }
    }

    /// Colour means disease or no disease, so a rate about both groups has none.
    pub fn whose(metric: Metric) -> &'static str {
        match metric {
            Metric::Sensitivity => "disease",
            Metric::Specificity => "healthy",
            _ => "",
        }
    }
}

/// The axis ends at 100%, and starts at a round number below every mark.
fn axis_start<'a>(bars: impl IntoIterator<Item = &'a RateBar>) -> f64 {
    let marks = bars.into_iter().flat_map(|bar| bar.limits.into_iter().flatten().chain(bar.rate));
    let lowest = marks.reduce(f64::min).unwrap_or(0.0);
    [0.9, 0.5].into_iter().find(|&start| lowest > start).unwrap_or(0.0)
}

/// Rates with their intervals, on one axis.
#[component]
pub fn RateBars(
    /// From the top.
    #[prop(into)]
    bars: Signal<Vec<RateBar>>,
    /// Bars that are drawn elsewhere, on the same axis.
    #[prop(optional, into)]
    beside: Signal<Vec<RateBar>>,
) -> impl IntoView {
    let bars = while_in_view(bars);
    let is_whole = use_context::<WholeAxis>().is_some();
    let lowest = move || axis_start(bars.read().iter().chain(beside.read().iter()));
    let start = Memo::new(move |_| if is_whole { 0.0 } else { lowest() });
    let rows = move || {
        let start = start.get();
        bars.get().into_iter().map(|bar| view! { <BarRow bar start /> }).collect_view()
    };
    let tick = move |step: u8| {
        let share = f64::from(step) / f64::from(AXIS_STEPS);
        let percent = move || (100.0 * (start.get() + (1.0 - start.get()) * share)).round();
        view! { <span><span>{move || print::rate(Probability::percent(percent()))}</span></span> }
    };
    view! {
        <div class="rate-bars" class:many=move || { bars.read().len() > MOST_SPACIOUS_ROWS }>
            <div role="list">
                <div class="rate-axis" aria-hidden="true">{(0..=AXIS_STEPS).map(tick).collect_view()}</div>
                {rows}
            </div>
        </div>
    }
}

/// A name, a bar and its numbers.
#[component]
fn BarRow(
    /// What it shows.
    bar: RateBar,
    /// The rate at the left end of the axis.
    start: f64,
) -> impl IntoView {
    let RateBar { name, detail, whose, standing, rate, limits, rate_in_words, limits_in_words } = bar;
    let place = move |rate: f64| format!("{:.2}%", 100.0 * (rate - start) / (1.0 - start));
    let interval = limits.map(|limits| {
        let [low, high] = limits.map(place);
        view! { <span class="rate-interval" style=("--low", low) style=("--high", high)></span> }
    });
    let dot = rate.map(place).map(|at| view! { <span class="rate-dot" style=("--at", at)></span> });
    view! {
        <div role="listitem" data-whose=whose class=standing>
            <p class="rate-name"><b><Phrases text=name /></b> " " <small class="result">{detail}</small></p>
            <p class="rate-track result">{interval} {dot}</p>
            <p class="rate-value result"><Phrases text=rate_in_words /> " "</p>
            <p class="rate-limits result"><Phrases text=limits_in_words /></p>
        </div>
    }
}

#[test]
fn the_axis_starts_below_every_mark() {
    let bar = |rate, limits| RateBar { rate, limits, ..RateBar::default() };
    assert_eq!(axis_start(&[bar(Some(0.95), Some([0.93, 0.96]))]), 0.9);
    assert_eq!(axis_start(&[bar(Some(0.95), None), bar(Some(0.66), Some([0.58, 0.74]))]), 0.5);
    assert_eq!(axis_start(&[bar(Some(0.6), Some([0.31, 0.83]))]), 0.0);
    assert_eq!(axis_start(&[bar(None, None)]), 0.0);
}
