//! A step's question, and its answer or options.

use super::drafts::Drafts;
use super::live_text::LiveText;
use crate::browser::focus;
use crate::components::Select;
use crate::state::Pages;
use leptos::prelude::*;
use lessons::names::{self, NumberKind};
use lessons::{Answer, LONGEST_LIST, Step, StepKind, Task};
use words::t;

/// A choice, with a reason for each option.
struct ChoiceParts<'a> {
    options: &'a mut Vec<String>,
    right: &'a mut usize,
    reasons: &'a mut Vec<String>,
}

fn choice(step: &mut Step) -> Option<ChoiceParts<'_>> {
    let Task::Answer { answer: Answer::Choice { options, right, reasons }, .. } = &mut step.task else {
        return None;
    };
    reasons.resize(options.len(), String::new());
    Some(ChoiceParts { options, right, reasons })
}

fn ask(step: &mut Step) -> Option<&mut String> {
    if let Task::Answer { ask, .. } = &mut step.task { Some(ask) } else { None }
}

/// For any kind of step that asks.
#[component]
pub fn QuestionEditor() -> impl IntoView {
    let drafts = Drafts::get();
    view! {
        <div class="question-and-answer">
            <LiveText label=t!("builder-question") field=ask is_line=true />
            <Show when=move || drafts.step().task.kind() == StepKind::Number>
                <AnswerChoice />
            </Show>
        </div>
        <Show when=move || drafts.step().task.kind() == StepKind::Choice>
            <Options />
        </Show>
    }
}

/// The screen's results, of which one is the answer.
#[component]
fn AnswerChoice() -> impl IntoView {
    let (drafts, pages) = (Drafts::get(), Pages::get());
    let chosen = Memo::new(move |_| match drafts.step().answer() {
        Some(Answer::Result(name)) => name.clone(),
        _ => String::new(),
    });
    let link = Memo::new(move |_| drafts.step().link);
    let options = move || {
        let (_, step, chosen) = (link.track(), untrack(|| drafts.step()), chosen.get());
        let mut numbers = step.live_numbers(&pages);
        numbers.retain(|number| number.kind != NumberKind::Input);
        let is_detail = |name: &str| name.contains('@') || name.ends_with("_low") || name.ends_with("_high");
        numbers.sort_by_key(|number| (is_detail(&number.name), number.kind == NumberKind::People));
        // A file may name a sum, or another screen's result.
        let other =
            numbers.iter().all(|number| number.name != chosen).then(|| match step.number(&chosen, &pages) {
                Some(value) => {
                    (chosen.clone(), t!("builder-result", label = names::label(&chosen), value = value))
                }
                None => (chosen.clone(), t!("builder-no-answer")),
            });
        let listed = numbers
            .into_iter()
            .map(|it| (it.name, t!("builder-result", label = it.label, value = it.printed)));
        other.into_iter().chain(listed).collect::<Vec<_>>()
    };
    let choose = move |name: String| {
        drafts.edit_step(|step| {
            step.set_task(step.task_with(Answer::Result(name)));
            // They were the slips of the earlier answer.
            step.slips.clear();
        });
    };
    view! {
        <label class="plain-text">
            <b>{t!("builder-answer")}</b>
            <Select label=t!("builder-answer") options value=chosen on_change=choose />
        </label>
    }
}

/// Each option with its reason, and a button for the right one.
#[component]
fn Options() -> impl IntoView {
    let drafts = Drafts::get();
    let count = Memo::new(move |_| choice(&mut drafts.step()).map_or(0, |it| it.options.len()));
    let edit = move |change: &dyn Fn(ChoiceParts)| drafts.edit_step(|step| _ = choice(step).map(change));
    let add = move |_| {
        edit(&|it| [it.options, it.reasons].into_iter().for_each(|list| list.push(String::new())));
        focus::soon(".option-list li:last-child [role=textbox]");
    };
    let row = move |place: usize| {
        let number = place + 1;
        let is_right = move || choice(&mut drafts.step()).is_some_and(|it| *it.right == place);
        let remove = move |_| {
            edit(&|it| {
                it.options.remove(place);
                it.reasons.remove(place);
                *it.right -= usize::from(*it.right > place);
            });
            focus::soon(".option-list > button");
        };
        view! {
            <li>
                <input
                    type="radio"
                    name="right-option"
                    aria-label=t!("builder-option-is-right", number = number)
                    prop:checked=is_right
                    on:change=move |_| edit(&|it| *it.right = place)
                />
                <LiveText
                    label=t!("builder-option", number = number)
                    field=move |step: &mut Step| choice(step)?.options.get_mut(place)
                    is_line=true
                />
                <LiveText
                    label=t!("builder-reason", number = number)
                    field=move |step: &mut Step| choice(step)?.reasons.get_mut(place)
                    is_line=true
                />
                // Which of the rest is right would be a guess.
                <button
                    type="button"
                    class="quiet"
                    aria-label=t!("builder-remove-option", number = number)
                    disabled=move || is_right() || count.get() < 3
                    on:click=remove
                >
                    "×"
                </button>
            </li>
        }
    };
    view! {
        <fieldset class="option-list">
            <legend>{t!("builder-options")}</legend>
            <ol><For each=move || 0..count.get() key=|place| *place children=row /></ol>
            <button type="button" class="insert" disabled=move || count.get() == LONGEST_LIST on:click=add>
                {t!("builder-add-option")}
            </button>
        </fieldset>
    }
}
