//! What every figure is made of.

pub mod axes;
pub mod geometry;
pub mod ink;
pub mod label;
pub mod marks;
mod names;
pub mod paint;
pub mod placement;
pub mod scene;
