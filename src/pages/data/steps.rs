//! The page's three steps, and how far the user has got.

use super::{Analysis, wording};
use analysis::Outcome;
use leptos::html::Section;
use leptos::prelude::*;
use std::cmp::Ordering;
use words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Choose = 1,
    Confirm,
    Result,
}

impl Step {
    /// An example with its result is still waiting for the user's own file.
    fn current(analysis: Analysis) -> Self {
        let reader = analysis.reader;
        match &*reader.outcome.read() {
            _ if reader.progress.read().is_some() => Self::Choose,
            Some((_, Outcome::Ask | Outcome::Refused(_))) => Self::Confirm,
            Some(_) if reader.file.read().is_own() => Self::Result,
            _ => Self::Choose,
        }
    }

    fn title(self) -> String {
        match self {
            Self::Choose => t!("data-step-choose"),
            Self::Confirm => t!("data-step-confirm"),
            Self::Result => t!("data-step-result"),
        }
    }

    fn invitation(self) -> String {
        match self {
            Self::Choose => t!("data-step-start"),
            Self::Confirm => t!("data-step-needs-you"),
            Self::Result => t!("data-step-ready"),
        }
    }
}

/// One step under its number and state. A link that picks its own panels gets only the content.
#[component]
pub fn NumberedStep(
    /// Which it is.
    step: Step,
    /// For bringing it into view.
    #[prop(optional)]
    node_ref: NodeRef<Section>,
    /// Its content.
    children: Children,
) -> impl IntoView {
    let analysis = Analysis::get();
    let place = Memo::new(move |_| step.cmp(&Step::current(analysis)));
    let state = move || match place.get() {
        Ordering::Less => "done",
        Ordering::Equal => "current",
        Ordering::Greater => "waiting",
    };
    let example = Memo::new(move |_| {
        let is_shown = place.get().is_gt() && analysis.has_result();
        analysis.reader.file.read().example().filter(|_| is_shown)
    });
    let status = move || match (place.get(), example.get()) {
        (_, Some(example)) if step == Step::Result => {
            t!("data-step-named-example", name = wording::example_name(example))
        }
        (_, Some(_)) => t!("data-step-example"),
        (Ordering::Less, _) => t!("data-step-done"),
        (Ordering::Equal, _) => step.invitation(),
        (Ordering::Greater, _) => t!("data-step-waiting"),
    };
    view! {
        <section
            node_ref=node_ref
            class="data-step"
            data-state=state
            aria-current=move || place.get().is_eq().then_some("step")
            tabindex=(step == Step::Result).then_some("-1")
        >
            <Show when=move || analysis.has_steps.get()>
                <header class="screen-only">
                    <h2>
                        <span class="step-number">{step as u8}</span>
                        " "
                        {step.title()}
                    </h2>
                    <p class:is-example=move || example.read().is_some()>{status}</p>
                </header>
            </Show>
            {children()}
        </section>
    }
}

/// Leads past the reading, on a screen so narrow that the result is below it.
#[component]
pub fn ResultShortcut(
    /// The last step.
    target: NodeRef<Section>,
) -> impl IntoView {
    let analysis = Analysis::get();
    let go = move |_| {
        if let Some(step) = target.get() {
            step.scroll_into_view();
            _ = step.focus();
        }
    };
    let is_example = move || analysis.reader.file.read().example().is_some();
    view! {
        <Show when=move || analysis.has_result()>
            <button type="button" class="to-result screen-only" on:click=go>
                {move || t!("data-to-result", is_example = is_example())}
            </button>
        </Show>
    }
}
