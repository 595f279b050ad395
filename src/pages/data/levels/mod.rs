//! Cutting a score into levels, and the way to Result levels.

mod cut_points;

use super::{Scored, wording};
use crate::components::{Exports, Field, Note, PageLink, Panel, Prose, Table, Verdict};
use crate::state::PanelInfo;
use crate::state::link::{Link, list};
use analysis::{ScoreLevels, Summary};
use leptos::prelude::*;
use metrics::Confidence;
use metrics::levels::{LevelCounts, ResultLevels};
use words::estimates::Reported;
use words::{Grid, Text, t, text};

pub const LEVELS: PanelInfo = PanelInfo { name: "levels", title: || t!("cuts-title") };

/// The cut points, the people in each level, and the link that carries them.
#[component]
pub fn LevelsPanel() -> impl IntoView {
    let scored = Scored::get();
    let (analysis, summary) = (scored.analysis, scored.summary);
    let value = move || {
        let (summary, chosen) = (summary.read(), &analysis.choices.read().level_cuts);
        cut_points::written(&summary, if chosen.is_empty() { &summary.proposed_cuts } else { chosen })
    };
    let on_text = move |text: String| -> Verdict {
        let cuts = cut_points::read(&text, &summary.read())?;
        analysis.choose(|choices| choices.level_cuts = cuts);
        Ok(None)
    };
    let hint = Signal::derive(move || {
        let summary = summary.read();
        let unit = summary.unit.as_str();
        t!("cuts-hint", has_unit = !unit.is_empty(), unit = unit, is_lower = summary.is_lower)
    });

    let levels = Memo::new(move |_| scored.extras.read().levels.clone());
    let names = Memo::new(move |_| cut_points::level_names(&summary.read(), &levels.read().cuts));
    let confidence = Memo::new(move |_| scored.state.read().confidence);
    let grid =
        move |is_saved| grid(&summary.read(), &names.read(), &levels.read(), confidence.get(), is_saved);
    let link = move || link(&names.read(), &levels.read(), &summary.read().unit);
    let exports = Exports::table(Signal::derive(move || grid(true)));
    let shown = Memo::new(move |_| grid(false));
    // Moving the threshold leaves the levels as they are.
    let stale = move || {
        let is_current = |(asked, ..): &(analysis::Choices, _, _)| {
            let choices = analysis.choices.read();
            (&asked.answers, &asked.level_cuts) == (&choices.answers, &choices.level_cuts)
        };
        !analysis.reader.extras.read().as_ref().is_some_and(is_current)
    };
    view! {
        <Panel info=LEVELS stale exports>
            <div class="cut-points screen-only">
                <Field class="name" label=t!("cuts-label") value on_text hint />
            </div>
            <Show when=move || !levels.read().counts.is_empty()>
                <Table wide=true label=t!("cuts-table") grid=shown />
                <p class="note"><Prose text=text!("cuts-note") /></p>
                <div class="leads-on screen-only">
                    <PageLink link class="as-button result">{t!("cuts-open")}</PageLink>
                    <Note text=t!("cuts-link") />
                </div>
            </Show>
        </Panel>
    }
}

/// A saved one has a column for each limit.
fn grid(
    summary: &Summary,
    names: &[String],
    levels: &ScoreLevels,
    confidence: Confidence,
    is_saved: bool,
) -> Grid {
    let level = confidence.level.name();
    let (score, unit) = (wording::name(&summary.rows_used.score), summary.unit.as_str());
    let score = t!("cuts-score", score = score, has_unit = !unit.is_empty(), unit = unit);
    let mut headings = vec![score, t!("table-disease"), t!("table-no-disease")];
    if is_saved {
        headings.extend([t!("cuts-ratio"), t!("estimates-from", level = level), t!("estimates-to")]);
        headings.push(t!("estimates-method"));
    } else {
        headings.push(t!("cuts-ratio-with-interval", level = level));
    }
    let (mut grid, all) = (Grid::with_headings(headings), ResultLevels(levels.counts.clone()));
    for (place, (name, &LevelCounts { diseased, healthy })) in names.iter().zip(&all.0).enumerate() {
        let ratio = Reported::new("lr", all.ratio(place, confidence)).of_class(name);
        let mut row = vec![Text::new(name), Text::count(diseased), Text::count(healthy)];
        if is_saved {
            row.extend(ratio.cells().into_iter().chain([Text::new(ratio.method())]));
        } else {
            row.push(if diseased + healthy == 0 { text!("cuts-empty") } else { ratio.text() });
        }
        grid.push(row);
    }
    grid
}

fn link(names: &[String], levels: &ScoreLevels, unit: &str) -> Link {
    let counts = |of: fn(&LevelCounts) -> u64| {
        levels.counts.iter().map(|level| of(level).to_string()).collect::<Vec<_>>().join(",")
    };
    let mut link = Link::to("levels");
    link.set("d", &counts(|level| level.diseased));
    link.set("h", &counts(|level| level.healthy));
    link.set("names", &list::write(&[names.iter().map(|name| wording::name_for_a_link(name)).collect()]));
    link.set("unit", unit);
    link
}
