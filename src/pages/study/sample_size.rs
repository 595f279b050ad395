use crate::components::{
    Exports, Field, Keyed, OptionalRateField, Panel, Plot, Prose, Slider, Table, Verdict, drawing,
};
use crate::state::study::{PRECISION_RANGE, Study};
use crate::state::{PanelInfo, State};
use charts::{Forest, ForestSection};
use leptos::prelude::*;
use metrics::{Confidence, Estimate, Group, Metric, Probability};
use words::estimates::{intervals_in_words, printed};
use words::{Text, print, read, sentences, t, text};

pub const SIZE: PanelInfo = PanelInfo { name: "size", title: || t!("study-size") };

const MULTIPLES: [f64; 13] = [0.1, 0.2, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 10.0, 20.0, 50.0, 100.0];

/// How many people to enrol, and what a study of another size would show.
#[component]
pub fn SampleSizePanel() -> impl IntoView {
    let state = State::<Study>::get();
    let subtitle = move || intervals_in_words(Confidence { is_exact: false, ..state.read().confidence });
    let figure = drawing(move || forest(&state.read()));
    let exports = Exports {
        figure: Some(figure),
        legend: Some(Signal::derive(move || legend(&state.read()))),
        caption: Some(Signal::derive(move || caption(&state.read()))),
        table: Some(Signal::derive(move || state.read().enrolment_in_numbers())),
    };
    view! {
        <Panel info=SIZE subtitle exports>
            <div class="study-plan">
                <Keyed value=move || state.read().is_agreement let:is_agreement>
                    <PlanFields is_agreement />
                </Keyed>
            </div>
            <div class="two-up">
                <div>
                    <p class="result lead"><Prose text=move || advice(&state.read()) /></p>
                    <p class="note result">{move || assumptions(&state.read())}</p>
                    <Table wide=true label=t!("study-enrol") grid=move || state.read().enrolment() />
                    <p class="note"><Prose text=text!("study-enrol-note") /></p>
                </div>
                <div>
                    <Show when=move || !state.read().is_only_a_plan()>
                        <SizeSlider />
                    </Show>
                    <Plot figure />
                </div>
            </div>
        </Panel>
    }
}

/// What the planned study expects, and the precision that it wants.
#[component]
fn PlanFields(
    /// Against another test the rates have other names, and there is no prevalence to give.
    is_agreement: bool,
) -> impl IntoView {
    let state = State::<Study>::get();
    let expected = move |(place, (metric, _)): (usize, (Metric, _))| {
        let label = t!("study-size-expected", name = state.read().name_in_sentence(metric));
        let on_change = move |rate: Option<Probability>| {
            state.edit(|study| _ = study.expected.get_mut(place).map(|expected| *expected = rate));
        };
        view! { <OptionalRateField label value=move || state.read().expected_rate(metric) on_change /> }
    };
    let prevalence = (!is_agreement).then(|| {
        let on_change = move |rate: Option<Probability>| state.edit(|study| study.prevalence = rate);
        view! { <OptionalRateField label=t!("study-size-prevalence") value=move || state.read().prevalence on_change /> }
    });
    let on_text = move |text: String| -> Verdict {
        let points = read::number_between(bare_points(&text), PRECISION_RANGE.0, PRECISION_RANGE.1)?;
        state.edit(|study| study.precision = points);
        Ok(None)
    };
    view! {
        {Study::RATES.into_iter().enumerate().map(expected).collect_view()}
        {prevalence}
        <Field label=t!("study-size-precision") value=move || print::number(state.read().precision) on_text />
    }
}

/// A precision without the signs that people write around one.
fn bare_points(text: &str) -> &str {
    let text = text.trim();
    let signs = ["±", "+/-", "+/−", "+-"];
    signs.into_iter().find_map(|sign| text.strip_prefix(sign)).unwrap_or(text).trim_end_matches('%').trim()
}

/// Sets the size of an imagined study, as a multiple of this one.
#[component]
fn SizeSlider() -> impl IntoView {
    let state = State::<Study>::get();
    let size = Signal::derive(move || size_in_words(&state.read()));
    let last = MULTIPLES.len() - 1;
    let notch = MULTIPLES.iter().position(|&multiple| multiple == 1.0);
    let position =
        move || MULTIPLES.iter().rposition(|&multiple| multiple <= state.read().multiple).unwrap_or(0);
    let on_move = move |position: usize| state.edit(|study| study.multiple = MULTIPLES[position]);
    view! {
        <div>
            <b>{t!("study-size-slider")}</b>
            <Slider label=t!("study-size-slider") last notch position text=size on_move />
            <p class="note result">{move || size.get()}</p>
        </div>
    }
}

