//! One test of the subgroups for every panel, since it can take most of a frame.

use crate::state::State;
use crate::state::study::Study;
use crate::state::subgroup_finding::SubgroupFinding;
use leptos::prelude::*;

/// Tests again only when the subgroups or their settings change.
pub fn provide_finding(state: State<Study>) {
    let tested = Memo::new(move |_| {
        let study = state.read();
        let (subgroups, is_agreement) = (study.subgroups.clone(), study.is_agreement);
        Study { subgroups, is_agreement, ..Study::of(study.pooled(), study.confidence) }
    });
    provide_context(Memo::new(move |_| tested.read().subgroup_finding()));
}

/// It is empty on a page that has no subgroups.
pub fn use_finding() -> Signal<SubgroupFinding> {
    use_context::<Memo<SubgroupFinding>>().map_or_else(Signal::default, Signal::from)
}
