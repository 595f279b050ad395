//! What is lost when the levels are read as only positive or negative.

use super::controls::level_options;
use super::examples::Example;
use super::inputs::{Levels, given_ratio};
use super::level::Chance;
use super::{Steady, notes};
use crate::components::{Exports, LabelledSelect, Note, Panel, Plot, Prose, Table, drawing};
use crate::state::{PanelInfo, State};
use charts::LevelSlopes;
use leptos::prelude::*;
use metrics::bedside::Accuracy;
use metrics::levels::ResultLevels;
use metrics::{Confidence, Estimate, Metric, Probability};
use words::estimates::{self, Reported};
use words::{Grid, Text, print, sentences, t, text};

pub const CUT_OFF: PanelInfo = PanelInfo { name: "cutoff", title: || t!("levels-cut-off") };
pub const ROC: PanelInfo = PanelInfo { name: "roc", title: || t!("levels-roc") };

/// The D-dimer level that starts at 500 ng/mL, the usual cut-off.
const D_DIMER_CUT: usize = 2;

/// The same test, read with one cut-off.
pub struct YesOrNo {
    /// The first positive level.
    cut: usize,
    /// What the patient is then called.
    pub is_positive: bool,
    ratio: Estimate,
    /// Sensitivity and specificity.
    rates: [Probability; 2],
    /// Where the rates are not from the levels' own counts.
    citation: Option<&'static str>,
}

impl YesOrNo {
    /// Ratios alone do not say how many people are at each level, so they cannot be pooled.
    pub fn of(inputs: &Levels) -> Option<Self> {
        if inputs.source() == Some(Example::D_DIMER) {
            let other = words::examples::Example::with_id("d-dimer")?;
            let (rates, is_positive) =
                ([other.rates.sensitivity, other.rates.specificity], inputs.result >= D_DIMER_CUT);
            let ratio = given_ratio(Accuracy::Rates(rates).ratio(is_positive));
            return Some(Self {
                cut: D_DIMER_CUT,
                is_positive,
                ratio,
                rates,
                citation: Some(other.study.as_ref()?.citation),
            });
        }
        let counts = inputs.counts()?;
        let cut = inputs.cut.unwrap_or_else(|| best_cut(&counts));
        let (table, is_positive) = (counts.cut(cut), inputs.result >= cut);
        let rate = |metric: Metric| metric.of(table).ok().map(Probability::nearest);
        let ratio = if is_positive { Metric::LrPositive } else { Metric::LrNegative };
        Some(Self {
            cut,
            is_positive,
            ratio: ratio.estimate(table, Confidence::default()),
            rates: [rate(Metric::Sensitivity)?, rate(Metric::Specificity)?],
            citation: None,
        })
    }

    fn note(&self) -> String {
        let [sensitivity, specificity] = self.rates.map(|rate| print::percent(rate.get()));
        match self.citation {
            Some(citation) => {
                t!(
                    "levels-other-source",
                    sensitivity = sensitivity,
                    specificity = specificity,
                    citation = citation
                )
            }
            None => t!("levels-cut-rates", sensitivity = sensitivity, specificity = specificity),
        }
    }
}

/// The lowest with the highest Youden's J, which gives yes or no its best case.
fn best_cut(counts: &ResultLevels) -> usize {
    let youden = |cut: &usize| {
        let [true_pos, false_pos, false_neg, true_neg] = counts.cut(*cut).0.0.map(i128::from);
        true_pos * true_neg - false_pos * false_neg
    };
    (1..counts.0.len()).rev().max_by_key(youden).unwrap_or(1)
}

fn comparison(inputs: &Levels) -> Text {
    let Some(cut) = YesOrNo::of(inputs) else {
        return Text::new(
            notes::missing_ratios(inputs)
                .filter(|_| inputs.is_counted)
                .unwrap_or_else(|| t!("levels-no-cut-off")),
        );
    };
    let printed = |chance: Chance| chance.printed(inputs.thresholds());
    let Some((own, pooled)) = inputs.chance().zip(Chance::after(inputs.pretest(), cut.ratio)) else {
        return super::answer::in_people(inputs);
    };
    let count = if cut.is_positive { inputs.levels.len() - cut.cut } else { cut.cut };
    if count == 1 {
        return text!("levels-cut-alone", is_positive = cut.is_positive, own = printed(own));
    }
    text!(
        "levels-cut-pools",
        is_positive = cut.is_positive,
        count = count,
        pooled = printed(pooled),
        own = printed(own)
    )
}

