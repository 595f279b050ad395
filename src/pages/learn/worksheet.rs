//! A set of problems to print, and its answer key.

use super::inputs::MOST_ON_A_SHEET;
use super::practice::{set_fields, set_of, solution, tree};
use super::problems::{Aid, Problem, table_of};
use super::quiz::Expected;
use super::{Learn, gift, link_to};
use crate::browser::download;
use crate::components::{button, choice, plain_field};
use crate::screen::State;
use crate::view::{El, el, fragment, memo, region};
use leptos::prelude::*;
use numbers::english::read;

pub fn view(state: State<Learn>) -> El {
    let sheet = memo(move || {
        if let Learn::Worksheet { count, is_key, .. } = *state.read() { (count, is_key) } else { (1, false) }
    });
    let change = move |count, is_key| {
        state.edit(|learn| *learn = Learn::Worksheet { set: set_of(state), count, is_key })
    };
    let problems =
        move || (1..=sheet.get().0).map(|number| set_of(state).problem(number)).collect::<Vec<_>>();
    let on_count = move |text: &str| {
        change(read::count_between(text, 1, MOST_ON_A_SHEET)?, sheet.get().1);
        Ok(None)
    };
    let count = plain_field(
        "div.field.number",
        "Problems".into(),
        Box::new(move || sheet.get().0.to_string()),
        Box::new(on_count),
    );
    let save = move || {
        _ = download::save(
            "posttest-questions.gift.txt",
            "text/plain",
            &gift::file(set_of(state).seed, &problems()).into(),
        )
    };
    let actions = el("p.row").children([
        choice(
            "Sheet",
            &["Questions", "Answer key"],
            move || usize::from(sheet.get().1),
            move |sheet_kind| change(sheet.get().0, sheet_kind == 1),
        ),
        button("Print", || _ = window().print()),
        button("Save for Moodle (GIFT)", save),
    ]);
    let pages = region(move || {
        let (problems, is_key) = (problems(), sheet.get().1);
        let heading = el("h2").text(&format!(
            "{}: set {}",
            if is_key { "Answer key" } else { "Worksheet" },
            set_of(state).seed
        ));
        Some(fragment().child(heading).child(el("ol.sheet").children(untrack(|| {
            problems.into_iter().map(|problem| item(problem, is_key)).collect::<Vec<_>>()
        }))))
    });
    let trail = el("p.row.trail").child(link_to("All lessons", Learn::Contents));
    fragment().children([
        trail,
        el("div.quiz.screen-only").child(set_fields(state).child(count)).child(actions),
        pages,
    ])
}

fn item(Problem { quiz, aid, solution: lines }: Problem, is_key: bool) -> El {
    let item = el("li").child(el("p").text(&format!("{} ", quiz.scene)).child(el("b").text(&quiz.ask)));
    if is_key {
        return item
            .child(el("p.strong").text(&format!("Answer: {}", quiz.expected.in_words())))
            .child(solution(&lines));
    }
    let aid = match aid {
        Aid::Tree(rates) => Some(tree(rates, true)),
        Aid::Table(counts) => Some(table_of(Some(counts.0))),
        Aid::BlankTable => Some(table_of(None)),
        Aid::None => None,
    };
    let blank = match quiz.expected {
        Expected::Choice { options, .. } => {
            options.iter().map(|option| format!("☐\u{a0}{option}\u{2003}")).collect()
        }
        _ => "Answer: __________ %".to_owned(),
    };
    item.children(aid).child(el("p.blank").text(&blank))
}
