//! Warnings about things that are written once and used in many places.

use crate::{Diagnostic, Diagnostics, Place};
use std::{collections::HashSet, sync::Arc};

/// Collects "has no effect" warnings. A line that many definitions share is reported only if it has no effect in any.
#[derive(Default)]
pub struct NoEffectWarnings<'a> {
    effective: Vec<&'a Place>,
    ineffective: Vec<(&'a Place, Diagnostic)>,
}

impl<'a> NoEffectWarnings<'a> {
    /// Records one use of what is written at `place`. `problem` is the warning if it has no effect in that use.
    pub fn note(&mut self, place: &'a Place, problem: Option<Diagnostic>) {
        match problem {
            Some(warning) => self.ineffective.push((place, warning)),
            None => self.effective.push(place),
        }
    }

    /// Reports one warning for each place that had no effect in any of its uses.
    pub fn report(self, faults: &mut Diagnostics) {
        let key = |place: &Place| (Arc::as_ptr(&place.file), place.line, place.column);
        let mut unreported: HashSet<_> = self.ineffective.iter().map(|(place, _)| key(place)).collect();
        self.effective.iter().for_each(|place| _ = unreported.remove(&key(place)));
        faults.extend(self.ineffective.into_iter().filter(|(place, _)| unreported.remove(&key(place))).map(|it| it.1));
    }
}
