//! The names of files, columns and labels.

use super::super::reader::Origin;
use crate::state::link::LONGEST_NAME;
use import::MadeUp;
use words::{print, t};

/// The name of one of `analysis::EXAMPLES`.
pub fn example_name(place: usize) -> String {
    t!("reading-example", example = analysis::EXAMPLES.get(place).copied().unwrap_or_default())
}

/// It is empty while nothing is open.
pub fn file_name(origin: &Origin) -> String {
    match origin {
        Origin::Nothing => String::new(),
        Origin::Example(place) => example_name(*place),
        Origin::Pasted => t!("reading-pasted-rows"),
        Origin::Named(name) => name.clone(),
    }
}

/// A column, a label or a cell, or several with commas between them. The user's own stay as they are.
pub fn name(key: &str) -> String {
    let worded = |part: &str| MadeUp::of(part).map_or_else(|| part.into(), made_up);
    key.split(", ").map(worded).collect::<Vec<_>>().join(", ")
}

/// A [`name`], cut to the length that a link takes.
pub fn name_for_a_link(key: &str) -> String {
    name(key).chars().take(LONGEST_NAME).collect()
}

fn made_up(made_up: MadeUp) -> String {
    match made_up {
        MadeUp::Unnamed(place) => t!("reading-name-unnamed", place = place.to_string()),
        MadeUp::Repeated(key, place) => {
            t!("reading-name-repeated", name = name(key), place = place.to_string())
        }
        MadeUp::RowNames => t!("reading-name-row"),
        MadeUp::Group => t!("reading-name-group"),
        MadeUp::Value => t!("reading-name-value"),
        MadeUp::RowHeading => t!("reading-name-row-heading"),
        MadeUp::ColumnHeading => t!("reading-name-column-heading"),
        MadeUp::People => t!("reading-name-people"),
        MadeUp::Blank => t!("reading-name-blank"),
        MadeUp::OtherWords => t!("reading-name-other-words"),
        MadeUp::Date => t!("reading-name-date"),
        MadeUp::NotGiven => t!("reading-name-not-given"),
    }
}

/// A [`name`] in quotation marks.
pub fn quoted(key: &str) -> String {
    print::quoted(&name(key))
}

fn names(keys: &[String]) -> Vec<String> {
    keys.iter().map(|key| name(key)).collect()
}

/// As in “a”, “b” and “c”.
pub(super) fn quoted_list(keys: &[String]) -> String {
    print::quoted_list(&names(keys))
}

/// As in “borderline” or “malignant”.
pub fn quoted_alternatives(keys: &[String]) -> String {
    print::quoted_alternatives(&names(keys))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_made_up_names_are_put_into_words() {
        let keys = [MadeUp::Unnamed(1200), MadeUp::Repeated("CRP", 3), MadeUp::Group].map(MadeUp::key);
        assert_eq!(names(&keys), ["Column 1200", "CRP (column 3)", "Group"]);
        words::test_language::turn(true);
        let (own, mixed) = (name("Group, Value"), name("ND, (blank)"));
        words::test_language::turn(false);
        assert_eq!(own, "Group, Value");
        assert!(mixed.starts_with("ND, (") && !mixed.contains("blank"), "{mixed}");
    }
}
