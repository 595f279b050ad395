//! Analyses a user's file. The page sends [`Request`]s to a worker, which answers from a [`Session`].
//! Rows never leave the worker, but for the first few, which the page shows.

mod examples;
mod extras;
mod levels;
mod messages;
mod readers;
mod rows;
mod scored;
mod session;
mod subgroups;
mod summary;

pub use examples::EXAMPLES;
pub use levels::ScoreLevels;
pub use messages::*;
pub use readers::{AgainstReader, TwoTests};
pub use session::Session;
