use super::inputs::{COHORT, in_words};
use super::{ANSWER, Dial, ROC, RULES, SCORES, TABLE, Threshold, controls};
use crate::components::{card, drawing, prose, toggle};
use crate::content::two_by_two::two_by_two;
use crate::content::{Hook, SPECTRUM_EFFECT, Text, Tone, predictive};
use crate::pages::tradeoff::comparison;
use crate::screen::State;
use crate::view::{El, memo};
use charts::Distributions;
use leptos::prelude::*;
use metrics::{Binormal, Cell, Cells, Group, Metric};
use numbers::english::print;
use std::rc::Rc;

/// What the threshold costs.
pub fn errors(inputs: &Threshold) -> Text {
    let (cohort, threshold) = (inputs.cohort(), inputs.chosen().threshold);
    let lost = [(Group::POSITIVE, "nobody"), (Group::NEGATIVE, "everybody")]
        .into_iter()
        .find(|&(group, _)| cohort.people(group) == 0 && inputs.rules.active.is_some());
    let almost = if threshold.is_finite() { "almost " } else { "" };
    let opening = lost.map_or("Per 10,000 people: ".into(), |(_, who)| {
        format!("The best choice is to call {almost}{who} positive. Per 10,000: ")
    });
    let group = |cell: Cell| format!("{} {}", cohort.in_words(cell), cohort.fate(cell));
    Text::new(opening)
        .with(Tone::Disease, group(Cell::FalseNegative))
        .plain(" and ")
        .with(Tone::Healthy, group(Cell::FalsePositive))
        .plain(".")
}

pub fn answer_panel(state: State<Threshold>) -> El {
    let rates = move || state.read().chosen_rates();
    let threshold = move || {
        let threshold = state.read().chosen().threshold;
        Text::toned(Tone::Strong, in_words(threshold))
            .hooked(Hook::new("threshold", Ok(threshold)))
            .plain(" is positive")
    };
    let ppv = move || predictive::titled(Metric::Ppv, rates(), Hook::new("ppv", Metric::Ppv.of(rates())));
    let meaning = move || predictive::answer(Metric::Ppv, rates(), COHORT, &state.read().names);
    ANSWER.view(move |panel| {
        panel
            .untitled()
            .child(card("div.answer.pinned", Box::new(threshold), Box::new(move || errors(&state.read()))))
            .child(card("div.answer", Box::new(ppv), Box::new(meaning)))
    })
}

pub fn table_panel(state: State<Threshold>) -> El {
    let rates = move || {
        let rates = state.read().chosen_rates();
        let parts = [
            ("Sensitivity ", Metric::Sensitivity),
            (", specificity ", Metric::Specificity),
            (", NPV ", Metric::Npv),
            (", F1 ", Metric::F1),
        ];
        parts
            .into_iter()
            .fold(Text::default(), |text, (name, metric)| {
                text.plain(name).then(Text::metric(metric, metric.of(rates)))
            })
            .plain(".")
    };
    let grid = move || two_by_two(state.read().cohort().cells(), false, None);
    TABLE.view(move |panel| {
        panel
            .width("third")
            .subtitle(move || if state.read().cohort().has_rounding() { "rounded" } else { "" }.into())
            .table("table.two-by-two", "People by test result and disease", Rc::new(grid))
            .child(prose("p.note", rates))
    })
}

pub fn scores_panel(state: State<Threshold>, model: Memo<Binormal>, dial: Dial) -> El {
    let tradeoff = dial.tradeoff;
    let weights = memo(move || {
        let inputs = state.read();
        if inputs.is_scaled {
            [inputs.rates.prevalence, inputs.rates.prevalence.complement()].map(|share| share.get())
        } else {
            [1.0; 2]
        }
    });
    let outlines = memo(move || {
        let (model, weights) = (model.get(), weights.get());
        let (lowest, highest) = model.range();
        let scores = (0..=160).map(|step| lowest + (highest - lowest) * f64::from(step) / 160.0);
        [0, 1].map(|group| {
            scores.clone().map(|score| (score, weights[group] * model.densities(score)[group])).collect()
        })
    });
    let figure = move || {
        let (tradeoff, cohort) = (tradeoff.read(), state.read().cohort());
        Distributions {
            outlines: outlines.get(),
            scores: tradeoff.scores.clone(),
            cut: tradeoff.chosen.threshold,
            is_lower_positive: false,
            keys: Cells(Cell::ALL.map(|cell| cohort.key(cell))),
        }
    };
    let subtitle = move || {
        if state.read().is_scaled {
            "areas are numbers of people"
        } else {
            "both groups are drawn the same size"
        }
    };
    SCORES.view(move |panel| {
        panel
            .hint("drag the line;")
            .subtitle(move || subtitle().into())
            .tool(toggle(
                "Scale by prevalence",
                move || state.read().is_scaled,
                move || state.edit(|inputs| inputs.is_scaled ^= true),
            ))
            .plot(drawing(figure), dial.along_scores())
            .legend(Rc::new(move || "Counts are per 10,000 people.".into()))
    })
}

pub fn roc_panel(model: Memo<Binormal>, dial: Dial) -> El {
    let tradeoff = dial.tradeoff;
    let auc = move || {
        Text::new("Model AUC ")
            .plain(print::score(model.get().auc()))
            .hooked(Hook::new("auc", Ok(model.get().auc())))
    };
    ROC.view(move |panel| {
        panel
            .width("third")
            .tool(prose("span", auc))
            .plot(drawing(move || tradeoff.read().roc()), dial.along_curve(Metric::Fpr, Metric::Sensitivity))
    })
}

pub fn rules_panel(state: State<Threshold>, model: Memo<Binormal>) -> El {
    let setting = memo(move || (state.read().rules, state.read().rates.prevalence));
    let grid = move || {
        let (rules, prevalence) = setting.get();
        let best = rules.all().map(|rule| model.get().best(rule, prevalence));
        comparison(rules, prevalence, best.map(|point| (in_words(point.threshold), Some(point))))
    };
    let note = || {
        format!(
            "Choose a rule to see it on the ROC curve. Youden’s J ignores prevalence and harm. F1 follows prevalence, but takes no account of harm either. {SPECTRUM_EFFECT}"
        )
    };
    RULES.view(move |panel| {
        panel
            .table("table.wide", "Rules compared", Rc::new(grid))
            .child(controls::rules(state).settings())
            .note(note)
    })
}
