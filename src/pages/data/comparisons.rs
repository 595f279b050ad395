//! Other scores for the same people.

use super::lists::DecisionList;
use super::{Analysis, Scored, wording};
use crate::components::{Exports, LabelledSelect, Panel, Prose, Table};
use crate::state::PanelInfo;
use analysis::{ColumnInfo, Pair};
use import::reading::Subject;
use leptos::prelude::*;
use words::estimates::{Reported, p_in_words};
use words::{Grid, Hook, Text, print, t, text};

pub const COMPARE: PanelInfo = PanelInfo { name: "compare", title: || t!("data-compare") };

const MOST_OTHERS: usize = 4;

/// The choice of other scores, and a paired test for each two.
#[component]
pub fn ComparisonsPanel() -> impl IntoView {
    let scored = Scored::get();
    let analysis = scored.analysis;
    let candidates = Memo::new(move |_| analysis.other_columns(has_auc));
    let others = Memo::new(move |_| {
        let mut others = analysis.choices.read().answers.compared.clone();
        others.retain(|name| candidates.read().contains(name));
        others
    });
    let has_pairs = Memo::new(move |_| !others.read().is_empty());
    let caution = Memo::new(move |_| reversed(scored));

    let class = move || String::from(if has_pairs.get() { "" } else { "screen-only" });
    let stale = move || scored.are_extras_stale.get() && scored.extras.read().pairs.is_empty();
    let saved = Signal::derive(move || saved_grid(scored));
    let exports = move || if has_pairs.get() { Exports::table(saved) } else { Exports::default() };
    view! {
        <Show when=move || !candidates.read().is_empty()>
            <Panel info=COMPARE class stale exports>
                <OtherScores candidates others />
                <Show when=move || has_pairs.get()>
                    <Show when=move || caution.read().is_some()>
                        <p class="remark notice">{move || caution.get()}</p>
                    </Show>
                    <Table wide=true label=t!("data-pairs-label") grid=move || shown_grid(scored) />
                    <p class="note"><Prose text=text!("data-pairs-note") /></p>
                </Show>
            </Panel>
        </Show>
    }
}

/// A test with two results has no AUC to compare.
fn has_auc(column: &ColumnInfo) -> bool {
    column.is_numeric && !column.is_yes_or_no && column.labels.is_none_or(|labels| labels > 2)
}

/// The compared scores, and a list that adds one.
#[component]
fn OtherScores(
    /// The columns that could be compared.
    candidates: Memo<Vec<String>>,
    /// Those that are.
    others: Memo<Vec<String>>,
) -> impl IntoView {
    let analysis = Analysis::get();
    let left = move || candidates.get().into_iter().filter(move |name| !others.read().contains(name));
    let has_room = move || others.read().len() < MOST_OTHERS && left().next().is_some();
    let options = move || {
        let columns = left().map(|name| (name.clone(), wording::name(&name)));
        [(String::new(), t!("choose"))].into_iter().chain(columns).collect::<Vec<_>>()
    };
    let add = move |name: String| analysis.choose(|choices| choices.answers.compared.push(name));
    let row = |(_, column): (usize, String)| view! { <OtherScore column /> };
    view! {
        <div class="sliders extra">
            <For each=move || others.get().into_iter().enumerate() key=Clone::clone children=row />
            <Show when=has_room>
                <LabelledSelect label=t!("data-compare-with") options value=String::new() on_change=add />
            </Show>
        </div>
    }
}

/// A compared score's direction, and the way to stop comparing it.
#[component]
fn OtherScore(
    /// Its column.
    column: String,
) -> impl IntoView {
    let analysis = Analysis::get();
    let topic = Subject::Direction.of(&column, "");
    let label = t!("data-stop-comparing", score = wording::quoted(&column));
    let stop = move |_| analysis.choose(|choices| choices.answers.compared.retain(|other| *other != column));
    view! {
        <div class="compared">
            <DecisionList topic />
            <button type="button" aria-label=label on:click=stop>{t!("data-stop")}</button>
        </div>
    }
}

/// An AUC with the decimals that tell the closest two of those compared apart, from two to five.
pub fn area_in_words(area: f64, pairs: &[Pair]) -> String {
    let gaps = pairs.iter().filter_map(|pair| pair.result).map(|it| (it.areas[0] - it.areas[1]).abs());
    let closest = gaps.filter(|&gap| gap > 0.0).fold(1.0, f64::min).max(1e-5);
    // Closer to 0 or 1, these decimals would round to it.
    if closest < 0.02 && area.min(1.0 - area) >= closest {
        print::to_resolve(area, (10.0 * closest).min(0.01))
    } else {
        print::score(area)
    }
}

/// Names the compared scores that do worse than a coin toss.
pub fn reversed(scored: Scored) -> Option<String> {
    let (extras, main) = (scored.extras.read(), scored.score_column());
    let is_reversed =
        |pair: &&Pair| pair.names[0] == main && pair.result.is_some_and(|result| result.areas[1] < 0.5);
    let name = |pair: &Pair| t!("quoted", text = wording::name(&pair.names[1]));
    let names: Vec<_> = extras.pairs.iter().filter(is_reversed).map(name).collect();
    (!names.is_empty()).then(|| t!("data-reversed", scores = print::list(&names)))
}

fn shown_grid(scored: Scored) -> Grid {
    let level = scored.state.read().confidence.level.name();
    grid(scored, [t!("data-pairs-difference-with-interval", level = level)], |difference| [difference.text()])
}

fn saved_grid(scored: Scored) -> Grid {
    let level = scored.state.read().confidence.level.name();
    let headings = [t!("data-pairs-difference"), t!("estimates-from", level = level), t!("estimates-to")];
    grid(scored, headings, Reported::cells)
}

/// A row for each pair, in which the difference takes `N` columns.
fn grid<const N: usize>(scored: Scored, headings: [String; N], cells: fn(&Reported) -> [Text; N]) -> Grid {
    let level = scored.state.read().confidence.level;
    let before =
        [t!("data-pairs-scores"), t!("data-pairs-rows"), t!("data-pairs-first"), t!("data-pairs-second")];
    let mut grid = Grid::with_headings(before.into_iter().chain(headings).chain([t!("data-pairs-p")]));
    let pairs = &scored.extras.read().pairs;
    for Pair { names, rows, result } in pairs {
        let (class, shown) =
            (names.join(" − "), names.each_ref().map(|name| wording::name(name)).join(" − "));
        let mut row = vec![Text::new(shown), Text::count(*rows)];
        if let Some(result) = result {
            let area = |(area, name): (f64, &String)| {
                Text::result(Hook::new("auc", Some(area)).of_class(name), area_in_words(area, pairs))
            };
            let p = result.p_value();
            row.extend(result.areas.into_iter().zip(names).map(area));
            row.extend(cells(&Reported::new("auc_difference", result.estimate(level)).of_class(&class)));
            let words = p.map_or_else(|| t!("data-no-p"), p_in_words);
            row.push(Text::result(Hook::new("p_value", p).of_class(&class), words));
        } else {
            row.extend([Text::default(), Text::default(), Text::new(t!("data-pairs-one-group"))]);
            row.extend(std::iter::repeat_n(Text::default(), N));
        }
        grid.push(row);
    }
    grid
}
