use super::{Review, finding};
use crate::components::{Card, Panel, PanelRole};
use crate::state::PanelInfo;
use leptos::prelude::*;
use words::{Hook, Text, print, t, text};

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("paper-answer") };

/// How many tables fit the figures.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let review = Review::get();
    let explanations = Memo::new(move |_| finding::explanations(&review.read()));
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Card
                headline=move || headline(&review.read())
                sentence=move || finding::in_words(&review.read())
            />
            {move || explanations.get().map(|text| view! { <p class="remark notice">{text}</p> })}
        </Panel>
    }
}

fn headline(review: &Review) -> Text {
    if review.finding.is_none() {
        return Text::default();
    }
    if review.fits().is_some() && review.whole_fits().is_none() {
        return text!("paper-partly-checked");
    }
    let tables = review.fits().map_or(0, |fits| fits.tables);
    let number = Text::result(Hook::count("tables_fitting", tables), print::count(tables));
    text!("paper-tables-fitting", number = number, count = tables)
}
