use crate::components::{LabelledSelect, WholeNumberField};
use leptos::prelude::*;
use lessons::practice::{Kind, ProblemSet};
use words::t;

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
    let mut kinds = vec![(String::new(), t!("practice-kind-mixed"))];
    kinds.extend(Kind::ALL.map(|kind| (kind.slug().to_owned(), kind.name())));
    let on_kind = move |slug: String| {
        let kind = Kind::ALL.into_iter().find(|kind| kind.slug() == slug);
        on_change.run(ProblemSet { kind, ..set.get_untracked() });
    };
    let on_seed = move |seed: u64| on_change.run(ProblemSet { seed, ..set.get_untracked() });
    view! {
        <div class="sliders">
            <LabelledSelect
                label=t!("practice-kind-label")
                options=Signal::stored(kinds)
                value=move || set.get().kind.map_or("", Kind::slug).to_owned()
                on_change=on_kind
            />
            <WholeNumberField label=t!("practice-set-number") value=move || set.get().seed on_change=on_seed />
            {children.map(|children| children())}
        </div>
    }
}
