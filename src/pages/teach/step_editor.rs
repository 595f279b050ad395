use super::drafts::Drafts;
use super::live_text::LiveText;
use super::preview::Revealed;
use super::question::QuestionEditor;
use super::ranges::Ranges;
use super::screen_choice::ScreenChoice;
use super::step_list::add_step;
use crate::browser::focus;
use crate::components::{Choice, Disclosure};
use crate::state::Pages;
use leptos::prelude::*;
use lessons::{Concern, Step, StepKind, Task};

use words::t;

/// All that one step says and asks.
#[component]
pub fn StepEditor() -> impl IntoView {
    let (drafts, pages, Revealed(is_revealed)) = (Drafts::get(), Pages::get(), expect_context());
    let kind = Memo::new(move |_| drafts.step().task.kind());
    // Trying another kind and coming back loses nothing.
    let set_aside = StoredValue::new(Vec::<Task>::new());
    let choose_kind = move |place: usize| {
        let Some(wanted) = StepKind::ALL.get(place).copied().filter(|&wanted| wanted != kind.get()) else {
            return;
        };
        drafts.edit_step(|step| {
            let earlier = set_aside.read_value().iter().rfind(|task| task.kind() == wanted).cloned();
            set_aside.write_value().push(step.task.clone());
            step.set_task(earlier.unwrap_or_else(|| step.new_task(wanted, &pages)));
            if step.scene.is_empty() && matches!(wanted, StepKind::Number | StepKind::Tree) {
                step.scene = step.usual_scene(&pages);
            }
        });
    };
    let describe = move |_| {
        drafts.edit_step(|step| step.scene = step.usual_scene(&pages));
        focus::soon(".step-editor [aria-multiline]");
    };
    let can_describe = move || {
        Some(drafts.step()).is_some_and(|it| it.scene.is_empty() && !it.usual_scene(&pages).is_empty())
    };
    let slider = move || drafts.step().slider().map(|slider| t!("builder-slider", label = slider.label()));
    let concerns = move || {
        drafts
            .concerns
            .read()
            .get(drafts.place.get())
            .into_iter()
            .flatten()
            .map(Concern::to_string)
            .collect::<Vec<_>>()
    };
    view! {
        <div class="kind-and-title">
            <Choice
                label=t!("builder-kind")
                options=StepKind::ALL.map(StepKind::name)
                value=move || kind.get() as usize
                on_change=choose_kind
            />
            <LiveText label=t!("builder-step-title") field=|step: &mut Step| Some(&mut step.title) is_line=true />
        </div>
        <ScreenChoice />
        <div class="fields" on:focusin=move |_| _ = is_revealed.get().then(|| is_revealed.set(false))>
            <LiveText label=t!("builder-scene") field=|step: &mut Step| Some(&mut step.scene)>
                <Show when=can_describe>
                    <button type="button" class="insert" on:click=describe>{t!("builder-describe")}</button>
                </Show>
            </LiveText>
            {move || slider().map(|slider| view! {
                <p class="row note">
                    {slider}
                    <button type="button" on:click=move |_| drafts.edit_step(|step| step.set_task(Task::Read))>
                        {t!("builder-remove-slider")}
                    </button>
                </p>
            })}
            <Show when=move || kind.get() != StepKind::Text>
                <QuestionEditor />
            </Show>
        </div>
        <div class="concerns" role="status">
            <For each=concerns key=String::clone let:concern>
                <p class="notice">{concern}</p>
            </For>
        </div>
        <div class="fields" on:focusin=move |_| _ = (!is_revealed.get()).then(|| is_revealed.set(true))>
            <LiveText label=t!("builder-explanation") field=|step: &mut Step| Some(&mut step.explain) />
        </div>
        <Show when=move || drafts.step().texts().iter().any(|text| text.contains("[["))>
            <p class="note">{t!("builder-glossary-marks")}</p>
        </Show>
        <Ranges />
        <Disclosure class="fields" summary=t!("builder-more")>
            <Show when=move || kind.get() != StepKind::Text>
                <LiveText label=t!("builder-hint") field=|step: &mut Step| Some(&mut step.hint) is_line=true />
            </Show>
            <label class="plain-text">
                <b>{t!("builder-source")}</b>
                <input
                    type="text"
                    prop:value=move || drafts.step().source
                    on:input=move |event| drafts.type_in("source", |lesson, place| {
                        lesson.steps.get_mut(place).into_iter().for_each(|it| it.source = event_target_value(&event));
                    })
                />
            </label>
        </Disclosure>
        <p><button type="button" class="insert" on:click=move |_| add_step(drafts)>{t!("builder-add-next-step")}</button></p>
    }
}

/// The points that end the lesson.
#[component]
pub fn SummaryEditor() -> impl IntoView {
    let drafts = Drafts::get();
    let on_input = move |event| {
        let text = event_target_value(&event);
        let points = text.split('\n').filter(|_| !text.is_empty()).map(String::from).collect();
        drafts.type_in("remember", |lesson, _| lesson.remember = points);
    };
    view! {
        <label class="plain-text">
            <b>{t!("learn-remember")}</b>
            <textarea rows="8" prop:value=move || drafts.lesson.read().remember.join("\n") on:input=on_input />
        </label>
        <p class="note">{t!("builder-remember-note")}</p>
    }
}
