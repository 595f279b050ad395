use super::Patient;
use super::diagnostic_test::{RATIO_RANGE, Test, accuracy_of};
use crate::components::{Choice, NameField, Note, NumberField, Prose, RateField, RemoveButton, Select};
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
const LEVEL: &str = "level";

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
    let set_form = move |form: String| match converted(&test.get(), &form) {
        Some(new) => state.change(Change::Jump, |patient| patient.change_test(place, |test| *test = new)),
        None => unconverted.set(Some(test.get().accuracy)),
    };
    let remove = move |()| state.change(Change::Jump, |patient| patient.remove_test(place));
    let is_level = move || test.read().level.is_some();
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
    let rename =
        move |name: String| state.edit(|patient| patient.change_test(place, |test| test.level = Some(name)));
    view! {
        <div class="test" role="group" aria-label=t!("patient-test", number = place + 1)>
            <div class="examples">
                <Select
                    label=t!("patient-test-form", number = place + 1)
                    options=forms()
                    value=move || form(&test.get()).to_owned()
                    on_change=set_form
                />
                <Show when=move || state.read().has_several_tests()>
                    <RemoveButton neighbour=add_button on_press=remove />
                </Show>
            </div>
            <div class="pairs">
                <Show when=is_level>
                    <NameField
                        label=t!("patient-result")
                        value=move || test.get().level.unwrap_or_default()
                        on_change=rename
                    />
                    <RatioField place side=0 label=t!("levels-ratio") />
                </Show>
                <Show when=move || has_ratios() && !is_level()>
                    <RatioField place side=0 label=metric::short_name(Metric::LrPositive) />
                    <RatioField place side=1 label=metric::short_name(Metric::LrNegative) />
                </Show>
                <Show when=move || !has_ratios()>
                    <AccuracyField place side=0 metric=Metric::Sensitivity />
                    <AccuracyField place side=1 metric=Metric::Specificity />
                </Show>
            </div>
            <Show when=has_ratios>
                <p class="note"><Prose text=move || text!("patient-ratios-hint") /></p>
            </Show>
            <Show when=move || !is_level()>
                <Choice
                    label=t!("patient-result")
                    options=[t!("patient-positive"), t!("patient-negative")]
                    value=move || usize::from(!test.get().is_positive)
                    on_change=set_result
                />
            </Show>
            <Note text=note />
        </div>
    }
}

/// One of a test's likelihood ratios.
#[component]
fn RatioField(
    /// The test's, from 0.
    place: usize,
    /// 0 for LR+ or a level's, and 1 for LR−.
    side: usize,
    /// Names the field.
    label: String,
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
    view! { <NumberField label range=RATIO_RANGE value on_change /> }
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
    let own =
        [(RATES, t!("patient-by-rates")), (RATIOS, t!("patient-by-ratios")), (LEVEL, t!("patient-by-level"))];
    let published = Example::all().iter().filter(|example| example.study.is_some());
    let all = own.into_iter().chain(published.map(|example| (example.id, example.label())));
    all.map(|(key, label)| (key.into(), label)).collect()
}

fn form(test: &Test) -> &'static str {
    match test.accuracy {
        _ if test.level.is_some() => LEVEL,
        Accuracy::Ratios(_) => RATIOS,
        Accuracy::Rates(_) => test.example().map_or(RATES, |example| example.id),
    }
}

/// The same test in another form, to the digits that its fields will show, or a published one.
fn converted(test: &Test, form: &str) -> Option<Test> {
    let (least, most) = RATIO_RANGE;
    let shown_ratio =
        |ratio: f64| read::number_between(&print::number(ratio.min(most)), least, most).unwrap_or(1.0);
    let shown_rate = |rate| read::rate(&print::rate(rate)).unwrap_or(rate);
    let accuracy = match form {
        LEVEL => return Some(Test::at_level(shown_ratio(test.ratio().unwrap_or(1.0)), String::new())),
        RATIOS => Accuracy::Ratios(test.both_ratios().map(shown_ratio)),
        // One level's ratio implies no rates, so its fields start afresh.
        RATES if test.level.is_some() => Test::USUAL.accuracy,
        RATES => Accuracy::Rates(test.accuracy.rates()?.map(shown_rate)),
        _ => accuracy_of(Example::with_id(form)?),
    };
    let source = Example::with_id(form).map(|example| example.id);
    Some(Test { accuracy, is_positive: test.is_positive, source, level: None })
}
