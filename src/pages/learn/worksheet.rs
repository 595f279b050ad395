use super::inputs::{Learn, Sheet};
use super::problem::{ProblemTree, Solution};
use super::set_fields::SetFields;
use crate::browser::download;
use crate::components::quiz::{AnswerBlank, GivenRows, GivenTable};
use crate::components::{Choice, Field, Keyed, PageHeading, Verdict};
use crate::state::State;
use leptos::prelude::*;
use lessons::export::gift;
use lessons::practice::{Aid, Problem, ProblemSet};
use words::{read, t};

/// A set of problems to print, and its answer key.
#[component]
pub fn Worksheet() -> impl IntoView {
    let state = State::<Learn>::get();
    let sheet = move || match *state.read() {
        Learn::Worksheet(sheet) => sheet,
        _ => Sheet::USUAL,
    };
    let change = move |sheet: Sheet| state.edit(|learn| *learn = Learn::Worksheet(sheet));
    let on_set = move |set: ProblemSet| change(Sheet { set, ..sheet() });
    let on_count = move |text: String| -> Verdict {
        let refusal = |_| t!("practice-sheet-not-a-count", most = Sheet::MOST_PROBLEMS);
        let count = read::count_between(&text, 1, Sheet::MOST_PROBLEMS).map_err(refusal)?;
        change(Sheet { count, ..sheet() });
        Ok(None)
    };
    let count = move || sheet().count.to_string();
    let save = move |_| {
        let Sheet { set, count, .. } = sheet();
        _ = download::save(&gift::file_name(set), "text/plain", &gift::file(set, count).into());
    };
    view! {
        <div class="screen-only"><PageHeading title=t!("practice-sheet-heading") /></div>
        <div class="quiz sheet-tools screen-only">
            <SetFields set=move || sheet().set on_change=on_set>
                <Field label=t!("practice-sheet-count") value=count on_text=on_count />
            </SetFields>
            <p class="row">
                <Choice
                    label=t!("practice-sheet")
                    options=[t!("practice-sheet-questions"), t!("practice-sheet-key")]
                    value=move || usize::from(sheet().is_key)
                    on_change=move |place: usize| change(Sheet { is_key: place == 1, ..sheet() })
                />
                <button type="button" class="primary" on:click=|_| _ = window().print()>
                    {t!("practice-sheet-print")}
                </button>
                <button type="button" on:click=save>{t!("practice-sheet-save")}</button>
            </p>
        </div>
        <Keyed value=sheet children=|sheet: Sheet| view! { <PrintedSheet sheet /> } />
    }
}

/// What goes on paper.
#[component]
fn PrintedSheet(
    /// Which problems, and whether with their answers.
    sheet: Sheet,
) -> impl IntoView {
    let Sheet { set, count, is_key } = sheet;
    let item = move |problem: Problem| {
        let (scene, ask) = (problem.quiz.scene.to_string(), problem.quiz.ask.clone());
        let rest = if is_key {
            view! { <WorkedAnswer problem /> }.into_any()
        } else {
            view! { <RoomToAnswer problem /> }.into_any()
        };
        view! { <li><p>{scene}" "<b>{ask}</b></p>{rest}</li> }
    };
    view! {
        <section class="paper-sheet">
            <h2>{t!("practice-sheet-title", is_key = is_key, set = set.name())}</h2>
            <ol class="sheet">{set.problems(count).into_iter().map(item).collect_view()}</ol>
        </section>
    }
}

/// A problem's entry in the answer key.
#[component]
fn WorkedAnswer(
    /// The problem.
    problem: Problem,
) -> impl IntoView {
    view! {
        <p class="strong">{problem.quiz.expected.as_key()}</p>
        <Solution lines=problem.solution />
    }
}

/// A tree or a table to work in, and a place for the answer.
#[component]
fn RoomToAnswer(
    /// The problem.
    problem: Problem,
) -> impl IntoView {
    let aid = match problem.aid {
        Aid::Tree(rates) => Some(view! { <ProblemTree rates is_blank=true /> }.into_any()),
        Aid::Table(counts) => Some(view! { <GivenTable people=counts.0 /> }.into_any()),
        Aid::BlankTable => Some(view! { <GivenTable /> }.into_any()),
        Aid::Rows(grid) => Some(view! { <GivenRows grid /> }.into_any()),
        Aid::None => None,
    };
    view! {
        {aid}
        <AnswerBlank expected=problem.quiz.expected />
    }
}
