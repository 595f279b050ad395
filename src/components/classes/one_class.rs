use crate::components::{Exports, PageLink, Panel, Select, Table};
use crate::state::classes::Classes;
use crate::state::study::Study;
use crate::state::{Inputs, PanelInfo, State};
use leptos::prelude::*;
use metrics::Counts;
use words::two_by_two::two_by_two;
use words::{Grid, Text, t};

pub const TABLE: PanelInfo = PanelInfo { name: "table", title: || t!("classes-one") };

/// One class against the rest, as a 2×2 table.
#[component]
pub fn OneClassPanel() -> impl IntoView {
    let state = State::<Classes>::get();
    let counts = Memo::new(move |_| selected_counts(&state.read()));
    let grid = Signal::derive(move || against_the_rest(&state.read()));
    let options = move || {
        let names = state.read().names().into_iter().enumerate();
        names.map(|(class, name)| (class.to_string(), name)).collect::<Vec<_>>()
    };
    let tools = move || {
        view! {
            <Select
                label=t!("classes-class")
                options
                value=move || state.read().selected().to_string()
                on_change=move |class: String| state.edit(|inputs| inputs.chosen = class.parse().ok())
            />
        }
    };
    let fits_a_study = move || counts.get().0.0.iter().all(|&count| count <= Counts::LARGEST);
    let link = move || Study::of(counts.get(), state.read().confidence).link();
    view! {
        <Panel info=TABLE class="third" tools exports=Exports::table(grid)>
            <Table class="two-by-two" wide=true label=t!("classes-one-label") grid />
            <Show when=fits_a_study>
                <PageLink link>{t!("open-as-study")}</PageLink>
            </Show>
        </Panel>
    }
}

fn selected_counts(inputs: &Classes) -> Counts {
    inputs.matrix.against_the_rest().get(inputs.selected()).copied().unwrap_or(Counts::new(0, 0, 0, 0))
}

fn against_the_rest(inputs: &Classes) -> Grid {
    let (mut grid, class) = (two_by_two(selected_counts(inputs).0, false, None), inputs.selected());
    let headings = [
        (0, 0, inputs.name(class)),
        (0, 1, t!("classes-truly-this")),
        (0, 2, t!("classes-truly-another")),
        (1, 0, t!("classes-called-this")),
        (2, 0, t!("classes-called-another")),
    ];
    for (row, column, heading) in headings {
        grid.0[row][column] = Text::new(heading).into();
    }
    let hook_name = inputs.hook_name(class);
    for cell in grid.0.iter_mut().flatten() {
        cell.text = std::mem::take(&mut cell.text).of_class(&hook_name);
    }
    grid
}
