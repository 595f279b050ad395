//! This page's own question for `ask=`. It has one result.

use super::PatientSheet;
use crate::state::Inputs;
use crate::state::link::Link;
use lessons::ask_first::{Posed, quiz};

pub fn question(link: &Link, _: &str) -> Option<Posed> {
    let set = PatientSheet::of(link);
    Some(quiz(set.metric(), set.rates(), set.explore.cohort_size, &set.explore.names))
}
