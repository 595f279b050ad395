//! Every metric with its meaning and working, beside the people that it counts.

use super::{Explore, Lit, METRICS, figures, sentences};
use crate::components::{plot, prose, table};
use crate::content::{Grid, Hook, Text, Tone, predictive};
use crate::screen::State;
use crate::view::{El, el, memo, when};
use leptos::prelude::*;
use metrics::{Metric, Table, Term};
use std::rc::Rc;

pub fn panel(state: State<Explore>, lit: Lit) -> El {
    METRICS.view(move |panel| {
        let condition = memo(move || state.read().names.condition().to_owned());
        let rows =
            el("ul").children(Metric::OF_A_TEST.into_iter().map(|metric| row(state, condition, lit, metric)));
        panel
            .subtitle(move || figures::qualifiers(&state.read(), &["from unrounded numbers"]))
            .saves_as(Rc::new(move || grid(&state.read())))
            .child(el("div.metrics").child(rows).child(companion(state, lit)))
    })
}

fn grid(inputs: &Explore) -> Grid {
    let mut grid = Grid::with_headings(&["Metric", "Value", "Formula"]);
    for metric in Metric::OF_A_TEST.into_iter().chain([Metric::Prevalence]) {
        grid.push([
            Text::new(metric.definition().name),
            Text::metric(metric, metric.of(inputs.rates)),
            Text::new(metric.formula()),
        ]);
    }
    grid
}

/// The first screen's tree and people have scrolled away by now, so they are shown again here.
fn companion(state: State<Explore>, lit: Lit) -> El {
    let title = move || {
        lit.get().map_or("Point at a metric to see who it counts", |metric| metric.definition().name).into()
    };
    let term = move |place: usize| {
        let cohort = state.read().cohort();
        let name = ["Numerator", "Denominator"][place];
        match lit.get().map(|metric| metric.terms().0[place]) {
            None => name.into(),
            Some(Term::Sum(group)) => format!("{name}: {}", cohort.in_figures(group)),
            Some(Term::Product(group)) => {
                group.cells().map(|cell| cohort.in_figures(cell)).collect::<Vec<_>>().join(" × ")
            }
            Some(Term::Rate(rate)) => {
                let (name, fraction) = (rate.definition().short_name, rate.definition().fraction);
                format!(
                    "{name}: {} of {}",
                    cohort.in_figures(fraction.numerator),
                    cohort.in_figures(fraction.denominator)
                )
            }
        }
    };
    let key = el("p.note")
        .child(el("span.numerator").live_text(move || term(0)))
        .text(" ")
        .child(el("span.denominator").live_text(move || term(1)));
    el("div.companion").attr("aria-hidden", "true").children([
        el("p.strong").live_text(title),
        key,
        plot(figures::tree(state, lit), None),
        plot(figures::everyone(state, lit), None),
    ])
}

fn row(state: State<Explore>, condition: Memo<String>, lit: Lit, metric: Metric) -> El {
    let definition = metric.definition();
    let working = move || {
        let inputs = state.read();
        let table = Table::expected(inputs.rates, inputs.cohort_size);
        let sum = metric.working(&table).unwrap_or_else(|| "the rate you set".into());
        let remark = if metric == Metric::Accuracy {
            Some(sentences::best_guess(inputs.rates))
        } else {
            metric.remark(&table, &condition.read())
        };
        Text::new(metric.formula()).plain(format!(" = {sum} ")).with(Tone::Strong, remark.unwrap_or_default())
    };
    let names = el("div")
        .child(el("h3").child(el("button.term").text(definition.name)))
        .child(el("p.note").text(&definition.aliases.join(", ")));
    let value = prose("p.value", move || {
        let rates = state.read().rates;
        // These two are also the headlines, and one quantity has one rounding.
        let is_headline = matches!(metric, Metric::Ppv | Metric::Npv) && metric.of(rates).is_ok();
        let hook = Hook::new(definition.slug, metric.of(rates));
        if is_headline {
            Text::new(predictive::headline(metric, rates)).hooked(hook)
        } else {
            Text::metric(metric, metric.of(rates))
        }
    });
    let meaning = el("div.meaning")
        .child(el("p").live_text(move || metric.meaning(&condition.read())))
        .child(prose("p.formula", working));
    let dependence = if definition.moves_with_prevalence {
        el("p.tag.moves").text("Moves with prevalence")
    } else {
        el("p.tag").text("Same at any prevalence")
    };
    let light = move |_| lit.set(Some(metric));
    let unlight = move |_| lit.update(|lit| _ = lit.take_if(|lit| *lit == metric));
    let row = el("li").attr("tabindex", "0").children([names, value, meaning, dependence]);
    // A phone has no room for the companion, so the row that was tapped shows the table.
    let is_tapped = move || {
        lit.get() == Some(metric) && window().inner_width().is_ok_and(|width| width.as_f64() < Some(800.0))
    };
    let row = row.child(when(is_tapped, move || {
        table("table.two-by-two", "Who it counts", figures::grid(state, lit))
    }));
    row.on("pointerenter", light).on("focus", light).on("pointerleave", unlight).on("blur", unlight)
}