fn size_in_words(study: &Study) -> String {
    let [cases, others] = [Group::DISEASED, Group::HEALTHY]
        .map(|group| (study.counts.people(group) as f64 * study.multiple).ceil() as u64);
    let (multiple, is_agreement) = (print::number(study.multiple), study.is_agreement);
    t!("study-size-people", multiple = multiple, is_agreement = is_agreement, cases = cases, others = others)
}

/// Each rate as observed, in a multiple of this study, and in the planned one.
fn forest(study: &Study) -> Forest {
    let mut multiples = if study.is_only_a_plan() { Vec::new() } else { vec![1.0, study.multiple] };
    multiples.dedup();
    let sections = Study::RATES.map(|(metric, ink)| {
        let planned = study.people_to_enrol().zip(study.planned(metric));
        let planned = planned.map(|(people, rate)| (t!("study-size-planned", people = people as u64), rate));
        let rows = multiples.iter().map(|&multiple| scaled_row(study, metric, multiple)).chain(planned);
        ForestSection { title: study.name(metric), ink, rows: rows.collect(), ends_in_summary: false }
    });
    Forest(sections.into_iter().filter(|section| !section.rows.is_empty()).collect())
}

/// The observed rate in a multiple of this study, which may not come to whole people.
fn scaled_row(study: &Study, metric: Metric, multiple: f64) -> (String, Estimate) {
    let [part, whole] = study.fraction(metric).map(|people| people as f64 * multiple);
    let is_whole = [part, whole].iter().all(|people| (people - people.round()).abs() < 1e-6);
    let (part, whole) = (part.round() as u64, (whole - 1e-6).ceil() as u64);
    let label = if is_whole {
        t!("study-size-row", part = part, whole = whole, is_observed = multiple == 1.0)
    } else {
        t!("study-size-same-rate", whole = whole)
    };
    (label, study.imagined(metric.of(study.counts), whole as f64))
}

fn advice(study: &Study) -> Text {
    let Some(people) = study.people_to_enrol() else { return Text::default() };
    let cases = (people * study.prevalence_in_use().get()).round() as u64;
    let (points, prevalence) = (print::number(study.precision), study.prevalence_in_words());
    Text::sentences([
        text!("study-enrol-advice", points = points, prevalence = prevalence, people = people as u64),
        text!("study-enrol-cases", is_agreement = study.is_agreement, cases = cases),
    ])
}

/// The rates that the advice rests on, and where any that the user did not give came from.
fn assumptions(study: &Study) -> String {
    let rate = |(metric, _)| {
        let [observed, ..] = printed(study.report(metric).estimate);
        let rate =
            study.planned(metric).and(Some(study.expected_rate(metric).map_or(observed, print::rate)))?;
        Some(t!("study-enrol-expected-rate", name = study.name_in_sentence(metric), rate = rate))
    };
    let rates: Vec<String> = Study::RATES.into_iter().filter_map(rate).collect();
    let remarks = [
        (!rates.is_empty()).then(|| t!("study-enrol-expects", rates = print::list(&rates))),
        uses_counts(study).then(|| t!("study-enrol-empty-boxes", is_example = study.is_example())),
        (study.indeterminate().people() > 0).then(|| t!("study-enrol-definite")),
    ];
    sentences(remarks.into_iter().flatten())
}

fn uses_counts(study: &Study) -> bool {
    study.expected.contains(&None) || study.prevalence.is_none() || study.is_agreement
}

fn caption(study: &Study) -> String {
    if study.is_only_a_plan() && !uses_counts(study) { t!("study-size-plan") } else { study.counts_caption() }
}

fn legend(study: &Study) -> String {
    let has_multiple = study.multiple != 1.0 && !study.is_only_a_plan();
    let second_row = has_multiple.then(|| t!("study-size-legend", size = size_in_words(study)));
    sentences([advice(study).to_string(), assumptions(study)].into_iter().chain(second_row))
}

#[test]
fn a_precision_may_have_its_signs() {
    assert_eq!(["5", "5%", "±5", " +/- 5 % ", "-5"].map(bare_points), ["5", "5", "5", "5", "-5"]);
}
