use crate::components::{LabelledSelect, NumberField, RateField};
use crate::state::rules::Rules;
use leptos::prelude::*;
use metrics::Probability;
use words::t;

/// Chooses the rule in force, or none.
#[component]
pub fn RuleList(
    /// The page's rules.
    #[prop(into)]
    rules: Signal<Rules>,
    /// Gets them with another one active.
    #[prop(into)]
    on_change: Callback<Rules>,
) -> impl IntoView {
    let names = rules.get_untracked().all().map(Rules::name);
    let named = Rules::KEYS.map(String::from).into_iter().zip(names);
    let options: Vec<_> = [(String::new(), t!("tradeoff-by-hand"))].into_iter().chain(named).collect();
    let value = move || rules.get().key().to_owned();
    let choose = move |key: String| {
        on_change.run(Rules { active: Rules::KEYS.iter().position(|&known| known == key), ..rules.get() });
    };
    view! { <LabelledSelect label=t!("tradeoff-rule") options value on_change=choose /> }
}

/// The numbers that some of the rules need.
#[component]
pub fn RuleSettings(
    /// The page's rules.
    #[prop(into)]
    rules: Signal<Rules>,
    /// Gets them with another setting.
    #[prop(into)]
    on_change: Callback<Rules>,
) -> impl IntoView {
    view! {
        <div class="sliders">
            <TargetField rules on_change />
            <CostField rules on_change />
        </div>
    }
}

/// The sensitivity or specificity that is required.
#[component]
pub fn TargetField(
    /// The page's rules.
    #[prop(into)]
    rules: Signal<Rules>,
    /// Gets them with another target.
    #[prop(into)]
    on_change: Callback<Rules>,
) -> impl IntoView {
    let set = move |target: Probability| on_change.run(Rules { target, ..rules.get() });
    view! { <RateField label=t!("tradeoff-target") value=move || rules.get().target on_change=set /> }
}

/// What a miss costs, in false alarms.
#[component]
pub fn CostField(
    /// The page's rules.
    #[prop(into)]
    rules: Signal<Rules>,
    /// Gets them with another cost.
    #[prop(into)]
    on_change: Callback<Rules>,
) -> impl IntoView {
    let (value, set) =
        (move || rules.get().cost, move |cost: f64| on_change.run(Rules { cost, ..rules.get() }));
    view! { <NumberField label=t!("tradeoff-cost") range=Rules::COST_RANGE value on_change=set /> }
}
