use super::{Field, Slider};
use crate::view::{El, Getter, memo};
use leptos::prelude::*;
use numbers::english::{print, read};
use std::rc::Rc;

/// A slider and a text box for a plain number.
pub struct NumberControl {
    pub label: &'static str,
    /// Rising. The box takes anything between the first and the last.
    pub stops: Vec<f64>,
    pub value: Getter<f64>,
    pub on_value: Rc<dyn Fn(f64)>,
    pub hint: &'static str,
}

impl NumberControl {
    pub fn view(self) -> El {
        let Self { label, stops, value, on_value, hint } = self;
        let (value, last, on_slide) = (memo(value), stops.len() - 1, on_value.clone());
        let (least, most, stops) = (stops[0], stops[last], StoredValue::new(stops));
        let text = move || print::number(value.get());
        let slider = Slider {
            label,
            last,
            notch: None,
            position: Box::new(move || {
                stops.read_value().windows(2).filter(|pair| pair[0] + pair[1] < 2.0 * value.get()).count()
            }),
            text: Box::new(text),
            on_move: Box::new(move |position| on_slide(stops.read_value()[position.min(last)])),
        };
        let on_text = Box::new(move |text: &str| {
            on_value(read::number_between(text, least, most)?);
            Ok(None)
        });
        Field { label: label.into(), value: Box::new(text), on_text, hint: Box::new(|| hint.into()) }
            .view("div.field.rate", slider.view())
    }
}
