use crate::state::navigation::{Destination, Section};
use words::t;

/// In the order of the navigation.
pub static SECTIONS: [Section; 5] = [
    Section {
        name: || t!("section-learn"),
        destinations: &[
            self_titled("learn", || t!("page-lessons")),
            self_titled("story", || t!("page-story")),
            self_titled("learn/practice", || t!("page-practice")),
            self_titled("learn/glossary", || t!("app-glossary")),
        ],
    },
    Section {
        name: || t!("section-explore"),
        destinations: &[
            asking("explore", || t!("page-explore"), || t!("question-explore")),
            asking("threshold", || t!("page-threshold"), || t!("question-threshold")),
        ],
    },
    Section {
        name: || t!("section-patient"),
        destinations: &[
            asking("patient", || t!("page-patient"), || t!("question-patient")),
            asking("levels", || t!("page-levels"), || t!("question-levels")),
            asking("screening", || t!("page-screening"), || t!("question-screening")),
            asking("sheet", || t!("page-sheet"), || t!("question-sheet")),
        ],
    },
    Section {
        name: || t!("section-research"),
        destinations: &[
            asking("study", || t!("page-study"), || t!("question-study")),
            asking("compare", || t!("page-compare"), || t!("question-compare")),
            asking("classes", || t!("page-classes"), || t!("question-classes")),
            asking("data", || t!("page-data"), || t!("question-data")),
            asking("paper", || t!("page-paper"), || t!("question-paper")),
        ],
    },
    Section {
        name: || t!("section-teach"),
        destinations: &[
            asking("teach", || t!("page-teach"), || t!("question-teach")),
            asking("teach/plan", || t!("page-plan"), || t!("question-plan")),
            self_titled("learn/worksheet", || t!("page-worksheets")),
        ],
    },
];

const fn asking(path: &'static str, name: fn() -> String, question: fn() -> String) -> Destination {
    Destination { path, name, question: Some(question) }
}

const fn self_titled(path: &'static str, name: fn() -> String) -> Destination {
    Destination { path, name, question: None }
}

#[test]
fn a_link_is_under_the_nearest_destination() {
    use crate::state::{link::Link, navigation::Location};
    let path = |link| Location::of(&Link::parse(link), "explore", &SECTIONS).map(|at| at.destination.path);
    assert_eq!(path("#/?sens=80"), Some("explore"));
    assert_eq!(path("#/learn/table?step=2"), Some("learn"));
    assert_eq!(path("#/learn/worksheet"), Some("learn/worksheet"));
    assert_eq!(path("#/learning"), None);
}
