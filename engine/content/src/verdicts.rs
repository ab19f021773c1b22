//! Warnings about things that are written once and used in many places.

use crate::{Diagnostic, Diagnostics, Place};
use std::{collections::HashSet, sync::Arc};

/// A line that children inherit, or a script that many definitions name, is idle only if it is idle in every one of them.
#[derive(Default)]
pub struct Verdicts<'a> {
    at_work: Vec<&'a Place>,
    idle: Vec<(&'a Place, Diagnostic)>,
}

impl<'a> Verdicts<'a> {
    /// Of one use of what is written at `place`: why it has no effect there, or nothing if it has one.
    pub fn note(&mut self, place: &'a Place, objection: Option<Diagnostic>) {
        match objection {
            Some(warning) => self.idle.push((place, warning)),
            None => self.at_work.push(place),
        }
    }

    /// One warning for each thing that is idle everywhere.
    pub fn report(self, faults: &mut Diagnostics) {
        let key = |place: &Place| (Arc::as_ptr(&place.file), place.line, place.column);
        let mut unreported: HashSet<_> = self.idle.iter().map(|(place, _)| key(place)).collect();
        self.at_work.iter().for_each(|place| _ = unreported.remove(&key(place)));
        faults.extend(self.idle.into_iter().filter(|(place, _)| unreported.remove(&key(place))).map(|it| it.1));
    }
}
