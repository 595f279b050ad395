use super::answer::chance;
use super::inputs::{Results, STARTERS, Screening};
use crate::components::{Exports, Panel, Plot, Prose, drawing};
use crate::state::{PanelInfo, Screen, State};
use charts::ScreenedPeople;
use leptos::prelude::*;
use words::{Text, print, sentences, t, text};

pub const PEOPLE: PanelInfo = PanelInfo { name: "people", title: || t!("screening-people", size = STARTERS) };

/// How often something happens to all who start, given how often it does to each.
fn events(each: f64) -> String {
    let events = each * STARTERS as f64;
    match events.round() as u64 {
        whole if events == whole as f64 => print::count(whole),
        0 => t!("people-fewer-than-one"),
        whole => t!("people-about", count = whole),
    }
}

/// What happened along the way, which the picture does not show.
fn note(screening: &Screening) -> Text {
    let last = screening.last_round();
    let Results { false_alarms, any_false_alarm, .. } = Results::after(&last);
    let misses: f64 = screening.programme.rounds().take(screening.rounds).map(|round| round.missed).sum();
    text!(
        "screening-events",
        events = Text::result(false_alarms, events(last.false_alarms_so_far)),
        share = chance(any_false_alarm),
        has_misses = misses > 0.0,
        misses = events(misses),
    )
}

/// Everyone who started, after the last round.
#[component]
pub fn PeoplePanel() -> impl IntoView {
    let state = State::<Screening>::get();
    let figure = drawing(move || ScreenedPeople(state.read().cohort()));
    // The name goes only once a drag has ended, so that the sliders below it stay still.
    let source = Screen::get().at_rest(move || state.read().source);
    let subtitle = move || {
        let screening = state.read();
        match source.get() {
            Some(example) => {
                t!("screening-example-after", rounds = screening.rounds, example = example.label())
            }
            None => t!("screening-after", rounds = screening.rounds),
        }
    };
    let note = Signal::derive(move || note(&state.read()));
    let legend = Signal::derive(move || {
        sentences([t!("explore-marks", condition = t!("the-disease")), note.get().to_string()])
    });
    view! {
        <Panel info=PEOPLE subtitle exports=Exports::figure(figure).with_legend(legend)>
            <Plot figure />
            <p class="note">
                <Prose text=note />
            </p>
        </Panel>
    }
}
