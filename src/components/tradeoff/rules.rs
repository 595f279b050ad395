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
    let set_target = move |target: Probability| on_change.run(Rules { target, ..rules.get() });
    let set_cost = move |cost: f64| on_change.run(Rules { cost, ..rules.get() });
    view! {
        <div class="sliders">
            <RateField label=t!("tradeoff-target") value=move || rules.get().target on_change=set_target />
            <NumberField
                label=t!("tradeoff-cost")
                range=Rules::COST_RANGE
                value=move || rules.get().cost
                on_change=set_cost
            />
        </div>
    }
}
