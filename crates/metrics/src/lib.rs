//! The statistics of diagnostic tests.
//!
//! Three things that look alike are kept apart: assumed [`Rates`], observed [`Counts`], and the
//! [`Cohort`] of whole people drawn for teaching. A [`Metric`] is worked out from the first two,
//! never from the third.
//!
//! ```
//! use posttest_metrics::{Cell, Cohort, Metric, Probability, Rates};
//! use numbers::english::print;
//!
//! let screening = Rates {
//!     sensitivity: Probability::percent(90.0),
//!     specificity: Probability::percent(95.0),
//!     prevalence: Probability::percent(2.0),
//! };
//! assert_eq!(Metric::Ppv.of(screening).map(print::headline_percent), Ok("27%".into()));
//! assert_eq!(Cohort::new(screening, 10_000).people(Cell::FalsePositive), 490);
//! ```
#![warn(missing_docs)]

pub mod bedside;
mod binormal;
mod cells;
mod cohort;
mod counts;
pub mod homogeneity;
pub mod indeterminate;
pub mod interval;
pub mod levels;
mod matrix;
mod metric;
pub mod normal;
pub mod paired;
pub mod paper;
pub mod planning;
mod rates;
mod root;
mod rule;
mod scale;
pub mod scores;
pub mod screening;
mod table;
pub mod tuning;

pub use binormal::Binormal;
pub use cells::{Cell, Cells, Group};
pub use cohort::Cohort;
pub use counts::Counts;
pub use interval::{Confidence, Estimate, Interval, Level, Method};
pub use matrix::{Average, Matrix};
pub use metric::{Definition, Fraction, Metric, Outcome, Symbol, Term, Terms, Undefined, Unit};
pub use numbers::Probability;
pub use rates::Rates;
pub use rule::{OperatingPoint, Rule};
pub use scale::Scale;
pub use table::Table;
