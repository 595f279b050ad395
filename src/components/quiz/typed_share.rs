use crate::components::{Plot, drawing};
use charts::GuessedPeople;
use leptos::prelude::*;
use words::read::answer;

/// A hundred people, filled in by the percentage that is being typed.
#[component]
pub fn TypedShare(
    /// What is in the box.
    #[prop(into)]
    text: Signal<String>,
) -> impl IntoView {
    let people = Memo::new(move |_| GuessedPeople(in_a_hundred(&text.read())));
    view! {
        <div class="typed-share">
            <Plot figure=drawing(move || people.get()) />
        </div>
    }
}

/// A bare 0.4 could mean two things, so it draws neither.
fn in_a_hundred(text: &str) -> Option<u64> {
    let mut shares = answer::percentage(text).ok()?.into_iter().filter(|&share| share <= 1.0);
    shares.next().filter(|_| shares.next().is_none()).map(|share| (100.0 * share).round() as u64)
}

#[test]
fn only_a_plain_share_is_drawn() {
    let texts = ["27", "180/670", "0.4%", "0.4", "120", ""];
    assert_eq!(texts.map(in_a_hundred), [Some(27), Some(27), Some(0), None, None, None]);
}
