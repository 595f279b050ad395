//! Analyses a user's file. The page sends [`Request`]s to a worker, which answers from a [`Session`].
//! Rows never leave the worker, but for the first few, which the page shows.

mod examples;
mod extras;
mod messages;
mod rows;
mod scored;
mod session;
mod summary;

pub use examples::EXAMPLES;
pub use messages::*;
pub use session::Session;
