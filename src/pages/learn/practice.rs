use super::inputs::{LARGEST_SEED, Set};
use super::problems::{Aid, KINDS, table_of};
use super::{Learn, link_to, question, title};
use crate::components::{drawing, listed, plot, whole_number_field};
use crate::screen::State;
use crate::view::{El, el, fragment, memo, region};
use charts::Tree;
use leptos::prelude::*;
use metrics::{Cohort, Rates};

pub fn set_of(state: State<Learn>) -> Set {
    match *state.read() {
        Learn::Practice(set, _) | Learn::Worksheet { set, .. } => set,
        _ => Set::FIRST,
    }
}

/// The fields that choose a set.
pub fn set_fields(state: State<Learn>) -> El {
    let change = move |new: Set| {
        state.edit(|learn| match learn {
            Learn::Worksheet { set, .. } => *set = new,
            _ => *learn = Learn::Practice(new, 1),
        });
    };
    let kinds =
        || [("", "Mixed")].into_iter().chain(KINDS).map(|(key, name)| (key.into(), name.into())).collect();
    let on_kind = move |key: String| {
        change(Set { kind: KINDS.iter().position(|&(known, _)| known == key), ..set_of(state) })
    };
    el("div.sliders")
        .child(listed(
            "Kind",
            Box::new(kinds),
            Box::new(move || set_of(state).kind.map_or("", |kind| KINDS[kind].0).into()),
            Box::new(on_kind),
        ))
        .child(whole_number_field(
            "Set number",
            Box::new(move || set_of(state).seed),
            Box::new(move |seed| change(Set { seed, ..set_of(state) })),
        ))
}

pub fn tree(rates: Rates, is_blank: bool) -> El {
    let tree = Tree {
        rates,
        cohort: Cohort::new(rates, 10_000),
        condition: "the disease".into(),
        lit: None,
        is_blank,
    };
    el("div.third").child(plot(drawing(move || tree.clone()), None))
}

pub fn solution(lines: &[String]) -> El {
    el("ol").children(lines.iter().map(|line| el("li").text(line)))
}

pub fn view(state: State<Learn>) -> El {
    let place = memo(move || {
        (set_of(state), if let Learn::Practice(_, number) = *state.read() { number } else { 1 })
    });
    let problem = region(move || {
        let (set, number) = place.get();
        Some(untrack(|| problem(set, number)))
    });
    let settings = el("div.quiz.screen-only")
        .child(set_fields(state))
        .child(el("p.note").text("The same set number gives everyone the same problems."));
    fragment().children([el("p.row.trail").child(link_to("All lessons", Learn::Contents)), problem, settings])
}

fn problem(set: Set, number: u64) -> El {
    let (problem, guess) = (set.problem(number), RwSignal::new(None));
    let given = if let Aid::Table(counts) = problem.aid { Some(table_of(Some(counts.0))) } else { None };
    let question = question::view(problem.quiz.clone(), given, guess);
    let worked = region(move || {
        guess.get()?;
        let picture =
            if let Aid::Tree(rates) = problem.aid { Some(untrack(|| tree(rates, false))) } else { None };
        let next =
            link_to("Next problem", Learn::Practice(set, number % LARGEST_SEED + 1)).attr("class", "primary");
        Some(el("div.quiz").child(solution(&problem.solution)).children(picture).child(next))
    });
    fragment().children([title(&format!("Practice: problem {number}")), question, worked])
}
