//! Getting from one section to another.

use super::Learn;
use crate::state::Inputs;
use crate::state::link::Link;
use leptos::prelude::*;

/// For a `<PageLink>`.
pub fn link_to(place: Learn) -> Signal<Link> {
    Signal::stored(place.link())
}
