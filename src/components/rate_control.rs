use super::{Field, Slider};
use crate::view::{El, Getter, memo};
use leptos::prelude::*;
use metrics::{Probability, Scale};
use numbers::english::{print, read};
use std::rc::Rc;

/// A slider and a text box for one rate.
pub struct RateControl {
    pub label: &'static str,
    pub scale: Scale,
    pub rate: Getter<Probability>,
    pub on_rate: Rc<dyn Fn(Probability)>,
    pub hint: fn(Probability) -> String,
}

impl RateControl {
    pub fn prevalence(
        label: &'static str,
        rate: Getter<Probability>,
        on_rate: Rc<dyn Fn(Probability)>,
    ) -> Self {
        let hint = |prevalence| match prevalence {
            Probability::ZERO => "Nobody tested has it".into(),
            Probability::ONE => "Everybody tested has it".into(),
            _ => format!("Of those tested, {} have it", print::frequency(prevalence)),
        };
        Self { label, scale: Scale::prevalence(), rate, on_rate, hint }
    }

    pub fn view(self) -> El {
        let Self { label, scale, rate, on_rate, hint } = self;
        let (rate, last, notch) = (memo(rate), scale.last_position(), scale.notch());
        let (scale, on_slide) = (StoredValue::new(scale), on_rate.clone());
        let text = move || print::rate(rate.get());
        let slider = Slider {
            label,
            last,
            notch,
            position: Box::new(move || scale.read_value().position(rate.get())),
            text: Box::new(text),
            on_move: Box::new(move |position| on_slide(scale.read_value().moved(rate.get(), position))),
        };
        let on_text = Box::new(move |text: &str| {
            on_rate(read::rate(text)?);
            Ok(read::rate_remark(text))
        });
        Field {
            label: label.into(),
            value: Box::new(text),
            on_text,
            hint: Box::new(move || hint(rate.get())),
        }
        .view("div.field.rate", slider.view())
    }
}
