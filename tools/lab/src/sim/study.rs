//! The runs that one setup has played under one set of rules.

use super::{
    intervals::{Risk, interval_of},
    run::Run,
    scope::SimScope,
    setup::Setup,
    summary::Summary,
    tally::Tally,
};
use delvers_content::Id;
use delvers_world::Rules;
use std::{collections::BTreeMap, sync::Arc};

/// A study holds an unbroken series of seeds, so its results do not depend on the number of threads.
pub struct Study {
    pub(super) rules: Arc<Rules>,
    pub(super) setup: Setup,
    /// In the order of their seeds.
    pub(super) runs: Vec<Run>,
    pub(super) tally: Tally,
    pub(super) summary: Summary,
    /// Runs that ended before one with an earlier seed, by their place in `runs`.
    early: BTreeMap<u64, (Run, Tally)>,
}

impl Study {
    /// Returns a study without runs. A [`super::Lab`] plays them.
    pub fn new(rules: &Arc<Rules>, setup: Setup) -> Self {
        let (runs, tally, summary, early) = Default::default();
        Self { rules: rules.clone(), setup, runs, tally, summary, early }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(super) fn run_count(&self) -> u64 {
        self.runs.len() as u64
    }

    pub(super) fn add(&mut self, place: u64, run: Run, tally: Tally) {
        self.early.insert(place, (run, tally));
        while let Some((run, tally)) = self.early.remove(&self.run_count()) {
            self.runs.push(run);
            self.tally.add(tally);
        }
    }

    /// Drops the runs beyond a gap, since after an interruption those would be the short ones, and sums up the rest.
    pub(super) fn sum_up(&mut self, scope: &SimScope) {
        self.early.clear();
        self.summary = Summary::of(&self.runs, &self.tally, &self.rules, scope);
    }

    /// Whether any seed that both studies have played went differently.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        let end = |run: &Run| (run.outcome, run.turns, run.damage);
        self.runs.iter().zip(&other.runs).any(|(own, others)| end(own) != end(others))
    }

    /// The gifts and the ability of the setup that can be used or worn, but never were.
    pub(super) fn unused_gifts(&self) -> impl Iterator<Item = &Id> {
        let items = self
            .setup
            .gifts
            .iter()
            .map(|it| it.id())
            .filter(|id| self.summary.never_used.iter().any(|it| it == id.as_str()));
        items.chain(self.setup.ability.iter().map(|it| it.id()).filter(|id| !self.tally.item_use.contains_key(*id)))
    }

    /// Returns the interval for the share of runs that satisfy `holds`.
    pub(super) fn interval(&self, risk: Risk, holds: impl Fn(&Run) -> bool) -> [f64; 2] {
        interval_of(self.runs.iter().map(|run| (run.hero, holds(run))), risk)
    }
}
