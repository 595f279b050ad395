//! Holds the code and assets/locales together. Fluent itself would only say so on screen.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// These are looked up by a slug, and each family has a test of its own.
const FAMILIES: [&str; 3] = ["example-", "metric-", "term-"];

type Variables = BTreeSet<String>;

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder)).into_iter();
    entries
        .flatten()
        .map(|entry| entry.into_path())
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .collect()
}

fn add_variables(pattern: &Pattern<&str>, variables: &mut Variables) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().for_each(|variant| add_variables(&variant.value, variables));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.into());
        }
    }
}

/// Each message and attribute of a language, with its variables.
#[cfg(test)]
fn messages(language: &str) -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for path in files(&format!("assets/locales/{language}"), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
                let mut variables = Variables::new();
                add_variables(pattern, &mut variables);
                assert_eq!(messages.insert(id.clone(), variables), None, "{id} is there twice");
            }
        }
    }
    messages
}

/// Each `t!` and `text!` with its arguments, inside other macros too.
fn add_uses(code: TokenStream, uses: &mut Vec<(String, Variables)>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let before: Vec<_> = tokens[place.saturating_sub(2)..place].iter().map(ToString::to_string).collect();
        if before == ["t", "!"] || before == ["text", "!"] {
            let names = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            uses.push((inside[0].trim_matches('"').into(), names.map(|three| three[1].clone()).collect()));
        }
        add_uses(group.stream(), uses);
    }
}

#[cfg(test)]
fn uses() -> Vec<(String, Variables)> {
    let mut uses = Vec::new();
    for path in [files("src", "rs"), files("crates", "rs")].concat() {
        add_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
    }
    assert!(uses.len() > 500);
    uses
}

#[test]
fn each_use_has_its_message_and_gives_exactly_its_arguments() {
    let messages = messages("en");
    let faults: Vec<_> = uses().into_iter().filter(|(id, given)| messages.get(id) != Some(given)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_message_is_unused() {
    let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    let is_unused = |id: &String| !used.contains(id) && !FAMILIES.iter().any(|family| id.starts_with(family));
    assert_eq!(messages("en").into_keys().filter(is_unused).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_language_has_every_message_with_no_unknown_argument() {
    let english = messages("en");
    for language in
        posttest_words::message::LANGUAGES.iter().filter(|tag| *tag != posttest_words::test_language::TAG)
    {
        let translated = messages(language);
        for (id, variables) in &english {
            assert!(translated.get(id).is_some_and(|its| its.is_subset(variables)), "{language}: {id}");
        }
        assert_eq!(translated.len(), english.len(), "{language} has a message that English lacks");
    }
}

#[test]
fn any_name_stays_text_in_a_marked_message() {
    use posttest_words::{Text, Tone, text};
    let pieces = ["a", " ", "<", ">", "<b>", "</b>", "<0>", "<1>", "<term>", "{", "}", "$value", "é"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let name: String = (0..random.u8(1..6)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let headline = text!("headline", value = Text::count(7), name = &name);
        assert_eq!(headline.to_string(), format!("7 {name}"));
        assert_eq!((headline.0[0].tone, headline.0[0].value), (Tone::Strong, Some(7.0)));
        assert!(headline.0[1..].iter().all(|phrase| phrase.tone == Tone::Plain), "{name}");
    }
}
