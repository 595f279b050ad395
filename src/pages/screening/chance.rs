use super::{Screening, answer};
use crate::components::{Exports, Note, Panel, Plot, drawing};
use crate::state::{PanelInfo, State};
use charts::FalseAlarmChance;
use leptos::prelude::*;
use metrics::screening::Programme;
use words::{sentences, t};

pub const CHANCE: PanelInfo = PanelInfo { name: "chance", title: || t!("screening-chance") };

fn curve(screening: &Screening) -> FalseAlarmChance {
    let rounds = screening.programme.rounds().take(Programme::MOST_ROUNDS);
    FalseAlarmChance {
        chances: rounds.map(|round| round.any_false_alarm_if_never_diseased).collect(),
        chosen: screening.rounds,
        reported: screening.source.map(|example| example.reported),
    }
}

/// The chance of a false alarm by each round, beside what a study reported.
#[component]
pub fn ChancePanel() -> impl IntoView {
    let state = State::<Screening>::get();
    let (figure, source) = (drawing(move || curve(&state.read())), Memo::new(move |_| state.read().source));
    let note = Signal::derive(move || match source.get() {
        Some(example) => t!("screening-gap", has_interval = example.reported.limits.is_some()),
        None => t!("screening-real-risk"),
    });
    let legend = Signal::derive(move || {
        sentences(
            source
                .get()
                .map(|example| answer::comparison(example).to_string())
                .into_iter()
                .chain([note.get()]),
        )
    });
    view! {
        <Panel info=CHANCE subtitle=t!("screening-if-never-diseased") exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
            <Note text=note />
        </Panel>
    }
}
