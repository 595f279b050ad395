//! Looks messages up. tests/messages.rs holds that each one is there, is used, and gets its arguments.

use crate::{Text, markup, print, test_language};
use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{Loader, static_loader};
use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

static_loader! {
    pub static MESSAGES = {
        locales: "../../assets/locales",
        fallback_language: "en",
        customise: |bundle| {
            // Isolation marks would end up in spreadsheets and on canvases.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(print::count(number.value as u64)),
                _ => None,
            }));
            bundle.set_transform(Some(test_language::apply));
        },
    };
}

/// A message as plain text.
///
/// ```
/// assert_eq!(posttest_words::t!("people-about", count = 9310_u64), "about 9,310");
/// ```
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::plain($id, vec![$((stringify!($name), $crate::message::Argument::from($value))),*])
    };
}

/// A message with its `<b>`, `<disease>`, `<healthy>` and `<term>` marks. An argument that is a
/// [`Text`] keeps its own marks and hooks, and no other argument is ever read as a mark.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::marked($id, vec![$((stringify!($name), $crate::message::Argument::from($value))),*])
    };
}

pub enum Argument {
    /// Prints with thousands marks, and selects a plural.
    Count(u64),
    /// Prints as it is, or selects the variant of that name. A `bool` is `yes` or `no`.
    Words(String),
    Marked(Text),
}

pub type Arguments = HashMap<Cow<'static, str>, FluentValue<'static>>;
type LookUp = Box<dyn Fn(&str, &Arguments) -> String>;

thread_local! {
    static LOOK_UP: RefCell<LookUp> =
        RefCell::new(Box::new(|id, arguments| MESSAGES.lookup_with_args(MESSAGES.fallback(), id, arguments)));
}

/// The app passes leptos-fluent's look-up, which knows the user's language. Until then it is English.
pub fn look_up_with(look_up: impl Fn(&str, &Arguments) -> String + 'static) {
    LOOK_UP.set(Box::new(look_up));
}

/// The tag of each language that a link may ask for.
pub static LANGUAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut tags: Vec<_> =
        MESSAGES.locales().map(ToString::to_string).chain([test_language::TAG.into()]).collect();
    tags.sort();
    tags
});

/// Use [`t!`], unless the id is made from a slug.
pub fn plain(id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
    let value = |argument| match argument {
        Argument::Count(count) => FluentValue::from(count),
        Argument::Words(words) => words.into(),
        Argument::Marked(text) => text.to_string().into(),
    };
    let arguments = arguments.into_iter().map(|(name, argument)| (name.into(), value(argument))).collect();
    LOOK_UP.with_borrow(|look_up| look_up(id, &arguments))
}

/// Use [`text!`].
pub fn marked(id: &str, mut arguments: Vec<(&'static str, Argument)>) -> Text {
    let mut set_aside = Vec::new();
    for (_, argument) in &mut arguments {
        let text = match argument {
            Argument::Marked(text) => std::mem::take(text),
            Argument::Words(words) if words.contains('<') => Text::new(std::mem::take(words)),
            _ => continue,
        };
        *argument = Argument::Words(format!("<{}>", set_aside.len()));
        set_aside.push(text);
    }
    markup::read(&plain(id, arguments), &set_aside)
}

impl From<u64> for Argument {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Argument {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

impl From<String> for Argument {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&String> for Argument {
    fn from(words: &String) -> Self {
        Self::Words(words.clone())
    }
}

impl From<&str> for Argument {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Marked(text)
    }
}
