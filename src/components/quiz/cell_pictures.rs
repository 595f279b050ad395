use leptos::prelude::*;
use lessons::{Comparison, cells_in_words};
use metrics::{Cell, Cells, Fraction, Group};
use words::{print, t};

/// The cells of the 2×2 table that the learner used, beside those that were needed.
#[component]
pub fn CellPictures(
    /// Both sets of cells.
    comparison: Comparison,
) -> impl IntoView {
    let Comparison { used, needed, people } = comparison;
    let is_share = needed.numerator != needed.denominator;
    view! {
        <div class="cell-pictures">
            {used.map(|cells| view! { <CellPicture title=t!("quiz-cells-used") cells people is_guess=true /> })}
            <CellPicture title=t!("quiz-cells-needed") cells=needed people />
            {(is_share && people.is_none()).then(|| view! { <p aria-hidden="true">{t!("quiz-cells-key")}</p> })}
        </div>
    }
}

/// A small table, with a frame round the people below the line and those above it filled.
#[component]
fn CellPicture(
    /// Whose cells they are.
    title: String,
    /// For a count, both groups are the same and there is no frame.
    cells: Fraction,
    /// The numbers to print in the marked cells.
    people: Option<Cells<u64>>,
    /// Whether they are the learner's.
    #[prop(optional)]
    is_guess: bool,
) -> impl IntoView {
    let Fraction { numerator, denominator } = cells;
    let is_share = numerator != denominator;
    let sum = people
        .filter(|_| is_share)
        .map(|people| t!("quiz-cells-sum", part = people.sum(numerator), whole = people.sum(denominator)));
    let description = t!("quiz-cells-description", title = &title, cells = cells_in_words(cells));
    let frame = match denominator {
        Group::DISEASED => "left",
        Group::HEALTHY => "right",
        Group::POSITIVE => "top",
        Group::NEGATIVE => "bottom",
        _ => "all",
    };
    let square = move |cell: Cell| {
        let is_marked = denominator.includes(cell.into());
        view! {
            <span
                data-cell=cell.slug()
                class:marked=is_marked
                class:filled=numerator.includes(cell.into())
            >
                {people.filter(|_| is_marked).map(|people| print::count(people[cell]))}
            </span>
        }
    };
    view! {
        <div class="cell-picture" class:guessed=is_guess role="img" aria-label=description>
            <b><span>{title}</span>" "<span>{sum}</span></b>
            <small>{t!("table-disease")}</small>
            <small>{t!("table-no-disease")}</small>
            <small>{t!("quiz-cells-positive")}</small>
            <small>{t!("quiz-cells-negative")}</small>
            {Cell::ALL.map(square)}
            {is_share.then(|| view! { <i data-frame=frame></i> })}
        </div>
    }
}
