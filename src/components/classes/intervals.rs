use crate::components::{Exports, Panel, Prose, RateBar, RateBars, drawing};
use crate::state::classes::Classes;
use crate::state::subgroups::{self, Measure};
use crate::state::{PanelInfo, State};
use charts::{Forest, Ink};
use leptos::prelude::*;
use metrics::Metric;
use words::estimates::intervals_in_words;
use words::{Text, metric, t, text};

pub const INTERVALS: PanelInfo = PanelInfo { name: "intervals", title: || t!("classes-intervals") };

/// Each class's sensitivity as a forest plot, with the accuracy as its summary.
#[component]
pub fn IntervalsPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let figure = drawing(move || forest(&state.read()));
    let note =
        move || text!("classes-intervals-note", intervals = intervals_in_words(state.read().confidence));
    let legend = Signal::derive(move || note().to_string());
    view! {
        <Panel
            info=INTERVALS
            explains=metric::short_name(Metric::Sensitivity)
            exports=Exports::figure(figure).with_legend(legend)
        >
            <RateBars bars=move || bars(&state.read()) />
            <p class="note"><Prose text=note /></p>
        </Panel>
    }
}

fn bars(inputs: &Classes) -> Vec<RateBar> {
    let share = |part: u64, whole: u64| t!("classes-bar", part = part, whole = whole);
    let rows = inputs.matrix.rows().iter().zip(inputs.by_class(Metric::Sensitivity)).enumerate();
    let classes = rows.map(|(class, (row, result))| {
        let detail = share(row.get(class).copied().unwrap_or(0), row.iter().sum());
        RateBar {
            whose: RateBar::whose(Metric::Sensitivity),
            ..RateBar::of(Text::new(inputs.name(class)), detail, &result)
        }
    });
    let everyone = share(inputs.matrix.correct(), inputs.matrix.total());
    classes
        .chain([RateBar::of(text!("classes-all-cases"), everyone, &inputs.accuracy_with_interval())])
        .collect()
}

fn forest(inputs: &Classes) -> Forest {
    let (mut names, mut results) = (inputs.names(), inputs.by_class(Metric::Sensitivity));
    names.push(t!("classes-all-cases"));
    results.push(inputs.accuracy_with_interval());
    let (title, name) = (t!("classes-recognised").into(), metric::short_name(Metric::Sensitivity));
    subgroups::forest(&names, &[Measure { title, name, ink: Ink::DISEASE, results }])
}
