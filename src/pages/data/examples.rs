use super::{Analysis, wording};
use crate::browser::download;
use crate::components::LabelledSelect;
use analysis::{Choices, EXAMPLES};
use leptos::prelude::*;
use words::t;

/// The ready-made files, and a template for the user's own.
#[component]
pub fn Examples() -> impl IntoView {
    let Analysis { state, reader, .. } = Analysis::get();
    let examples = (0..EXAMPLES.len()).map(|place| (place.to_string(), wording::example_name(place)));
    let options: Vec<_> = [(String::new(), t!("choose"))].into_iter().chain(examples).collect();
    let value = move || reader.file.read().example().map(|example| example.to_string()).unwrap_or_default();
    let on_change = move |place: String| {
        if let Ok(example) = place.parse() {
            reader.open_example(example, Choices::default());
            state.edit(|data| (data.example, data.choices) = (example, Choices::default()));
        }
    };
    let save = |_| _ = download::save("posttest-template.csv", "text/csv", &template().into());
    view! {
        <div class="columns">
            <LabelledSelect label=t!("example") options value on_change />
            <button type="button" on:click=save>{t!("data-download-template")}</button>
        </div>
    }
}

fn template() -> String {
    t!("data-template").lines().flat_map(|line| [line, "\r\n"]).collect()
}