fn side_by_side(inputs: &Levels) -> Grid {
    let mut grid = Grid::with_headings([t!("levels-read-as"), t!("levels-ratio"), t!("levels-chance-after")]);
    let pooled =
        YesOrNo::of(inputs).map(|cut| (t!("levels-called", is_positive = cut.is_positive), cut.ratio));
    for (name, ratio) in pooled.into_iter().chain([(inputs.result_name(), inputs.ratio(inputs.result))]) {
        let (chance, thresholds) = (Chance::after(inputs.pretest(), ratio), inputs.thresholds());
        let after = chance.map_or_else(|| t!("patient-no-answer"), |chance| chance.printed(thresholds));
        let [printed, ..] = estimates::printed(ratio);
        let number = |value: Option<f64>, words| match value {
            Some(value) => Text::number(value, words),
            None => Text::new(words),
        };
        let plain = chance.filter(|chance| !chance.is_in_doubt).map(|chance| chance.value.get());
        grid.push([Text::new(name), number(ratio.value.ok(), printed), number(plain, after)]);
        if let Some(cell) = grid.0.last_mut().and_then(|row| row.last_mut()) {
            cell.aside = chance.map(|chance| chance.advice(thresholds)).unwrap_or_default();
        }
    }
    grid
}

/// This patient by yes or no, and by their own level.
#[component]
pub fn CutOffPanel() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let grid = Signal::derive(move || side_by_side(&state.read()));
    let cut = Memo::new(move |_| YesOrNo::of(&steady.read()).map(|it| (it.cut, it.note())));
    let exports = move || if cut.read().is_some() { Exports::table(grid) } else { Exports::default() };
    view! {
        <Panel info=CUT_OFF class="third" exports>
            <Show when=move || cut.read().is_some() && steady.read().is_counted>
                <LabelledSelect
                    label=t!("levels-positive-from")
                    options=move || level_options(&steady.read(), 1)
                    value=move || cut.get().unwrap_or_default().0.to_string()
                    on_change=move |key: String| state.edit(|inputs| inputs.cut = key.parse().ok())
                />
            </Show>
            <p class="result"><Prose text=move || comparison(&state.read()) /></p>
            <Show when=move || cut.read().is_some()>
                <Table label=t!("levels-cut-off") grid />
                <Note text=move || cut.get().unwrap_or_default().1 />
            </Show>
        </Panel>
    }
}

fn slopes(inputs: &Levels) -> LevelSlopes {
    let label = |level| {
        let [ratio, ..] = estimates::printed(inputs.ratio(level));
        let is_known = inputs.ratio(level).value.is_ok();
        [inputs.name(level), if is_known { t!("levels-slope", ratio = ratio) } else { t!("levels-no-slope") }]
    };
    LevelSlopes {
        levels: inputs.counts().unwrap_or(ResultLevels(Vec::new())),
        labels: (0..inputs.levels.len()).map(label).collect(),
        chosen: inputs.result,
        cut: YesOrNo::of(inputs).map_or(1, |it| it.cut),
    }
}

fn area(auc: Option<Reported>) -> Text {
    match auc {
        Some(auc) if auc.estimate.interval.is_some() => text!("levels-auc", auc = auc.text()),
        Some(auc) if auc.estimate.value.is_ok() => text!("levels-auc-no-interval", auc = auc.text()),
        Some(auc) => text!("levels-auc-undefined", auc = auc.text()),
        None => text!("levels-no-curve"),
    }
}

/// The ROC curve, with each level as one slope of it.
#[component]
pub fn RocPanel() -> impl IntoView {
    let (state, Steady(steady)) = (State::<Levels>::get(), expect_context());
    let (auc, slopes) = (Memo::new(move |_| steady.read().auc()), Memo::new(move |_| slopes(&steady.read())));
    let figure = drawing(move || slopes.get());
    let has_curve = move || auc.read().as_ref().is_some_and(|auc| auc.estimate.value.is_ok());
    let legend = Signal::derive(move || {
        sentences([
            text!("levels-roc-key").to_string(),
            area(auc.get()).to_string(),
            notes::credit(&state.read()),
        ])
    });
    let exports =
        move || if has_curve() { Exports::figure(figure).with_legend(legend) } else { Exports::default() };
    view! {
        <Panel info=ROC class="half" explains=t!("term-roc-curve") exports>
            <Show when=has_curve>
                <Plot figure />
                <p class="note"><Prose text=text!("levels-roc-key") /></p>
            </Show>
            <p class="result"><Prose text=move || area(auc.get()) /></p>
            <Show when=move || auc.read().is_none()>
                <p class="row">
                    <button type="button" on:click=move |_| state.jump(Levels::like(Example::FERRITIN))>
                        {t!("levels-counted-example")}
                    </button>
                </p>
            </Show>
        </Panel>
    }
}
