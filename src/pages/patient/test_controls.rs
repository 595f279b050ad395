use super::Patient;
use super::diagnostic_test::{RATIO_RANGE, Test};
use crate::components::{Choice, Note, NumberField, Prose, RateField, RemoveButton, Select};
use crate::state::{Change, State};
use leptos::html::Button;
use leptos::prelude::*;
use metrics::bedside::Accuracy;
use metrics::{Metric, Probability};
use words::examples::Example;
use words::{metric, print, read, t, text};

/// With the ids of the published tests, these are the keys of the forms that a test can take.
const RATES: &str = "rates";
const RATIOS: &str = "ratios";

/// One test: how good it is, and its result.
#[component]
pub fn TestControls(
    /// Among the patient's tests, from 0.
    place: usize,
    /// Takes the focus when the test is removed.
    add_button: NodeRef<Button>,
) -> impl IntoView {
    let state = State::<Patient>::get();
    let test = Memo::new(move |_| state.read().test(place));
    let unconverted = RwSignal::new(None);
    let set_form = move |form: String| match converted(test.get(), &form) {
        Some(accuracy) => state.change(Change::Jump, |patient| {
            let source = Example::with_id(&form).map(|example| example.id);
            patient.change_test(place, |test| *test = Test { accuracy, source, ..*test });
        }),
        None => unconverted.set(Some(test.get().accuracy)),
    };
    let remove = move |()| state.change(Change::Jump, |patient| patient.remove_test(place));
    let has_ratios = move || matches!(test.get().accuracy, Accuracy::Ratios(_));
    let note = move || match test.get().accuracy {
        accuracy if unconverted.get() == Some(accuracy) => t!("patient-ratios-kept"),
        Accuracy::Ratios([positive, negative]) if (positive - 1.0) * (negative - 1.0) > 0.0 => {
            t!("patient-ratios-unreal")
        }
        Accuracy::Ratios([positive, negative]) if positive < 1.0 && negative > 1.0 => {
            t!("patient-ratios-swapped")
        }
        _ => test.get().example().and_then(Example::source).unwrap_or_default(),
    };
    let set_result = move |result: usize| {
        state.edit(|patient| patient.change_test(place, |test| test.is_positive = result == 0));
    };
    view! {
        <div class="test" role="group" aria-label=t!("patient-test", number = place + 1)>
            <div class="examples">
                <Select
                    label=t!("patient-test-form", number = place + 1)
                    options=forms()
                    value=move || form(test.get()).to_owned()
                    on_change=set_form
                />
                <Show when=move || state.read().has_several_tests()>
                    <RemoveButton neighbour=add_button on_press=remove />
                </Show>
            </div>
            <div class="pairs">
                <Show when=has_ratios>
                    <RatioField place side=0 metric=Metric::LrPositive />
                    <RatioField place side=1 metric=Metric::LrNegative />
                </Show>
                <Show when=move || !has_ratios()>
                    <AccuracyField place side=0 metric=Metric::Sensitivity />
                    <AccuracyField place side=1 metric=Metric::Specificity />
                </Show>
            </div>
            <Show when=has_ratios>
                <p class="note"><Prose text=move || text!("patient-ratios-hint") /></p>
            </Show>
            <Choice
                label=t!("patient-result")
                options=[t!("patient-positive"), t!("patient-negative")]
                value=move || usize::from(!test.get().is_positive)
                on_change=set_result
            />
            <Note text=note />
        </div>
    }
}

/// One of a test's two likelihood ratios.
#[component]
fn RatioField(
    /// The test's, from 0.
    place: usize,
    /// 0 for LR+, and 1 for LR−.
    side: usize,
    /// Names the field.
    metric: Metric,
) -> impl IntoView {
    let state = State::<Patient>::get();
    let value = move || state.read().test(place).both_ratios()[side];
    let on_change = move |ratio: f64| {
        let change = |test: &mut Test| {
            if let Accuracy::Ratios(ratios) = &mut test.accuracy {
                ratios[side] = ratio;
            }
        };
        state.edit(|patient| patient.change_test(place, change));
    };
    view! { <NumberField label=metric::short_name(metric) range=RATIO_RANGE value on_change /> }
}

/// A test's sensitivity or its specificity.
#[component]
fn AccuracyField(
    /// The test's, from 0.
    place: usize,
    /// 0 for sensitivity, and 1 for specificity.
    side: usize,
    /// Names the field.
    metric: Metric,
) -> impl IntoView {
    let state = State::<Patient>::get();
    let value = move || {
        let rates = state.read().test(place).accuracy.rates();
        rates.map_or(Probability::HALF, |rates| rates[side])
    };
    let on_change = move |rate: Probability| {
        let change = |test: &mut Test| {
            if let Accuracy::Rates(rates) = &mut test.accuracy {
                rates[side] = rate;
            }
        };
        state.edit(|patient| patient.change_test(place, change));
    };
    let hint = if side == 0 { t!("patient-sensitivity-hint") } else { t!("patient-specificity-hint") };
    view! { <RateField label=metric::name(metric) value on_change hint /> }
}

fn forms() -> Vec<(String, String)> {
    let own = [(RATES, t!("patient-by-rates")), (RATIOS, t!("patient-by-ratios"))];
    let published = Example::all().iter().filter(|example| example.study.is_some());
    let all = own.into_iter().chain(published.map(|example| (example.id, example.label())));
    all.map(|(key, label)| (key.into(), label)).collect()
}

fn form(test: Test) -> &'static str {
    match test.accuracy {
        Accuracy::Ratios(_) => RATIOS,
        Accuracy::Rates(_) => test.example().map_or(RATES, |example| example.id),
    }
}

/// The same test in another form, to the digits that its fields will show, or a published one.
fn converted(test: Test, form: &str) -> Option<Accuracy> {
    let (least, most) = RATIO_RANGE;
    let shown_ratio =
        |ratio: f64| read::number_between(&print::number(ratio.min(most)), least, most).unwrap_or(1.0);
    let shown_rate = |rate| read::rate(&print::rate(rate)).unwrap_or(rate);
    match form {
        RATIOS => Some(Accuracy::Ratios(test.both_ratios().map(shown_ratio))),
        RATES => Some(Accuracy::Rates(test.accuracy.rates()?.map(shown_rate))),
        _ => Some(Test::like(Example::with_id(form)?).accuracy),
    }
}
