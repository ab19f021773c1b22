//! Deeds. Their progress is in the profile's memory, so it follows renames, and a run with cheats leaves none behind.

use crate::{Data, Event, RunRecord, World, state::Store};
use delvers_content::{Ref, defs::DeedDef};
use std::collections::BTreeMap;

/// The key of a map from each deed to its progress, or to `true` once earned. No script's key lacks a `mod:`.
const DEEDS: &str = "deeds";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeedState {
    Earned,
    Progress(i64),
}

impl World {
    fn stored_deeds(&self) -> Option<&BTreeMap<String, Data>> {
        match self.state.run.profile.get(DEEDS)? {
            Data::Map(deeds) => Some(deeds),
            _ => None,
        }
    }

    pub fn deed_state(&self, deed: &Ref<DeedDef>) -> DeedState {
        match self.stored_deeds().and_then(|deeds| deeds.get(deed.as_str())) {
            Some(Data::Flag(true)) => DeedState::Earned,
            // A mod may have lowered the count.
            Some(&Data::Whole(progress)) if progress >= self.content()[deed].count.get().into() => DeedState::Earned,
            Some(&Data::Whole(progress)) => DeedState::Progress(progress),
            _ => DeedState::Progress(0),
        }
    }

    pub fn is_earned(&self, deed: &Ref<DeedDef>) -> bool {
        self.deed_state(deed) == DeedState::Earned
    }

    /// The deeds that this run has earned, in order.
    pub fn deeds_of_run(&self) -> impl Iterator<Item = &Ref<DeedDef>> {
        self.state.run.earned.iter().filter(|deed| self.content().has(deed) && !self.has_cheated())
    }

    /// Changes a deed's progress, which never falls.
    pub(crate) fn advance_deed(&mut self, deed: &Ref<DeedDef>, change: impl FnOnce(i64) -> i64) {
        let DeedState::Progress(before) = self.deed_state(deed) else { return };
        let progress = change(before);
        if progress <= before || self.has_cheated() {
            return;
        }
        let is_earned = progress >= self.content()[deed].count.get().into();
        let mut deeds = self.stored_deeds().cloned().unwrap_or_default();
        deeds.insert(deed.to_string(), if is_earned { Data::Flag(true) } else { Data::Whole(progress) });
        self.set_memory(Store::Profile, DEEDS, Some(Data::Map(deeds)));
        if is_earned {
            self.run_mut().earned.push(deed.clone());
            self.events.push(Event::Earned { deed: deed.clone() });
        }
    }

    /// Raises each deed to at least the given progress.
    pub(crate) fn credit_deeds(&mut self, proven: &[(Ref<DeedDef>, i64)]) {
        let rules = self.rules.clone();
        for (deed, progress) in proven.iter().filter(|(deed, _)| rules.content().has(deed)) {
            self.advance_deed(deed, |_| *progress);
        }
    }

    /// Counts the run, which has just ended, toward the deeds whose `runs` it is like.
    pub(super) fn count_run_for_deeds(&mut self) {
        for (deed, count) in RunRecord::deeds_proven(RunRecord::outline(self).as_slice(), self.content()) {
            self.advance_deed(&deed, |progress| progress + count);
        }
    }
}
