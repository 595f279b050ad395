//! Posttest's figures.
//!
//! A [`Figure`] is plain data with one `draw` function, which lays shapes out in a [`Scene`].
//! [`paint`] puts those shapes on any plotters back end, so the screen and every export share one
//! drawing, and layout is tested without a browser.

mod drawing;
mod figures;
mod poster;

pub use drawing::axes::{Axes, Axis};
pub use drawing::geometry::{Point, Rect};
pub use drawing::ink::{Ink, Palette};
pub use drawing::label::Label;
pub use drawing::marks::{Block, Mark};
pub use drawing::paint::{Brush, SUBPIXELS, paint};
pub use drawing::scene::{Figure, Scene, Shape};
pub use figures::crowds::{Crowd, Crowds};
pub use figures::curves::{Curve, Curves};
pub use figures::differences::Differences;
pub use figures::disagreements::Disagreements;
pub use figures::distributions::Distributions;
pub use figures::false_alarm_chance::{FalseAlarmChance, ReportedChance};
pub use figures::forest::{Forest, ForestSection};
pub use figures::guess_line::GuessLine;
pub use figures::heat_map::HeatMap;
pub use figures::icon_array::GuessedPeople;
pub use figures::levels::{LevelCell, LevelGrid, LevelRow, LevelSlopes, LikePatients};
pub use figures::nomogram::Nomogram;
pub use figures::people::People;
pub use figures::prevalence_curve::PrevalenceCurve;
pub use figures::probability_line::ProbabilityLine;
pub use figures::readers::{ReaderPoint, ReadersRoc};
pub use figures::roc::Roc;
pub use figures::same_result::SameResult;
pub use figures::screened_people::ScreenedPeople;
pub use figures::story::{Flock, Passage, StoryPicture, StoryStep, View};
pub use figures::tradeoff::Tradeoff;
pub use figures::tree::Tree;
pub use figures::workload::Workload;
pub use poster::Poster;
