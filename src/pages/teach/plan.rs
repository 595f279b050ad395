//! A plan for one class, as links that are ready to open.

use crate::components::PageLink;
use crate::state::link::Link;
use leptos::prelude::*;
use words::t;

/// A stretch of the class.
struct Activity {
    minutes: u32,
    link: &'static str,
    title: fn() -> String,
    advice: fn() -> String,
}

const PLAN: [Activity; 7] = [
    Activity {
        minutes: 5,
        link: "#/explore?example=mammography&ask=ppv",
        title: || t!("teach-guess"),
        advice: || t!("teach-guess-advice"),
    },
    Activity {
        minutes: 10,
        link: "#/story?example=mammography",
        title: || t!("teach-story"),
        advice: || t!("teach-story-advice"),
    },
    Activity {
        minutes: 5,
        link: "#/learn/positive?step=2",
        title: || t!("teach-tree"),
        advice: || t!("teach-tree-advice"),
    },
    Activity {
        minutes: 7,
        link: "#/explore?prev2=50&present=curve",
        title: || t!("teach-clinic"),
        advice: || t!("teach-clinic-advice"),
    },
    Activity {
        minutes: 8,
        link: "#/threshold?sens=80&spec=90&prev=10&present=scores",
        title: || t!("teach-threshold"),
        advice: || t!("teach-threshold-advice"),
    },
    Activity {
        minutes: 7,
        link: "#/patient?pre=80&tests=90:95:neg&testat=5&treatat=60",
        title: || t!("teach-patient"),
        advice: || t!("teach-patient-advice"),
    },
    Activity {
        minutes: 8,
        link: "#/learn/practice?seed=27",
        title: || t!("teach-practice"),
        advice: || t!("teach-practice-advice"),
    },
];

/// Each activity with its time and its screen.
#[component]
pub fn ClassPlan() -> impl IntoView {
    let minutes_before = |place: usize| PLAN.iter().take(place).map(|activity| activity.minutes).sum::<u32>();
    let row = |(place, activity): (usize, &Activity)| {
        let when = t!("teach-minutes", from = minutes_before(place), to = minutes_before(place + 1));
        view! { <PlanRow when link=activity.link title=(activity.title)() advice=(activity.advice)() /> }
    };
    view! {
        <div class="plan">
            <p class="statement">{t!("teach-answer", minutes = minutes_before(PLAN.len()))}</p>
            <ol>
                {PLAN.iter().enumerate().map(row).collect_view()}
                <PlanRow
                    when=t!("teach-homework")
                    link="#/learn/appraisal"
                    title=t!("teach-paper")
                    advice=t!("teach-paper-advice")
                />
            </ol>
            <p class="note screen-only">{t!("teach-share")}</p>
        </div>
    }
}

/// One line of the plan.
#[component]
fn PlanRow(
    /// Its time.
    when: String,
    /// The screen to open.
    link: &'static str,
    /// The link's label.
    title: String,
    /// What to do there.
    advice: String,
) -> impl IntoView {
    view! {
        <li>
            <span>{when}</span>
            <PageLink link=Signal::stored(Link::parse(link))>{title}</PageLink>
            <p>{advice}</p>
        </li>
    }
}
