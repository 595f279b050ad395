//! Names for what a file does not name itself.

/// Stands for the empty cells of a column in which only one group is marked.
pub const BLANK: &str = "(blank)";

/// A column or a label that the reader made. Its key takes the place of a name, in answers and page
/// hooks too, so those are the same in every language. The page puts it into words.
///
/// The reader's lists of words see a key as they see any name: "(group)" sounds like the truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MadeUp<'a> {
    /// The column at this place, from 1, has no heading.
    Unnamed(usize),
    /// It has the same heading as an earlier one.
    Repeated(&'a str, usize),
    /// R's row names.
    RowNames,
    /// The two columns that a column for each group comes to.
    Group,
    Value,
    /// The three columns that a table of counts comes to.
    RowHeading,
    ColumnHeading,
    People,
    Blank,
    /// Every word in a column of numbers, after the first few.
    OtherWords,
    /// A date in a workbook.
    Date,
    /// The subgroup of those who have no label.
    NotGiven,
}

impl<'a> MadeUp<'a> {
    const KEYS: [(MadeUp<'static>, &'static str); 10] = [
        (MadeUp::RowNames, "(row)"),
        (MadeUp::Group, "(group)"),
        (MadeUp::Value, "(value)"),
        (MadeUp::RowHeading, "(row heading)"),
        (MadeUp::ColumnHeading, "(column heading)"),
        (MadeUp::People, "(people)"),
        (MadeUp::Blank, BLANK),
        (MadeUp::OtherWords, "(other words)"),
        (MadeUp::Date, workbook::DATE),
        (MadeUp::NotGiven, "(not given)"),
    ];

    pub fn key(self) -> String {
        match self {
            Self::Unnamed(place) => format!("Column {place}"),
            Self::Repeated(name, place) => format!("{name} (column {place})"),
            _ => Self::KEYS.iter().find(|(its, _)| *its == self).map_or("", |(_, key)| key).into(),
        }
    }

    /// What a name stands for, unless it is the user's own.
    pub fn of(name: &'a str) -> Option<Self> {
        let numbered = || match name.strip_prefix("Column ").and_then(|digits| digits.parse().ok()) {
            Some(place) => Some(Self::Unnamed(place)),
            None => {
                let (before, digits) = name.strip_suffix(')')?.rsplit_once(" (column ")?;
                Some(Self::Repeated(before, digits.parse().ok()?))
            }
        };
        let fixed = Self::KEYS.iter().find(|(_, key)| *key == name).map(|&(made_up, _)| made_up);
        // A user's "Column 01" is their own.
        fixed.or_else(|| numbered().filter(|made_up| made_up.key() == name))
    }
}

#[test]
fn a_key_is_told_from_a_users_own_name() {
    let numbered = [MadeUp::Unnamed(12), MadeUp::Repeated("CRP (mg/L)", 3)];
    for made_up in MadeUp::KEYS.map(|(made_up, _)| made_up).into_iter().chain(numbered) {
        assert_eq!(MadeUp::of(&made_up.key()), Some(made_up));
    }
    for name in ["Group", "Value", "Column A", "Column 01", "blank", "(column A)", ""] {
        assert_eq!(MadeUp::of(name), None, "{name}");
    }
}
