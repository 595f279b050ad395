//! Checks the crate against outside values (see tests/fixtures/README.md) and against properties.
#![allow(clippy::unwrap_used, clippy::panic)]

mod binormal;
mod clinical;
mod clinical_coverage;
mod cohort;
mod fixtures;
mod intervals;
mod matrix;
mod paper;
mod planning;
mod point_values;
mod scale;
mod thresholds;
