//! A test whose results fall into levels.

mod grid;
mod slopes;

pub use grid::{LevelCell, LevelGrid, LevelRow};
pub use slopes::LevelSlopes;

use super::icon_array::seat;
use crate::{Figure, Ink, Rect, Scene};

/// Patients who share one result, with those who have the disease filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct LikePatients {
    pub size: u64,
    pub ill: u64,
    pub description: String,
}

impl Figure for LikePatients {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        seat(scene, area, self.size, self.ill, [Ink::DISEASE, Ink::HEALTHY_PALE]);
    }

    fn description(&self) -> String {
        self.description.clone()
    }
}
