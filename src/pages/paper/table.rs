use super::{Review, finding};
use crate::components::{Exports, PageLink, Panel, Table};
use crate::state::{Inputs, PanelInfo};
use leptos::prelude::*;
use metrics::Cell;
use metrics::paper::Fits;
use words::two_by_two::{agreement_table, two_by_two};
use words::{Grid, Text, Tone, t};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("paper-table") };

/// The table that fits, or the range of each cell where several do.
#[component]
pub fn TablePanel() -> impl IntoView {
    let review = Review::get();
    let grid = Signal::derive(move || {
        let review = review.read();
        review.whole_fits().map(|fits| table(fits, review.paper.is_agreement())).unwrap_or_default()
    });
    let is_only_table = move || review.read().only_table().is_some();
    let subtitle = move || if is_only_table() { String::new() } else { t!("paper-ranges") };
    view! {
        <Panel info=TABLE class="third" subtitle exports=Exports::table(grid)>
            <Table class="two-by-two" wide=true label=t!("table-label") grid />
            <Show when=is_only_table>
                <PageLink link=move || review.read().study().link()>{t!("open-as-study")}</PageLink>
            </Show>
        </Panel>
    }
}

fn table(fits: Fits, is_agreement: bool) -> Grid {
    match fits.tables {
        1 if is_agreement => agreement_table(fits.least.0),
        1 => two_by_two(fits.least.0, false, None),
        _ => ranges(fits, is_agreement),
    }
}

fn ranges(fits: Fits, is_agreement: bool) -> Grid {
    let mut grid = Grid::with_headings(if is_agreement {
        [String::new(), t!("table-comparator-positive"), t!("table-comparator-negative")]
    } else {
        [String::new(), t!("table-disease"), t!("table-no-disease")]
    });
    let results = [t!("table-test-positive"), t!("table-test-negative")];
    for (result, cells) in results.into_iter().zip(Cell::ALL.chunks(2)) {
        let ranges = cells.iter().map(|&cell| finding::range(fits, cell).in_tone(Tone::of(cell)));
        grid.push([Text::new(result)].into_iter().chain(ranges));
    }
    grid
}
