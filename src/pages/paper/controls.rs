use super::inputs::EXAMPLE_TITLE;
use super::{CONTROLS, Paper};
use crate::components::{button, name_field, numeric, plain_field};
use crate::screen::State;
use crate::view::{El, el};
use metrics::paper::LARGEST_STUDY;
use numbers::english::{print, read};
use numbers::{Language, Printed};

const FIGURES: [&str; 6] = ["Sensitivity", "Specificity", "PPV", "NPV", "Accuracy", "F1"];
const SIZES: [&str; 3] = ["People in all", "With the disease", "Without it"];

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub fn panel(state: State<Paper>) -> El {
    let figure = move |(place, label): (usize, &'static str)| {
        let on_text = move |text: &str| {
            let read = given(text).map(Printed::as_in_a_paper).transpose()?;
            state.edit(|paper| paper.own_figures().figures[place] = read.map(|(figure, _)| figure));
            Ok(match read {
                Some((figure, true)) if figure.units() > 0 => Some(format!(
                    "Read as {}. Add % if it is a percentage.",
                    print::percent(figure.fraction())
                )),
                _ => None,
            })
        };
        let value = move || {
            state.read().figures[place].map(|figure| figure.in_words(Language::ENGLISH)).unwrap_or_default()
        };
        plain_field("div.field.number", label.into(), Box::new(value), Box::new(on_text))
    };
    let size = move |(place, label): (usize, &'static str)| {
        let on_text = move |text: &str| {
            let size = given(text).map(|text| read::count_between(text, 0, LARGEST_STUDY)).transpose()?;
            state.edit(|paper| paper.own_figures().sizes[place] = size);
            Ok(None)
        };
        let value = move || state.read().sizes[place].map(print::count).unwrap_or_default();
        numeric(plain_field("div.field.number", label.into(), Box::new(value), Box::new(on_text)))
    };
    CONTROLS.view(move |panel| {
        let title = name_field(
            "Paper",
            "",
            Box::new(move || state.read().title.clone()),
            Box::new(move |title| state.edit(|paper| paper.title = title)),
        );
        panel
            .for_input()
            .tool(button("Clear", move || state.jump(&Paper::default())))
            .child(title)
            .child(el("p.note.advice").live_text(move || {
                if state.read().is_example {
                    format!("These figures are an example: {EXAMPLE_TITLE}. Typing your own clears them.")
                } else {
                    "Enter any of these, with the digits as printed. 41.0 says more than 41.".into()
                }
            }))
            .child(el("div.pairs").children(FIGURES.into_iter().enumerate().map(figure)))
            .child(el("p.note").text(&format!(
                "Then the total, or both groups. Each can be up to {}.",
                print::count(LARGEST_STUDY)
            )))
            .child(el("div.sliders").children(SIZES.into_iter().enumerate().map(size)))
    })
}
