use super::cut_off::YesOrNo;
use super::inputs::Levels;
use super::level::{Chance, LARGEST_RATIO, far_limit};
use crate::components::{Card, PageLink, Panel, PanelRole, Plot, drawing};
use crate::state::link::{Layout, Link, list};
use crate::state::{PanelInfo, Screen, State};
use charts::{Crowds, LikePatients};
use leptos::prelude::*;
use metrics::Probability;
use words::bedside::{self, Cases, group_size};
use words::{Text, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("patient-answer") };

/// The most letters of a name that One patient takes.
const LONGEST_NAME: usize = 60;

/// The post-test probability, and the same in people.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let (state, screen) = (State::<Levels>::get(), Screen::get());
    let figure = drawing(move || people(&state.read()));
    let carried = screen.at_rest(move || to_one_patient(&state.read()));
    let can_carry = move || carried.read().is_some() && screen.display().layout() == Layout::Full;
    // It keeps the crowd's room, so that a slider below it stays still.
    let no_crowd = move || {
        let reason = move || state.read().chance().map(|_| t!("levels-too-rare", size = Crowds::LARGEST));
        view! { <p class="note no-crowd screen-only">{reason}</p> }
    };
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card headline=move || headline(&state.read()) sentence=move || in_people(&state.read()) />
            <Show when=move || can_be_drawn(&state.read()) fallback=no_crowd>
                <Plot figure />
            </Show>
            <Show when=can_carry>
                <PageLink class="carry result screen-only" link=move || carried.get().unwrap_or_default().0>
                    {move || t!("levels-to-patient", is_limit = carried.get().unwrap_or_default().1)}
                </PageLink>
            </Show>
        </Panel>
    }
}

fn headline(inputs: &Levels) -> Text {
    let (hook, chance) = (inputs.posttest_hook(), inputs.chance());
    let printed =
        chance.map_or_else(|| t!("patient-no-answer"), |chance| chance.printed(inputs.thresholds()));
    match chance.filter(|chance| !chance.is_in_doubt).and_then(|chance| chance.limits) {
        Some(limits) => {
            let percent = |limit| bedside::percent(limit, inputs.thresholds());
            let [low, high] = print::ends_alike(limits.map(|limit| limit.get()), percent);
            text!(
                "levels-headline-with-limits",
                are_alike = low == high,
                chance = Text::result(hook, printed),
                low = low,
                high = high,
                result = inputs.result_name()
            )
        }
        None => text!("levels-headline", chance = Text::result(hook, printed), result = inputs.result_name()),
    }
}

/// What is drawn and counted. For a chance in doubt, that is the limit which it could reach.
fn counted(chance: Chance) -> Probability {
    let limits = chance.limits.filter(|_| chance.is_in_doubt);
    limits.and_then(|limits| limits.into_iter().find(|limit| !limit.is_certain())).unwrap_or(chance.value)
}

/// A crowd in which the rarer outcome rounds to nobody would contradict the sentence above it.
fn can_be_drawn(inputs: &Levels) -> bool {
    inputs.chance().map(counted).is_some_and(|chance| {
        chance.is_certain()
            || (1..Crowds::LARGEST).contains(&Cases::among(Crowds::LARGEST, chance).whole_people)
    })
}

fn people(inputs: &Levels) -> LikePatients {
    let chance = inputs.chance().map_or(Probability::ZERO, counted);
    let size = group_size(Probability::HALF, chance).min(Crowds::LARGEST);
    let cases = Cases::among(size, chance);
    let description = t!("patient-people-key", ill = cases.in_words, size = size);
    LikePatients { size, ill: cases.whole_people, description }
}

pub fn in_people(inputs: &Levels) -> Text {
    let Some(chance) = inputs.chance() else {
        let reason =
            super::notes::missing_ratios(inputs).filter(|_| inputs.ratio(inputs.result).value.is_err());
        return Text::new(reason.unwrap_or_else(|| t!("levels-contradiction")));
    };
    let size = group_size(Probability::HALF, counted(chance));
    let (cases, condition) = (Cases::among(size, counted(chance)), inputs.shown_names().condition());
    let (ill, count) = (cases.in_words, cases.for_plural);
    match (chance.is_in_doubt && chance.limits.is_some(), chance.value == Probability::ZERO) {
        (true, true) => text!("levels-none-seen", size = size, ill = ill, condition = condition),
        (true, false) => {
            text!("levels-all-seen", size = size, ill = ill, count = count, condition = condition)
        }
        (false, _) => Text::sentences([
            text!("levels-in-people", size = size, ill = ill, count = count, condition = condition),
            direction(inputs, chance),
        ]),
    }
}

fn direction(inputs: &Levels, chance: Chance) -> Text {
    let percent = |chance: Probability| bedside::percent(chance.get(), inputs.thresholds());
    let (is_up, called_positive) =
        (chance.value > inputs.pretest(), YesOrNo::of(inputs).map(|it| it.is_positive));
    match called_positive {
        _ if chance.is_in_doubt => text!("levels-given-certainty"),
        _ if percent(chance.value) == percent(inputs.pretest()) => text!("levels-no-change"),
        Some(is_positive) if is_positive != is_up => text!("levels-against-cut-off", is_up = is_up),
        _ => text!("levels-direction", is_up = is_up),
    }
}

/// The link, and whether it has the limit of a ratio that is 0 or ∞. One patient has no intervals, and
/// would otherwise call the disease impossible or certain.
fn to_one_patient(inputs: &Levels) -> Option<(Link, bool)> {
    let (estimate, names) = (inputs.ratio(inputs.result), inputs.shown_names());
    let limit = far_limit(estimate);
    let ratio = limit.or(estimate.value.ok()).filter(|&ratio| ratio <= LARGEST_RATIO)?;
    let name = inputs.result_name();
    let name = if limit.is_some() { t!("levels-carried-limit", name = name) } else { name };
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let mut link = Link::to("patient");
    link.set_rate("pre", Some(inputs.pretest()));
    link.set("tests", &list::write(&[vec![format!("level:{ratio}:{name}")]]));
    for (key, threshold) in bedside::THRESHOLD_KEYS.into_iter().zip(inputs.thresholds()) {
        link.set_rate(key, threshold);
    }
    link.set("condition", &names.condition);
    Some((link, limit.is_some()))
}
