use super::Select;
use leptos::prelude::*;
use words::examples::Example;
use words::t;

/// Ready-made tests.
#[component]
pub fn ExampleList(
    /// There is none while the numbers are the user's own.
    #[prop(into)]
    chosen: Signal<Option<&'static Example>>,
    /// Gets the one that the user chose.
    #[prop(into)]
    on_choose: Callback<&'static Example>,
) -> impl IntoView {
    let chosen = Memo::new(move |_| chosen.get().map(|example| example.id));
    let options = move || {
        let own = chosen.get().is_none().then(|| (String::new(), t!("explore-own-numbers")));
        let examples = Example::all().iter().map(|example| (example.id.to_owned(), example.label()));
        examples.chain(own).collect::<Vec<_>>()
    };
    let choose =
        move |id: String| Example::with_id(&id).into_iter().for_each(|example| on_choose.run(example));
    view! { <Select label=t!("example") options value=move || chosen.get().unwrap_or_default() on_change=choose /> }
}
