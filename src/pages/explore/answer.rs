use super::Explore;
use crate::components::{Card, Panel, PanelRole};
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use words::{metric, predictive, print, sentences, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("explore-answer") };

/// PPV and NPV, for each setting.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let state = State::<Explore>::get();
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <PredictiveValue class="chief pinned" metric=Metric::Ppv />
            <PredictiveValue class="aside" metric=Metric::Npv />
            <Show when=move || state.read().second_prevalence.is_some()>
                <PredictiveValue class="chief second" metric=Metric::Ppv is_second=true />
                <PredictiveValue class="aside second" metric=Metric::Npv is_second=true />
            </Show>
        </Panel>
    }
}

/// What one result means in one setting.
#[component]
fn PredictiveValue(
    /// For the style sheets.
    class: &'static str,
    /// PPV or NPV.
    metric: Metric,
    /// Whether it is at the second prevalence.
    #[prop(optional)]
    is_second: bool,
) -> impl IntoView {
    let state = State::<Explore>::get();
    let rates = move || state.read().setting(is_second);
    let headline = move || {
        if state.read().second_prevalence.is_none() {
            return predictive::titled(metric, rates());
        }
        let (value, prevalence) = (predictive::headline(metric, rates()), print::rate(rates().prevalence));
        let value = if is_second { value.of_class(super::SECOND) } else { value };
        text!("explore-headline-at", value = value, name = metric::term(metric), prevalence = prevalence)
    };
    let sentence = move || predictive::answer(metric, rates(), state.read().cohort_size, &state.read().names);
    view! { <Card class headline sentence /> }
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
}
