use super::Screening;
use super::examples::{EXAMPLES, Example};
use crate::components::{Citation, Field, Panel, PanelRole, RateControl, Select, Slider, Verdict};
use crate::state::{PanelInfo, Screen, State};
use leptos::prelude::*;
use metrics::screening::Programme;
use metrics::{Metric, Probability, Scale};
use words::{metric, print, read, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("explore-controls") };

/// The number of rounds, the examples and the five rates.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Screening>::get();
    let control =
        move |label, scale, rate: fn(&mut Programme) -> &mut Probability, hint: fn(Probability) -> String| {
            let value = move || *rate(&mut { state.read().programme });
            let on_change =
                move |new: Probability| state.edit(|screening| *rate(&mut screening.programme) = new);
            view! { <RateControl label scale value on_change hint /> }
        };
    let rates = move || {
        [
            control(
                t!("screening-first"),
                Scale::accuracy(),
                |it| &mut it.first.specificity,
                |rate| t!("screening-first-hint", share = print::rate(rate.complement())),
            ),
            control(
                t!("screening-later"),
                Scale::accuracy(),
                |it| &mut it.later_specificity,
                |rate| t!("screening-later-hint", share = print::rate(rate.complement())),
            ),
            control(
                metric::name(Metric::Sensitivity),
                Scale::accuracy(),
                |it| &mut it.first.sensitivity,
                |_| t!("explore-sensitivity-hint"),
            ),
            control(
                t!("prevalence"),
                Scale::prevalence(),
                |it| &mut it.first.prevalence,
                |_| t!("screening-prevalence-hint"),
            ),
            control(
                t!("screening-incidence"),
                Scale::prevalence(),
                |it| &mut it.incidence,
                |_| t!("screening-incidence-hint"),
            ),
        ]
    };
    view! {
        <Panel info=CONTROLS role=PanelRole::Controls>
            <RoundsControl />
            <div class="examples">
                <ExampleList />
            </div>
            <div class="sliders">{rates()}</div>
        </Panel>
    }
}

/// A slider and a box for the number of rounds.
#[component]
fn RoundsControl() -> impl IntoView {
    let state = State::<Screening>::get();
    let rounds = Memo::new(move |_| state.read().rounds);
    let text = Signal::derive(move || print::count(rounds.get() as u64));
    let set = move |rounds: usize| state.edit(|screening| screening.rounds = rounds);
    let on_text = move |text: String| -> Verdict {
        set(read::count_between(&text, 1, Programme::MOST_ROUNDS as u64)? as usize);
        Ok(None)
    };
    view! {
        <Field class="rate rounds" label=t!("screening-rounds") numeric=true value=text on_text>
            <Slider
                label=t!("screening-rounds")
                last={Programme::MOST_ROUNDS - 1}
                position=move || rounds.get() - 1
                text
                on_move=move |position: usize| set(position + 1)
            />
        </Field>
    }
}

/// Published programmes.
#[component]
fn ExampleList() -> impl IntoView {
    let state = State::<Screening>::get();
    let chosen = Memo::new(move |_| state.read().example().map(|example| example.id));
    let options = move || {
        let own = chosen.get().is_none().then(|| (String::new(), t!("explore-own-numbers")));
        EXAMPLES.iter().map(|example| (example.id.to_owned(), example.label())).chain(own).collect::<Vec<_>>()
    };
    let choose = move |id: String| {
        if let source @ Some(&Example { programme, reported, .. }) = Example::with_id(&id) {
            state.jump(Screening { programme, rounds: reported.rounds, source });
        }
    };
    view! { <Select label=t!("example") options value=move || chosen.get().unwrap_or_default() on_change=choose /> }
}

/// Says which of an example's numbers are published, and where.
#[component]
pub fn SourceNote() -> impl IntoView {
    let (state, screen) = (State::<Screening>::get(), Screen::get());
    // It goes only once a drag has ended, so that no figure moves under the pointer.
    let source = screen.at_rest(move || state.read().source);
    move || {
        let &Example { id, citation, doi, .. } = source.get()?;
        Some(view! {
            <p class="source">{t!("screening-source", id = id)} " " <span class="citation"><Citation citation doi /> "."</span></p>
        })
    }
}
