//! The picture: the rates of the one table that fits, or else the figures as they were printed.

use super::Review;
use super::review::{Precision, RATES, span};
use crate::components::study::{StudyBars, level_and_method, saved_forest, saved_legend};
use crate::components::{Exports, Note, Panel, RateBar, RateBars, drawing};
use crate::state::PanelInfo;
use leptos::prelude::*;
use metrics::Metric;
use metrics::paper::{CHECKED, Finding};
use words::{Text, print, t, text};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("study-intervals") };

/// How closely the paper's study pins its rates down.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let review = Review::get();
    let study = Memo::new(move |_| review.read().study());
    let has_table = Memo::new(move |_| review.read().only_table().is_some());
    let legend = Signal::derive(move || saved_legend(&study.read()));
    let saved = Exports::figure(drawing(move || saved_forest(&study.read()))).with_legend(legend);
    let exports = move || if has_table.get() { saved } else { Exports::default() };
    let as_printed = move || {
        view! {
            <RateBars bars=move || bars(&review.read()) />
            <Note text=t!("paper-bars-note") />
        }
    };
    view! {
        <Panel
            info=INTERVALS
            subtitle=move || level_and_method(&study.read())
            explains=t!("study-term-interval")
            exports
        >
            <Show when=move || has_table.get() fallback=as_printed>
                <StudyBars study />
            </Show>
        </Panel>
    }
}

/// Sensitivity and specificity always have a row, so that an empty form shows what it will draw.
fn bars(review: &Review) -> Vec<RateBar> {
    let has_row = |&metric: &Metric| RATES.contains(&metric) || review.paper.figure(metric).is_some();
    CHECKED.into_iter().filter(has_row).map(|metric| bar(review, metric)).collect()
}

fn bar(review: &Review, metric: Metric) -> RateBar {
    let paper = &review.paper;
    let dot = RateBar {
        name: paper.as_study(None).label(metric),
        detail: t!("paper-bar", is_printed = paper.figure(metric).is_some()),
        whose: RateBar::whose(metric),
        rate: paper.figure(metric).map(|figure| figure.fraction()),
        rate_in_words: paper.printed(metric).map(Text::new).unwrap_or_default(),
        ..RateBar::default()
    };
    if matches!(&review.finding, Some(Finding::Conflict(metrics)) if metrics.contains(&metric)) {
        return RateBar { detail: t!("paper-bar-conflict"), whose: "conflict", ..dot };
    }
    let precision = review.precision(metric).filter(|_| RATES.contains(&metric) && dot.rate.is_some());
    let Some(Precision { interval, printed: [_, low, high], people, is_exact }) = precision else {
        return dot;
    };
    let limits_in_words = if is_exact {
        text!("range", low = low, high = high)
    } else {
        text!("paper-bar-rough", low = low, high = high)
    };
    let detail = t!("paper-bar-group", most = people[1], people = span(people, print::count));
    RateBar { detail, limits: Some([interval.low, interval.high]), limits_in_words, ..dot }
}
