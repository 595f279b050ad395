use super::Explore;
use crate::components::{Card, Disclosure, Note, Panel, PanelRole, Prose};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{metric, predictive, print, sentences, t, text, worked_example};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("explore-answer") };

/// PPV and NPV, for each setting.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <PredictiveValue class="pinned" metric=Metric::Ppv />
            <PredictiveValue metric=Metric::Npv />
            <Show when=move || state.read().second_prevalence.is_some()>
                <PredictiveValue class="second" metric=Metric::Ppv is_second=true />
                <PredictiveValue class="second" metric=Metric::Npv is_second=true />
            </Show>
            <Disclosure class="steps" summary=t!("explore-steps")>
                <Steps />
            </Disclosure>
        </Panel>
    }
}

/// What one result means in one setting.
#[component]
fn PredictiveValue(
    /// For the style sheets.
    #[prop(optional)]
    class: &'static str,
    /// PPV or NPV.
    metric: Metric,
    /// Whether it is at the second prevalence.
    #[prop(optional)]
    is_second: bool,
) -> impl IntoView {
    let state = State::<Explore>::get();
    let rates = move || state.read().settings().nth(is_second.into()).unwrap_or(state.read().rates);
    let headline = move || {
        if state.read().second_prevalence.is_none() {
            return predictive::titled(metric, rates());
        }
        let (value, prevalence) = (predictive::headline(metric, rates()), print::rate(rates().prevalence));
        let value = if is_second { value.of_class("second") } else { value };
        text!("explore-headline-at", value = value, name = metric::term(metric), prevalence = prevalence)
    };
    let sentence = move || predictive::answer(metric, rates(), state.read().cohort_size, &state.read().names);
    view! { <Card class headline sentence /> }
}

/// The worked example.
#[component]
fn Steps() -> impl IntoView {
    let state = State::<Explore>::get();
    let steps = Memo::new(move |_| {
        let inputs = state.read();
        worked_example::steps(
            inputs.rates,
            inputs.cohort_size,
            &inputs.names.condition(),
            print::headline_percent,
        )
    });
    let rounding = move || state.read().rounding().map(|_| t!("explore-steps-rounding")).unwrap_or_default();
    view! {
        <div>
            <ol>
                <For each=move || 0..steps.read().len() key=|step| *step let:step>
                    <li><Prose text=move || steps.read()[step].clone() /></li>
                </For>
            </ol>
            <Note text=rounding />
        </div>
    }
}

/// Both answers, for a screen reader.
pub fn spoken(inputs: &Explore) -> String {
    sentences([Metric::Ppv, Metric::Npv].into_iter().flat_map(|metric| {
        let value = predictive::headline(metric, inputs.rates);
        let answer = predictive::answer(metric, inputs.rates, inputs.cohort_size, &inputs.names);
        [t!("explore-spoken", name = metric::short_name(metric), value = value), answer.to_string()]
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(metric: Metric, keys: &str) -> String {
        let inputs = Explore::from_keys(keys);
        predictive::answer(metric, inputs.rates, inputs.cohort_size, &inputs.names).to_string()
    }

    #[test]
    fn answers_are_in_people() {
        assert_eq!(
            said(Metric::Ppv, ""),
            "Of 670 people who test positive, 180 have the disease and 490 do not."
        );
        assert_eq!(
            said(Metric::Npv, ""),
            "Of 9,330 people who test negative, 9,310 are clear and 20 are missed."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=100&spec=100&prev=1&n=100&test=a+scan&condition=gout"),
            "Of 1 person who tests positive on a scan, 1 has gout and 0 do not."
        );
        assert_eq!(
            said(Metric::Npv, "sens=50&spec=100&prev=2&n=100&condition=%3Cb%3Egout"),
            "Of 99 people who test negative, 98 are clear of <b>gout and 1 is missed."
        );
    }

    #[test]
    fn answers_admit_to_rounding_and_to_empty_groups() {
        assert_eq!(
            said(Metric::Ppv, "sens=90&spec=99&prev=0.02&n=1000"),
            "Of about 10 people who test positive, fewer than 1 has the disease and about 10 do not."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=90&spec=100&prev=0.001"),
            "Fewer than 1 in 10,000 people test positive. Of those who do, 100% have the disease."
        );
        assert_eq!(
            said(Metric::Ppv, "sens=79&spec=94&prev=0.5&n=100"),
            "About 7 in 100 people test positive. Of those who do, 6.2% have the disease."
        );
        assert_eq!(said(Metric::Ppv, "sens=0&spec=100"), "Nobody tests positive, so there is no PPV.");
    }

    #[test]
    fn the_steps_can_be_followed_by_hand() {
        let steps =
            worked_example::steps(Explore::default().rates, 10_000, "the disease", print::headline_percent);
        assert_eq!(
            steps[0].to_string(),
            "Test 10,000 people. Prevalence: 2% × 10,000 = 200 have the disease. The other 9,800 do not."
        );
        assert_eq!(steps[3].to_string(), "In all, 670 test positive. PPV = 180 ÷ (180 + 490) = 27%.");
    }
}
