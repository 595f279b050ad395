use super::Paper;
use crate::components::{Field, Note, Panel, PanelRole, TermHelp, Verdict};
use crate::state::link::tidy_title;
use crate::state::{PanelInfo, State};
use leptos::prelude::*;
use metrics::Metric;
use metrics::paper::{CHECKED, LARGEST_STUDY};
use numbers::Printed;
use words::{metric, print, read, t};

pub const CONTROLS: PanelInfo = PanelInfo { name: "controls", title: || t!("paper-controls") };

/// The paper's title, figures and sizes.
#[component]
pub fn ControlsPanel() -> impl IntoView {
    let state = State::<Paper>::get();
    let clear = move |_| state.jump(Paper::default());
    let tools = move || view! { <button type="button" on:click=clear>{t!("paper-clear")}</button> };
    let advice = move || {
        if state.read().is_example {
            t!("paper-example-advice", title = t!("paper-example"))
        } else {
            t!("paper-figures-advice")
        }
    };
    let set_title = move |text: String| -> Verdict {
        let title = tidy_title(&text)?;
        state.edit(|paper| paper.title = title);
        Ok(None)
    };
    let figure = |(place, metric): (usize, Metric)| view! { <FigureField place metric /> };
    view! {
        <Panel info=CONTROLS role=PanelRole::Input tools>
            <Field
                class="name"
                label=t!("paper-title")
                value=move || state.read().title.clone()
                on_text=set_title
            />
            <p class="note advice">{advice}</p>
            <div class="pairs explained">{CHECKED.into_iter().enumerate().map(figure).collect_view()}</div>
            <Note text=t!("paper-sizes-advice") />
            <div class="group-sizes">
                <SizeField place=0 label=t!("paper-everyone") />
                <SizeField place=1 label=t!("paper-diseased") />
                <SizeField place=2 label=t!("paper-healthy") />
            </div>
        </Panel>
    }
}

/// One figure, with the digits that the paper prints.
#[component]
fn FigureField(
    /// Among the paper's figures.
    place: usize,
    /// What it is a value of.
    metric: Metric,
) -> impl IntoView {
    let state = State::<Paper>::get();
    let label = match metric {
        Metric::Ppv | Metric::Npv | Metric::F1 => metric::short_name(metric),
        _ => metric::name(metric),
    };
    let on_text = move |text: String| -> Verdict {
        let typed = given(&text).map(Printed::as_in_a_paper).transpose().map_err(read::advice)?;
        state.edit(|paper| paper.own_figures().figures[place] = typed.map(|(figure, _)| figure));
        let fraction = typed.filter(|&(figure, is_fraction)| is_fraction && figure.units() > 0);
        Ok(fraction.map(|(figure, _)| t!("paper-read-as-fraction", rate = print::percent(figure.fraction()))))
    };
    view! {
        <Field label value=move || state.read().printed(metric).unwrap_or_default() on_text>
            <TermHelp term=metric::short_name(metric) />
        </Field>
    }
}

/// A number of people, which the paper may not give.
#[component]
fn SizeField(
    /// Among the paper's sizes.
    place: usize,
    /// Stands before the box.
    label: String,
) -> impl IntoView {
    let state = State::<Paper>::get();
    let on_text = move |text: String| -> Verdict {
        let size = given(&text).map(|text| read::count_between(text, 0, LARGEST_STUDY)).transpose()?;
        state.edit(|paper| paper.own_figures().sizes[place] = size);
        Ok(None)
    };
    let value = move || state.read().sizes[place].map(print::count).unwrap_or_default();
    view! { <Field label numeric=true value on_text /> }
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
