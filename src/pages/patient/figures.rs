use super::Patient;
use super::diagnostic_test::{RATIO_RANGE, Test};
use crate::components::{Drag, Exports, Note, Panel, Plot, Pointing, drawing};
use crate::state::{Change, PanelInfo, State};
use charts::{Nomogram, ProbabilityLine};
use leptos::prelude::*;
use metrics::Scale;
use metrics::bedside::Accuracy;
use words::{print, sentences, t};

pub const LINE: PanelInfo = PanelInfo { name: "line", title: || t!("patient-line") };
pub const NOMOGRAM: PanelInfo = PanelInfo { name: "nomogram", title: || t!("patient-nomogram") };

fn line(patient: &Patient) -> ProbabilityLine {
    let name = |(place, test): (usize, &Test)| {
        if patient.has_several_tests() {
            t!("patient-line-test", number = place + 1, result = test.result_key())
        } else {
            t!("patient-line-after", result = test.result_key())
        }
    };
    let names = [t!("patient-line-before")].into_iter().chain(patient.tests.iter().enumerate().map(name));
    ProbabilityLine {
        steps: names.zip(patient.probabilities()).collect(),
        thresholds: if patient.has_crossed_thresholds() { [None; 2] } else { patient.thresholds },
    }
}

/// The chance of disease before testing and after each result.
#[component]
pub fn LinePanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let figure = drawing(move || line(&state.read()));
    let legend = Signal::derive(move || super::answer::caveat(&state.read()));
    view! {
        <Panel info=LINE class="half" exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
        </Panel>
    }
}

fn nomogram(patient: &Patient) -> Nomogram {
    let ratio: Option<f64> = patient.tests.iter().map(|test| test.ratio()).product();
    Nomogram {
        pretest: patient.pretest,
        ratio: ratio.filter(|ratio| !ratio.is_nan()),
        can_drag_ratio: !patient.has_several_tests(),
        thresholds: patient.thresholds,
    }
}

/// Gives the only test this ratio for its result.
fn set_ratio(state: State<Patient>, ratio: f64) {
    let test = state.read().test(0);
    let mut ratios = test.both_ratios();
    ratios[usize::from(!test.is_positive)] = ratio;
    let accuracy = Accuracy::Ratios(ratios.map(|ratio| print::to_two_digits(ratio.min(RATIO_RANGE.1))));
    // Back brings the test's own rates again.
    let change = if matches!(test.accuracy, Accuracy::Rates(_)) { Change::Jump } else { Change::Edit };
    state.change(change, |patient| patient.change_test(0, |test| test.accuracy = accuracy));
}

/// Fagan's nomogram, whose pre-test probability and likelihood ratio can be dragged.
#[component]
pub fn NomogramPanel() -> impl IntoView {
    let state = State::<Patient>::get();
    let figure = drawing(move || nomogram(&state.read()));
    let on_drag = move |Drag { handle, y, .. }| match handle {
        0 => state.edit(|patient| patient.pretest = Scale::prevalence().nearest(Nomogram::pretest_at(y))),
        _ => set_ratio(state, Nomogram::ratio_at(y)),
    };
    let pointing = Pointing { needs_handle: true, ..Pointing::drag_only(on_drag) };
    let note = Signal::derive(move || {
        let patient = state.read();
        let meaning = if patient.has_several_tests() {
            t!("patient-nomogram-several")
        } else {
            t!("patient-nomogram-one")
        };
        let off_scale = (!nomogram(&patient).is_on_scale()).then(|| t!("patient-nomogram-off-scale"));
        sentences([meaning].into_iter().chain(off_scale))
    });
    let exports = Exports::figure(figure).with_legend(note);
    view! {
        <Panel info=NOMOGRAM class="half" explains=t!("term-fagan-nomogram") hint=t!("patient-nomogram-hint") exports>
            <Plot figure pointing />
            <Note text=note />
        </Panel>
    }
}
