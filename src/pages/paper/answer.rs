use super::{Review, finding};
use crate::components::paste::ResultsWait;
use crate::components::{Panel, PanelRole, Statement};
use crate::state::PanelInfo;
use leptos::prelude::*;
use words::t;

pub const ANSWER: PanelInfo = PanelInfo { name: "answer", title: || t!("paper-answer") };

/// Whether the figures agree, and how many tables fit them.
#[component]
pub fn AnswerPanel() -> impl IntoView {
    let review = Review::get();
    let explanations = Memo::new(move |_| finding::explanations(&review.read()));
    view! {
        <Panel info=ANSWER role=PanelRole::Answer>
            <Statement text=move || finding::answer(&review.read()) />
            <ResultsWait />
            {move || explanations.get().map(|text| view! { <p class="innocent note">{text}</p> })}
        </Panel>
    }
}
