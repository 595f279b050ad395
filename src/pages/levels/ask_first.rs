//! This page's own question for `ask=`.

use super::inputs::Levels;
use crate::state::Inputs;
use crate::state::link::Link;
use lessons::ask_first::Posed;
use lessons::{Expected, Quantity, Quiz};
use words::{print, t, text};

pub fn question(link: &Link, name: &str) -> Option<Posed> {
    let inputs = Levels::of(link);
    let chance = inputs.chance().filter(|chance| name == "posttest" && !chance.is_in_doubt)?;
    let condition = inputs.shown_names().condition();
    let scene = text!(
        "levels-quiz-scene",
        pretest = print::rate(inputs.pretest()),
        condition = &condition,
        result = inputs.result_name(),
        ratio = print::ratio(inputs.ratio(inputs.result).value.ok()?),
    );
    let expected = Expected::plain(Quantity::new(name, chance.value.get()).as_headline());
    Some((Quiz { scene, ask: t!("levels-quiz-ask", condition = condition), expected }, None))
}
