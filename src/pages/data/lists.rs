//! Which column is which. All of it stays on screen.

use super::{Data, Desk, threshold};
use crate::components::{checkbox, listed};
use crate::screen::State;
use crate::view::{El, Getter, el, fragment, memo, region, when};
use analysis::{Choices, ColumnInfo, Outcome, Role};
use leptos::prelude::*;

const ROLES: [(&str, Role); 3] =
    [("Negative", Role::Negative), ("Positive", Role::Positive), ("Left out", Role::LeftOut)];

fn options(names: impl IntoIterator<Item = String>) -> Vec<(String, String)> {
    names.into_iter().map(|name| (name.clone(), name)).collect()
}

pub fn column(desk: Desk, place: usize) -> ColumnInfo {
    desk.file.read().overview.columns.get(place).cloned().unwrap_or_default()
}

/// A list of the columns that `fits`. `none` names a first option that chooses no column.
pub fn column_list(
    desk: Desk,
    label: &str,
    none: Option<&'static str>,
    fits: fn(&ColumnInfo) -> bool,
    chosen: fn(&Choices) -> Option<usize>,
    on_choose: fn(&mut Choices, Option<(usize, ColumnInfo)>),
) -> El {
    let list = move || {
        let file = desk.file.read();
        let names =
            file.overview.columns.iter().filter(|column| fits(column)).map(|column| column.name.clone());
        none.map(|label| (String::new(), label.into())).into_iter().chain(options(names)).collect()
    };
    let name = move || chosen(&desk.choices.read()).map(|place| column(desk, place).name).unwrap_or_default();
    let choose = move |name: String| {
        let found = desk
            .file
            .read()
            .overview
            .columns
            .iter()
            .cloned()
            .enumerate()
            .find(|(_, column)| column.name == name);
        on_choose(&mut desk.choices.write(), found);
    };
    listed(label, Box::new(list), Box::new(name), Box::new(choose))
}

/// Whether a lower score is positive. `neither` names a last option that chooses no direction.
pub fn direction_list(
    label: &str,
    neither: Option<&'static str>,
    is_lower: Getter<bool>,
    on_choose: impl Fn(Option<bool>) + 'static,
) -> El {
    const DIRECTIONS: [(&str, &str); 2] = [("higher", "Higher is positive"), ("lower", "Lower is positive")];
    let list = move || {
        DIRECTIONS
            .into_iter()
            .chain(neither.map(|name| ("", name)))
            .map(|(key, name)| (key.into(), name.into()))
            .collect()
    };
    listed(
        label,
        Box::new(list),
        Box::new(move || DIRECTIONS[usize::from(is_lower())].0.into()),
        Box::new(move |key| on_choose((!key.is_empty()).then(|| key == DIRECTIONS[1].0))),
    )
}

pub fn view(state: State<Data>, desk: Desk) -> El {
    let truth = column_list(
        desk,
        "Truth column",
        None,
        |_| true,
        |choices| Some(choices.selection.truth),
        |choices, found| {
            let Some((place, column)) = found else { return };
            (choices.selection.truth, choices.selection.positive, choices.selection.roles) =
                (place, column.positive.0, Vec::new());
        },
    );
    let score = column_list(
        desk,
        "Score column",
        None,
        |_| true,
        |choices| Some(choices.selection.score),
        |choices, found| {
            let Some((place, column)) = found else { return };
            (choices.selection.score, choices.threshold, choices.is_risk) =
                (place, None, column.is_named_like_a_risk);
            choices.others.retain(|&(other, _)| other != place);
        },
    );
    let labels = memo(move || column(desk, desk.choices.read().selection.truth).labels);
    let positive = listed(
        "Positive label",
        Box::new(move || options(labels.get())),
        Box::new(move || {
            labels.read().get(desk.choices.read().selection.positive).cloned().unwrap_or_default()
        }),
        Box::new(move |name| {
            labels
                .read()
                .iter()
                .position(|label| *label == name)
                .into_iter()
                .for_each(|place| desk.choices.write().selection.positive = place)
        }),
    );
    let direction = direction_list(
        "Direction",
        None,
        Box::new(move || desk.choices.read().selection.is_lower),
        move |is_lower| {
            desk.choices.update(|choices| {
                (choices.selection.is_lower, choices.threshold) = (is_lower == Some(true), None)
            })
        },
    );
    let sheets = move || {
        listed(
            "Sheet",
            Box::new(move || options(desk.file.read().overview.sheets.clone())),
            Box::new(move || desk.file.read().overview.sheet.clone()),
            Box::new(move |sheet| desk.open_sheet(sheet)),
        )
    };
    let only_test = move || {
        checkbox(
            "Use only the test rows",
            Box::new(move || desk.choices.read().selection.only_test_in.is_some()),
            Box::new(move || {
                desk.choices.update(|choices| {
                    choices.selection.only_test_in =
                        choices.split.filter(|_| choices.selection.only_test_in.is_none())
                })
            }),
        )
    };
    let has_split = move || {
        desk.choices.read().split.is_some()
            && !matches!(*desk.outcome.read(), Some((_, Outcome::Labels { .. })))
    };
    let has_scores = move || matches!(*desk.outcome.read(), Some((_, Outcome::Scores(_))));
    let for_scores = move || {
        let is_risk = checkbox(
            "The scores are predicted risks",
            Box::new(move || desk.choices.read().is_risk),
            Box::new(move || desk.choices.write().is_risk ^= true),
        );
        el("div.columns").children([threshold::rules(state, desk).list(), threshold::control(desk), is_risk])
    };
    el("div.columns").children([
        when(move || desk.file.read().overview.sheets.len() > 1, sheets),
        truth,
        positive,
        roles(desk, labels),
        score,
        words_among_scores(desk),
        direction,
        when(has_scores, for_scores),
        when(has_split, only_test),
    ])
}

