//! The parts that pages are built from.

mod announcer;
mod board;
mod buttons;
mod card;
mod confidence;
mod copy_box;
mod count_field;
mod dialog;
mod field;
mod fields;
mod number_control;
pub mod page_link;
mod panel;
mod paste;
mod plot;
mod prose;
mod question;
mod rate_control;
mod refusal;
mod slider;
mod table;

pub use board::Board;
pub use buttons::{
    button, checkbox, choice, disclosure, listed, remove_button, select, single_button, toggle,
};
pub use card::card;
pub use confidence::confidence_choice;
pub use copy_box::CopyBox;
pub use count_field::count_field;
pub use dialog::dialog;
pub use field::{Field, Verdict};
pub use fields::{
    name_field, number_field, numeric, optional_rate_field, plain_field, rate_field, whole_number_field,
};
pub use number_control::NumberControl;
pub use page_link::page_link;
pub use panel::{Panel, PanelInfo, Sheet};
pub use paste::PasteBox;
pub use plot::{Drag, Drawing, Pointing, drawing, plot};
pub use prose::prose;
pub use question::{Answer, Question, question};
pub use rate_control::RateControl;
pub use refusal::refusal;
pub use slider::Slider;
pub use table::table;
