//! For any page with a threshold: the rules that choose it, and the figures that move it.

mod comparison;
mod handle;
mod panels;
mod rules;

pub use comparison::comparison;
pub use handle::ThresholdHandle;
pub use panels::{PRECISION, PrecisionPanel, ROC, RULES, SCORES, SWEEP, SweepPanel};
pub use rules::{CostField, RuleList, RuleSettings, TargetField};
