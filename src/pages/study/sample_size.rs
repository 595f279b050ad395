use crate::components::{Exports, NumberField, Panel, Plot, Prose, Slider, Table, drawing};
use crate::state::study::{PRECISION_RANGE, Study};
use crate::state::{PanelInfo, State};
use charts::{Forest, ForestSection};
use leptos::prelude::*;
use metrics::{Confidence, Estimate, Group, Metric};
use words::estimates::intervals_in_words;
use words::{Text, print, sentences, t, text};

pub const SIZE: PanelInfo = PanelInfo { name: "size", title: || t!("study-size") };

const MULTIPLES: [f64; 13] = [0.1, 0.2, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 10.0, 20.0, 50.0, 100.0];

/// What a study of another size would show, and how many people to enrol.
#[component]
pub fn SampleSizePanel() -> impl IntoView {
    let state = State::<Study>::get();
    let subtitle = move || intervals_in_words(Confidence { is_exact: false, ..state.read().confidence });
    let size = Signal::derive(move || size_in_words(&state.read()));
    let figure = drawing(move || forest(&state.read()));
    let grid = Signal::derive(move || state.read().enrolment());
    let legend = Signal::derive(move || {
        sentences([t!("study-size-legend", size = size.get()), advice(&state.read()).to_string()])
    });
    let exports = Exports::figure(figure).with_legend(legend).with_table(grid);
    let last = MULTIPLES.len() - 1;
    let notch = MULTIPLES.iter().position(|&multiple| multiple == 1.0);
    let position =
        move || MULTIPLES.iter().rposition(|&multiple| multiple <= state.read().multiple).unwrap_or(0);
    let on_move = move |position: usize| state.edit(|study| study.multiple = MULTIPLES[position]);
    view! {
        <Panel info=SIZE subtitle exports>
            <div class="two-up">
                <div>
                    <NumberField
                        label=t!("study-size-precision")
                        range=PRECISION_RANGE
                        value=move || state.read().precision
                        on_change=move |points: f64| state.edit(|study| study.precision = points)
                    />
                    <p class="result lead"><Prose text=move || advice(&state.read()) /></p>
                    <Table wide=true label=t!("study-enrol") grid />
                    <p class="note"><Prose text=text!("study-enrol-note") /></p>
                </div>
                <div>
                    <b>{t!("study-size-slider")}</b>
                    <Slider label=t!("study-size-slider") last notch position text=size on_move />
                    <p class="note result">{move || size.get()}</p>
                    <Plot figure />
                </div>
            </div>
        </Panel>
    }
}

fn size_in_words(study: &Study) -> String {
    let [cases, others] = [Group::DISEASED, Group::HEALTHY]
        .map(|group| (study.counts.people(group) as f64 * study.multiple).ceil() as u64);
    let (multiple, is_agreement) = (print::number(study.multiple), study.is_agreement);
    t!("study-size-people", multiple = multiple, is_agreement = is_agreement, cases = cases, others = others)
}

fn forest(study: &Study) -> Forest {
    let sections = Study::RATES.map(|(metric, ink)| ForestSection {
        title: study.name(metric),
        ink,
        rows: vec![scaled_row(study, metric, 1.0), scaled_row(study, metric, study.multiple)],
        ends_in_summary: false,
    });
    Forest(sections.into())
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
    (label, study.imagined(metric, whole as f64))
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
