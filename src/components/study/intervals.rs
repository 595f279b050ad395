use super::{estimates, use_finding};
use crate::components::{Exports, Panel, Prose, RateBar, RateBars, drawing};
use crate::state::study::Study;
use crate::state::subgroup_finding::{RateFinding, SubgroupFinding};
use crate::state::{PanelInfo, State};
use charts::{Forest, ForestSection, Ink};
use leptos::prelude::*;
use metrics::{Counts, Method, Metric};
use words::estimates::method_name;
use words::{Text, t, text};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("study-intervals") };

/// The rates that a clinician reads first, as a forest plot, and then the likelihood ratios.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let (state, finding) = (State::<Study>::get(), use_finding());
    let subtitle = move || level_and_method(&state.read());
    let figure = drawing(move || {
        let (study, finding) = (state.read(), finding.read());
        let ends = finding.differing().map(|rate| ends_section(&study, rate));
        Forest(ends.chain(saved_forest(&study).0).collect())
    });
    let legend = Signal::derive(move || saved_legend(&state.read()));
    view! {
        <Panel
            info=INTERVALS
            subtitle
            explains=t!("study-term-interval")
            exports=Exports::figure(figure).with_legend(legend)
        >
            <StudyBars study=move || state.read().clone() />
        </Panel>
    }
}

/// A study's main results, with their intervals and cautions.
#[component]
pub fn StudyBars(
    /// One with some people in it.
    #[prop(into)]
    study: Signal<Study>,
) -> impl IntoView {
    let finding = use_finding();
    let bars = move || bars(&study.read(), &finding.read());
    let summary = move |place: usize| {
        let words = move || study.with(|study| summaries(study).get(place).map(|&it| in_words(study, it)));
        view! { <span><Prose text=move || words().unwrap_or_default() /></span> " " }
    };
    let note = move || {
        study.with(|study| {
            Text::sentences([estimates::caution(study), estimates::remarks(study, &shown(study)).into()])
        })
    };
    view! {
        <RateBars bars />
        <p class="ratios result">
            {summary(0)} {summary(1)}
            <small><Prose text=move || study.with(summary_method) /></small>
        </p>
        <p class="note"><Prose text=note /></p>
    }
}

fn rates(study: &Study) -> &'static [Metric] {
    if study.is_agreement {
        &[Metric::Sensitivity, Metric::Specificity, Metric::Accuracy]
    } else {
        &[Metric::Sensitivity, Metric::Specificity, Metric::Ppv, Metric::Npv]
    }
}

/// These are not percentages, so they go below the plot.
fn summaries(study: &Study) -> &'static [Metric] {
    if study.is_agreement { &[Metric::Kappa] } else { &[Metric::LrPositive, Metric::LrNegative] }
}

fn shown(study: &Study) -> Vec<Metric> {
    [rates(study), summaries(study)].concat()
}

pub fn saved_forest(study: &Study) -> Forest {
    estimates::forest(study, &shown(study))
}

pub fn saved_legend(study: &Study) -> String {
    estimates::legend(study, &shown(study))
}

/// The weakest subgroups come first, where they differ by more than chance.
fn bars(study: &Study, finding: &SubgroupFinding) -> Vec<RateBar> {
    let mut bars: Vec<RateBar> = Vec::new();
    for rate in finding.differing() {
        for (name, group, is_weakest) in ends(study, rate) {
            let ([part, whole], measure) = (group.fraction(rate.metric), group.name_in_sentence(rate.metric));
            let detail = t!(
                "study-bar-subgroup",
                is_weakest = is_weakest,
                measure = measure,
                part = part,
                whole = whole
            );
            let standing = if is_weakest { "weakest" } else { "strongest" };
            bars.push(RateBar {
                name: name.into(),
                detail,
                standing,
                ..bar(&group, rate.metric).without_hooks()
            });
        }
    }
    let overall = rates(study).iter().map(|&rate| {
        let bar = bar(study, rate);
        if finding.differs() {
            RateBar { name: text!("study-bar-overall", rate = bar.name.clone()), standing: "overall", ..bar }
        } else {
            bar
        }
    });
    bars.into_iter().chain(overall).collect()
}

/// Every weakest subgroup and one of the strongest, each as a study, and whether it is a weakest.
fn ends(study: &Study, rate: &RateFinding) -> Vec<(String, Study, bool)> {
    let end = |(name, counts): &(String, Counts), is_weakest| {
        let group = Study { is_agreement: study.is_agreement, ..Study::of(*counts, study.confidence) };
        (name.clone(), group, is_weakest)
    };
    let strongest = rate.strongest.as_ref().map(|group| end(group, false));
    rate.weakest.iter().map(|group| end(group, true)).chain(strongest).collect()
}

fn ends_section(study: &Study, rate: &RateFinding) -> ForestSection {
    let row = |(name, group, _): (String, Study, bool)| (name, group.report(rate.metric).estimate);
    ForestSection {
        title: t!("study-intervals-ends", name = study.name_in_sentence(rate.metric)),
        ink: if rate.metric == Metric::Sensitivity { Ink::DISEASE } else { Ink::HEALTHY },
        rows: ends(study, rate).into_iter().map(row).collect(),
        ends_in_summary: false,
    }
}

fn bar(study: &Study, metric: Metric) -> RateBar {
    let ([part, whole], slug) = (study.fraction(metric), metric.definition().slug);
    let detail = if study.is_agreement {
        t!("study-bar-agreement", metric = slug, part = part, whole = whole)
    } else {
        t!("study-bar", metric = slug, part = part, whole = whole)
    };
    RateBar {
        whose: RateBar::whose(metric),
        ..RateBar::of(study.label(metric), detail, &study.report(metric))
    }
}

fn in_words(study: &Study, metric: Metric) -> Text {
    let report = study.report(metric);
    let [value, ..] = report.cells();
    text!("study-summary", name = study.label(metric), value = value, range = report.range())
}

/// The title names only the method for proportions.
fn summary_method(study: &Study) -> Text {
    match study.report(Metric::Kappa).estimate.interval {
        _ if !study.is_agreement => text!("study-ratios-method"),
        Some(interval) => text!("study-kappa-method", method = method_name(interval.method)),
        None => Text::default(),
    }
}

/// As in "95%, Wilson".
pub fn level_and_method(study: &Study) -> String {
    let method = if study.confidence.is_exact { Method::ClopperPearson } else { Method::Wilson };
    t!("study-intervals-subtitle", level = study.confidence.level.name(), method = method_name(method))
}