/// "Undetermined" may be a failed sample or the highest Ct of all, and only the user knows.
fn words_among_scores(desk: Desk) -> El {
    const PLACES: [(&str, Option<bool>); 3] =
        [("Left out", None), ("Above every score", Some(true)), ("Below every score", Some(false))];
    let all = memo(move || {
        let choices = desk.choices.read();
        let places =
            [choices.selection.score].into_iter().chain(choices.others.iter().map(|&(place, _)| place));
        let mut all: Vec<String> = Vec::new();
        for words in places.flat_map(|place| column(desk, place).words) {
            all.extend((!all.iter().any(|known| known.eq_ignore_ascii_case(&words))).then_some(words));
        }
        all
    });
    let list = move |words: String| {
        let (label, asked) = (format!("“{words}” is"), words.clone());
        let chosen = move || {
            PLACES
                .iter()
                .find(|(_, place)| *place == desk.choices.read().selection.rank_of(&asked))
                .map_or("", |(name, _)| name)
                .into()
        };
        let on_choose = move |name: String| {
            let ranked = &mut desk.choices.write().selection.ranked_words;
            ranked.retain(|(known, _)| !known.eq_ignore_ascii_case(&words));
            ranked.extend(
                PLACES
                    .iter()
                    .find(|(known, _)| *known == name)
                    .and_then(|&(_, place)| Some((words.clone(), place?))),
            );
        };
        listed(
            &label,
            Box::new(|| options(PLACES.map(|(name, _)| name.into()))),
            Box::new(chosen),
            Box::new(on_choose),
        )
    };
    region(move || Some(fragment().children(all.get().into_iter().map(list))))
}

/// With a third label, the user says what each means.
fn roles(desk: Desk, labels: Memo<Vec<String>>) -> El {
    let positive = memo(move || desk.choices.read().selection.positive);
    let role = move |(place, name): (usize, String)| {
        let list = || {
            [(String::new(), "Choose…".into())]
                .into_iter()
                .chain(options(ROLES.map(|(name, _)| name.into())))
                .collect()
        };
        let chosen: Getter<String> = Box::new(move || {
            ROLES
                .iter()
                .find(|&&(_, role)| desk.choices.read().selection.roles.contains(&(place, role)))
                .map_or("", |(name, _)| name)
                .into()
        });
        let on_choose = move |name: String| {
            let roles = &mut desk.choices.write().selection.roles;
            roles.retain(|&(label, _)| label != place);
            roles.extend(ROLES.iter().find(|(known, _)| *known == name).map(|&(_, role)| (place, role)));
        };
        listed(&format!("“{name}” is"), Box::new(list), chosen, Box::new(on_choose))
    };
    let is_needed = memo(move || {
        (3..=10).contains(&labels.read().len())
            && !matches!(*desk.outcome.read(), Some((_, Outcome::Labels { .. })))
    });
    region(move || {
        is_needed.get().then(|| {
            el("div.columns").children(
                labels.get().into_iter().enumerate().filter(|&(place, _)| place != positive.get()).map(role),
            )
        })
    })
}
