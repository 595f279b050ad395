//! A field for each kind of input.

use super::Field;
use crate::content::Words;
use crate::link::tidy_name;
use crate::view::{El, Getter, fragment};
use metrics::Probability;
use numbers::english::{print, read};

/// A field with no slider and no hint.
pub fn plain_field(
    selector: &str,
    label: Words,
    value: Getter<String>,
    on_text: Box<dyn Fn(&str) -> super::Verdict>,
) -> El {
    Field { label, value, on_text, hint: Box::new(String::new) }.view(selector, fragment())
}

/// A field for what the user calls something.
pub fn name_field(
    label: impl Into<Words>,
    example: &'static str,
    value: Getter<String>,
    on_name: Box<dyn Fn(String)>,
) -> El {
    let on_text = Box::new(move |text: &str| {
        on_name(tidy_name(text)?);
        Ok(None)
    });
    Field { label: label.into(), value, on_text, hint: Box::new(|| example.into()) }
        .view("div.field.name", fragment())
}

pub fn whole_number_field(label: &'static str, value: Getter<u64>, on_count: Box<dyn Fn(u64)>) -> El {
    super::count_field(
        label,
        value,
        (1, 1),
        Box::new(move |rows| rows.concat().into_iter().for_each(&on_count)),
    )
}

pub fn number_field(
    label: &'static str,
    (least, most): (f64, f64),
    value: Getter<f64>,
    on_number: Box<dyn Fn(f64)>,
) -> El {
    let on_text = Box::new(move |text: &str| {
        let number = read::number_between(text, least, most)?;
        on_number(number);
        Ok(read::thousands_remark(text, number)
            .filter(|_| text.trim() != print::number(number) || least < 1.0))
    });
    plain_field("div.field.number", label.into(), Box::new(move || print::number(value())), on_text)
}

/// `on_rate` gets `None` for an empty box, and may refuse that or the rate.
pub fn optional_rate_field(
    label: Words,
    value: Getter<Option<Probability>>,
    on_rate: Box<dyn Fn(Option<Probability>) -> Result<(), String>>,
) -> El {
    let on_text = Box::new(move |text: &str| {
        let rate = (!text.trim().is_empty()).then(|| read::rate(text)).transpose();
        on_rate(rate?)?;
        Ok(read::rate_remark(text))
    });
    plain_field(
        "div.field.number",
        label,
        Box::new(move || value().map(print::rate).unwrap_or_default()),
        on_text,
    )
}

pub fn rate_field(
    label: impl Into<Words>,
    value: Getter<Probability>,
    on_rate: Box<dyn Fn(Probability)>,
) -> El {
    let on_rate = move |rate: Option<Probability>| {
        rate.map(&on_rate).ok_or_else(|| numbers::Refusal::NotARate.to_string())
    };
    optional_rate_field(label.into(), Box::new(move || Some(value())), Box::new(on_rate))
}

/// Asks a phone for its number pad.
pub fn numeric(field: El) -> El {
    _ = field.query_selector("input").ok().flatten().map(|input| input.set_attribute("inputmode", "numeric"));
    field
}
