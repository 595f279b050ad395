use super::Explore;
use crate::components::{Choice, Drag, Exports, Panel, Plot, Pointing, Prose, drawing};
use crate::state::{GuessedPpv, PanelInfo, State};
use charts::PrevalenceCurve;
use leptos::prelude::*;
use metrics::{Probability, Scale};
use words::{t, text};

pub const CURVE: PanelInfo = PanelInfo { name: "curve", title: || t!("explore-curve") };

/// PPV and NPV at every prevalence.
#[component]
pub fn CurvePanel() -> impl IntoView {
    let (state, guess) = (State::<Explore>::get(), GuessedPpv::nearby());
    let pointed_at = RwSignal::new(None::<Probability>);
    let held_log_start = RwSignal::new(None::<f64>);
    let curve = move || {
        let inputs = state.read();
        PrevalenceCurve {
            second_prevalence: inputs.second_prevalence,
            is_log: !inputs.has_linear_axis,
            held_log_start: held_log_start.get(),
            pointed_at: pointed_at.get(),
            guess: guess.get(),
            ..PrevalenceCurve::new(inputs.rates)
        }
    };

    let prevalence_at = move |x: f64| round_prevalence(x, state.read().has_linear_axis);
    let drag = move |Drag { handle, x, .. }| {
        held_log_start.set(Some(curve().log_start()));
        state.edit(|inputs| match handle {
            0 => inputs.rates.prevalence = prevalence_at(x),
            _ => inputs.second_prevalence = Some(prevalence_at(x)),
        });
    };
    let pointing = Pointing {
        on_release: Some(Callback::new(move |()| held_log_start.set(None))),
        on_hover: Some(Callback::new(move |x: Option<f64>| pointed_at.set(x.map(prevalence_at)))),
        ..Pointing::drag_only(drag)
    };
    let tools = move || {
        view! {
            <Choice
                label=t!("explore-axis")
                options=[t!("explore-log"), t!("explore-linear")]
                value=move || usize::from(state.read().has_linear_axis)
                on_change=move |axis: usize| state.edit(|inputs| inputs.has_linear_axis = axis == 1)
            />
        }
    };
    let (figure, legend) = (drawing(curve), Signal::stored(t!("spectrum-effect")));
    view! {
        <Panel info=CURVE class="half" tools exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure pointing>
                {move || pointed_at.get().map(|at| view! { <p class="read-out">{curve().reading(at)}</p> })}
            </Plot>
            <p class="note"><Prose text=move || text!("explore-held-fixed") /></p>
        </Panel>
    }
}

/// A round value near the pointer. A linear axis has room for every whole percentage.
fn round_prevalence(fraction: f64, is_linear: bool) -> Probability {
    if is_linear {
        Probability::percent((fraction * 100.0).round())
    } else {
        Scale::prevalence().nearest(fraction)
    }
}
