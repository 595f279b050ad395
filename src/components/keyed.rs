use leptos::prelude::*;

/// Builds its children afresh whenever a value changes, and at no other time. A plain closure would
/// patch the elements that are there, and so keep their typed text and focus.
#[component]
pub fn Keyed<T, Value, Build, V>(
    /// What the children are built from.
    value: Value,
    /// Gets the value, as with `let:value`.
    children: Build,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Value: Fn() -> T + Send + Sync + 'static,
    Build: Fn(T) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| value());
    let changed = Signal::derive(move || value.with(|_| ()));
    view! { <Rebuilt changed item=move || untrack(|| children(value.get())).into_any() /> }
}

/// A list of one item, whose key is new each time.
#[component]
fn Rebuilt(
    /// Notifies when the item must go.
    changed: Signal<()>,
    /// Builds the item.
    #[prop(into)]
    item: ViewFn,
) -> impl IntoView {
    let key = Memo::new(move |last: Option<&u32>| {
        changed.get();
        last.map_or(0, |last| last.wrapping_add(1))
    });
    view! { <For each=move || [key.get()] key=|key| *key children=move |_| item.run() /> }
}
