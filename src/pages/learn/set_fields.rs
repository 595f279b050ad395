use super::inputs::LARGEST_NUMBER;
use crate::components::{Field, LabelledSelect, Verdict};
use leptos::prelude::*;
use lessons::practice::{Mix, ProblemSet};
use words::{read, t};

/// The fields that choose a set of problems.
#[component]
pub fn SetFields(
    /// The chosen set.
    #[prop(into)]
    set: Signal<ProblemSet>,
    /// Gets the set that the user chose.
    #[prop(into)]
    on_change: Callback<ProblemSet>,
    /// More fields, in the same row.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let kinds: Vec<_> = Mix::every().map(|mix| (mix.slug().to_owned(), mix.name())).collect();
    let on_kind = move |slug: String| {
        on_change.run(ProblemSet { mix: Mix::from_slug(&slug).unwrap_or(Mix::Basic), ..set.get_untracked() })
    };
    let on_seed = move |text: String| -> Verdict {
        let seed =
            read::count_between(&text, 0, LARGEST_NUMBER).map_err(|_| t!("practice-not-a-set-number"))?;
        on_change.run(ProblemSet { seed, ..set.get_untracked() });
        Ok(None)
    };
    view! {
        <div class="set-fields">
            <LabelledSelect
                label=t!("practice-kind-label")
                options=Signal::stored(kinds)
                value=move || set.get().mix.slug().to_owned()
                on_change=on_kind
            />
            <Field label=t!("practice-set-number") value=move || set.get().seed.to_string() on_text=on_seed />
            {children.map(|children| children())}
        </div>
    }
}
