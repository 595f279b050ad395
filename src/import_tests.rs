//! Imports go one way, and never from one page to another.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use walkdir::WalkDir;

const LAYERS: [&str; 5] = ["app", "pages", "components", "state", "browser"];

type Path = Vec<String>;

/// The paths that some tokens continue `start` to. A `use` list gives several.
fn continued(mut start: Path, tokens: &[TokenTree]) -> Vec<Path> {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            if name == "super" {
                _ = start.pop()
            } else {
                start.push(name.to_string())
            }
            match rest {
                [TokenTree::Punct(colon), _, rest @ ..] if colon.as_char() == ':' => continued(start, rest),
                _ => vec![start],
            }
        }
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            let items: Vec<_> = list.stream().into_iter().collect();
            items
                .split(|token| token.to_string() == ",")
                .flat_map(|item| continued(start.clone(), item))
                .collect()
        }
        [] => Vec::new(),
        _ => vec![start],
    }
}

/// Every path in a module's code that starts with `crate` or `super`, from the crate's root.
fn reached(module: &Path, code: TokenStream) -> Vec<Path> {
    let tokens: Vec<_> = code.into_iter().collect();
    let word = |place: usize, back: usize| place.checked_sub(back).map(|place| tokens[place].to_string());
    let paths = tokens.iter().enumerate().flat_map(|(place, token)| match token {
        TokenTree::Group(group) if word(place, 2).as_deref() == Some("mod") => {
            reached(&module.iter().cloned().chain(word(place, 1)).collect(), group.stream())
        }
        TokenTree::Group(group) => reached(module, group.stream()),
        // `pub(crate)` and `pub(super)` reach nothing.
        _ if tokens.len() < place + 4 => Vec::new(),
        TokenTree::Ident(name) if name == "crate" => continued(Vec::new(), &tokens[place + 3..]),
        TokenTree::Ident(name) if name == "super" => continued(module.clone(), &tokens[place..]),
        _ => Vec::new(),
    });
    paths.collect()
}

fn may_import(from: &Path, to: &Path) -> bool {
    let layer =
        |path: &Path| LAYERS.iter().position(|layer| path.first().is_some_and(|first| first == layer));
    let is_between_pages = [from, to].iter().all(|path| layer(path) == Some(1)) && from.get(1) != to.get(1);
    layer(from).zip(layer(to)).is_some_and(|(from, to)| from <= to) && !is_between_pages
}

#[cfg(test)]
fn faults(module: &str, code: &str) -> Vec<String> {
    let module: Path = module.split('/').filter(|name| *name != "mod").map(String::from).collect();
    let wrong = reached(&module, code.parse().unwrap()).into_iter().filter(|to| !may_import(&module, to));
    wrong.map(|to| format!("{} imports {}", module.join("::"), to.join("::"))).collect()
}

#[test]
fn no_import_goes_back_or_between_pages() {
    let (mut all, mut files) = (Vec::new(), 0);
    for file in WalkDir::new("src").into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let module =
            file.path().strip_prefix("src").unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        if !["lib", "main"].contains(&module.as_str()) {
            all.extend(faults(&module, &fs::read_to_string(file.path()).unwrap()));
            files += 1;
        }
    }
    assert!(files > 100);
    assert_eq!(all, [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (module, code) in [
        ("state/screen", "use crate::components::Panel;"),
        ("components/mod", "use crate::{state::Screen, pages::explore};"),
        ("pages/paper/finding", "use super::super::study::Study;"),
        ("pages/paper/mod", "fn f() { view! { <p>{super::study::words()}</p> } }"),
        ("pages/learn/lesson", "mod tests { use crate::app::PAGES; }"),
    ] {
        assert_eq!(faults(module, code).len(), 1, "{code}");
    }
    assert_eq!(faults("pages/paper/mod", "use crate::state::Screen; mod tests { use super::*; }"), [""; 0]);
}
