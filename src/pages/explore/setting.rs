use super::Explore;
use crate::components::Choice;
use crate::state::State;
use leptos::prelude::*;
use words::t;

/// While two settings are compared, picks the one whose people are counted.
#[component]
pub fn SettingChoice() -> impl IntoView {
    let state = State::<Explore>::get();
    view! {
        <Show when=move || state.read().second_prevalence.is_some()>
            <Choice
                label=t!("explore-setting")
                options=[t!("explore-first"), t!("explore-second")]
                value=move || usize::from(state.read().pictures_second)
                on_change=move |setting: usize| state.edit(|inputs| inputs.pictures_second = setting == 1)
            />
        </Show>
    }
}
