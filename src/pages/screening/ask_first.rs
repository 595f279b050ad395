//! This page's own questions for `ask=`.

use super::inputs::{ANY_FALSE_ALARM, IF_NEVER_DISEASED, Screening};
use crate::state::Inputs;
use crate::state::link::Link;
use lessons::ask_first::Posed;
use lessons::{Expected, Quantity, Quiz};
use words::{print, t, text};

pub fn question(link: &Link, name: &str) -> Option<Posed> {
    let set = Screening::of(link);
    let chance = match name {
        ANY_FALSE_ALARM => set.last_round().any_false_alarm,
        IF_NEVER_DISEASED => set.last_round().any_false_alarm_if_never_diseased,
        _ => return None,
    };
    let scene = text!(
        "screening-scene",
        rounds = set.rounds,
        first = print::rate(set.programme.first.specificity.complement()),
        later = print::rate(set.programme.later_specificity.complement()),
        prevalence = print::rate(set.programme.first.prevalence),
        incidence = print::rate(set.programme.incidence),
    );
    let expected = Expected::plain(Quantity::new(name, chance).as_headline());
    Some((Quiz { scene, ask: t!("screening-ask", is_of_all = name == ANY_FALSE_ALARM), expected }, None))
}
