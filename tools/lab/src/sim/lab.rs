//! Plays the same seeds in several studies.

use super::{parallel::in_parallel, run, scope::SimScope, study::Study};
use delvers_world::World;
use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
};

/// Whoever waits for the lab.
pub trait Progress: Sync {
    /// This many more runs are about to be played.
    fn expect(&self, runs: u64);
    fn count_run(&self);
    /// Once this is true, the lab abandons the runs in progress and keeps those that are done.
    fn should_stop(&self) -> bool;
}

/// Nobody waits.
impl Progress for () {
    fn expect(&self, _: u64) {}

    fn count_run(&self) {}

    fn should_stop(&self) -> bool {
        false
    }
}

pub struct Lab<'a> {
    pub scope: &'a SimScope,
    /// The seed of each study's first run. Each later run adds 1.
    pub first_seed: u64,
    /// The number of threads.
    pub jobs: usize,
    pub progress: &'a dyn Progress,
}

impl Lab<'_> {
    /// Plays until each study has `runs` runs. The studies take turns, so that all are about as far if the lab is stopped.
    pub fn play<'s>(&self, studies: impl IntoIterator<Item = &'s mut Study>, runs: u64) -> io::Result<()> {
        let studies: Vec<&mut Study> = studies.into_iter().filter(|study| study.run_count() < runs).collect();
        let plans: Vec<_> = studies.iter().map(|it| (it.rules.clone(), it.setup.clone(), it.run_count())).collect();
        let (count, first) = (plans.len() as u64, plans.iter().map(|plan| plan.2).min().unwrap_or(runs));
        self.progress.expect(plans.iter().map(|plan| runs - plan.2).fold(0, u64::saturating_add));

        let studies = Mutex::new(studies);
        // Each thread keeps its last world under each set of rules, whose script caches the next run takes over.
        let work = |number: u64, last_worlds: &mut Vec<World>| {
            let (place, index) = (number / count, (number % count) as usize);
            let (rules, setup, played) = &plans[index];
            if place < *played {
                return true;
            }
            let earlier = last_worlds.extract_if(.., |world| Arc::ptr_eq(world.rules(), rules)).next();
            let start = self.scope.start(self.first_seed.wrapping_add(place), rules.content());
            let world = earlier.map_or_else(|| World::start(rules.clone(), &start), |it| it.start_another(&start));
            let Some((run, tally, world)) = run::play(world, setup, self.scope, || self.progress.should_stop()) else {
                return false;
            };
            studies.lock().unwrap_or_else(PoisonError::into_inner)[index].add(place, run, tally);
            last_worlds.push(world);
            self.progress.count_run();
            true
        };
        in_parallel(first.saturating_mul(count)..runs.saturating_mul(count), self.jobs, work)?;
        studies.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().for_each(|it| it.sum_up(self.scope));
        Ok(())
    }
}

/// The numbers of runs after which an experiment looks at its results, to see where more are needed. The last is `most`.
pub(super) fn stages(most: u64) -> Vec<u64> {
    const FEWEST: u64 = 24;
    let halves = std::iter::successors(Some(most), |runs| Some(runs / 2).filter(|&half| half >= FEWEST));
    let mut stages: Vec<u64> = halves.collect();
    stages.reverse();
    stages
}
