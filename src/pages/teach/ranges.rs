//! Each student's own numbers.

use super::drafts::Drafts;
use crate::browser::focus;
use crate::components::{Checkbox, Disclosure, Field, OwnRefusals, Verdict};
use crate::state::Pages;
use leptos::prelude::*;
use lessons::{Input, LONGEST_LIST, Range, Remembered, Screens, StepKind};
use words::{print, t};

/// The ranges of the open step's inputs.
#[component]
pub fn Ranges() -> impl IntoView {
    let (drafts, pages) = (Drafts::get(), Pages::get());
    provide_context(OwnRefusals(RwSignal::new(0)));
    let link = Memo::new(move |_| drafts.step().link);
    let inputs = Memo::new(move |_| Input::of_screen(&link.read(), &pages));
    let ranges = Memo::new(move |_| {
        let all = drafts.at_rest.read().ranges(&pages);
        let range = |input: &Input| all.iter().find(|(it, _)| it.is_same_as(input)).map(|(_, range)| *range);
        inputs.read().iter().filter_map(|input| Some((input.clone(), range(input)?))).collect::<Vec<_>>()
    });
    let items = Memo::new(move |_| pages.wording(&link.read()).items);
    let is_on = move || !ranges.read().is_empty();
    let vary = move |input: &Input| {
        drafts.edit(|lesson, _| lesson.set_range(input, Some(Range(input.likely_range())), &pages));
    };
    let vary_another = move |input: &Input| {
        vary(input);
        focus::soon(format!(".range[data-input={}] input", input.name));
    };
    let switch = move |()| {
        if is_on() {
            drafts
                .edit(|lesson, _| ranges.get().iter().for_each(|(it, _)| lesson.set_range(it, None, &pages)));
        } else {
            let inputs = inputs.get();
            inputs
                .iter()
                .find(|input| input.name == "prev" && input.value > 0.0)
                .or(inputs.first())
                .into_iter()
                .for_each(vary);
        }
    };
    let fixed = move || {
        let is_fixed = |input: &Input| !ranges.read().iter().any(|(it, _)| it == input);
        inputs
            .get()
            .into_iter()
            .filter(is_fixed)
            .filter(|_| ranges.read().len() < LONGEST_LIST)
            .collect::<Vec<_>>()
    };
    let sharing = move || {
        let (lesson, ranges) = (drafts.at_rest.read(), ranges.read());
        let others = (1..).zip(&lesson.steps).filter(|(number, step): &(usize, _)| {
            *number != drafts.place.get() + 1 && ranges.iter().any(|(input, _)| step.has_input(input, &pages))
        });
        let numbers: Vec<_> = others.map(|(number, _)| number.to_string()).collect();
        (!numbers.is_empty())
            .then(|| t!("ranges-shared", count = numbers.len(), steps = print::list(&numbers)))
    };
    let copying = move || {
        let (lesson, screens) = (drafts.at_rest.read(), Remembered::new(&pages));
        let copies = |&place: &usize| {
            lesson.copied_rates(place, &screens).is_some_and(|it| it.study == drafts.place.get())
        };
        let numbers: Vec<_> =
            (0..lesson.steps.len()).filter(copies).map(|place| (place + 1).to_string()).collect();
        (!numbers.is_empty())
            .then(|| t!("ranges-copied", count = numbers.len(), steps = print::list(&numbers)))
    };
    let unfair = move || {
        let warning = drafts.at_rest.read().range_warning(&pages)?;
        Some(view! { <p class="notice">{warning}</p> })
    };
    let is_choice = move || drafts.step().task.kind() == StepKind::Choice;
    view! {
        <Show when=move || !inputs.read().is_empty()>
            <div class="ranges">
                <Checkbox label=t!("ranges") is_on on_press=switch />
                <Show when=is_on>
                    <For each=move || ranges.get() key=|(input, _)| (input.name.clone(), input.value.to_bits()) let:((input, _))>
                        <RangeFields label=input.label(&items.read()) input />
                    </For>
                    <p class="note">{sharing}" "{copying}" "{move || is_choice().then(|| t!("ranges-choice"))}</p>
                    <div role="status">{unfair}</div>
                    <Show when=move || !fixed().is_empty()>
                        <Disclosure summary=t!("ranges-another")>
                            <p class="row">
                                <For each=fixed key=|input| input.name.clone() let:input>
                                    <button type="button" on:click={let input = input.clone(); move |_| vary_another(&input)}>
                                        {input.label(&items.read())}
                                    </button>
                                </For>
                            </p>
                        </Disclosure>
                    </Show>
                </Show>
            </div>
        </Show>
    }
}

/// The two ends of one range.
#[component]
fn RangeFields(
    /// Its name.
    label: String,
    /// As it is written.
    input: Input,
) -> impl IntoView {
    let (drafts, pages, input) = (Drafts::get(), Pages::get(), StoredValue::new(input));
    let ends = Memo::new(move |_| {
        let ranges = drafts.lesson.read().ranges(&pages);
        ranges
            .iter()
            .find(|(it, _)| it.is_same_as(&input.read_value()))
            .map_or([0.0; 2], |(_, range)| range.0)
    });
    let field = move |end: usize, label: String| {
        let on_text = move |text: String| -> Verdict {
            let mut range = Range(ends.get_untracked());
            range.0[end] = input.read_value().read(&text)?;
            if !range.is_sound() {
                return Err(t!("ranges-upside-down"));
            }
            drafts.type_in("range", |lesson, _| lesson.set_range(&input.read_value(), Some(range), &pages));
            Ok(None)
        };
        view! { <Field class="rate" label value=move || input.read_value().print(ends.get()[end]) on_text /> }
    };
    let stop = move |_| {
        drafts.edit(|lesson, _| lesson.set_range(&input.read_value(), None, &pages));
        focus::soon(".ranges [type=checkbox]");
    };
    view! {
        <div class="range" role="group" aria-label=label.clone() data-input=input.read_value().name.clone()>
            {field(0, t!("ranges-from", label = &label))}
            {field(1, t!("ranges-to"))}
            <button type="button" class="quiet" aria-label=t!("ranges-stop", label = &label) on:click=stop>"×"</button>
        </div>
    }
}
