//! Letting a bot play many runs, adding up how they went, and comparing two such studies.

mod charts;
mod compare;
mod intervals;
mod player;
mod report;
mod run;
mod scope;
mod summary;

pub use compare::{Change, Comparison, Verdict};
pub use report::{Report, Side};
pub use run::record;
pub use scope::SimScope;
pub use summary::{Death, Summary};

use crate::Style;
use delvers_content::Name;
use delvers_world::Rules;
use run::{Run, Totals};
use std::{
    io,
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

/// Deep enough that scripts never need a stack of their own.
const STACK: usize = 64 << 20;

pub struct Plan {
    pub runs: u64,
    /// Each run has the next.
    pub first_seed: u64,
    pub style: Style,
    /// The stat that the bot builds its hero on, if any.
    pub favourite: Option<Name>,
    pub jobs: usize,
}

/// The runs of one plan under one set of rules. It is the same for any number of jobs.
pub struct Study {
    rules: Arc<Rules>,
    /// In the order of the plan.
    runs: Vec<Run>,
    summary: Summary,
}

impl Study {
    /// `goes_on` is asked as each run ends, from any thread. Nothing if it says no.
    pub fn make(
        rules: &Arc<Rules>,
        plan: &Plan,
        scope: &SimScope,
        goes_on: impl Fn() -> bool + Sync,
    ) -> io::Result<Option<Self>> {
        let shares = in_parallel(0..plan.runs, plan.jobs, |number, (runs, totals): &mut (Vec<Run>, Totals)| {
            runs.push(run::play(rules, plan.first_seed.wrapping_add(number), plan, scope, totals));
            goes_on()
        })?;
        let (runs, totals): (Vec<Vec<Run>>, Vec<Totals>) = shares.into_iter().unzip();
        let mut runs: Vec<Run> = runs.into_iter().flatten().collect();
        runs.sort_by_key(|run| run.seed.wrapping_sub(plan.first_seed));
        let is_whole = runs.len() as u64 == plan.runs;
        Ok(is_whole.then(|| Self { summary: Summary::of(&runs, &totals, rules, scope), rules: rules.clone(), runs }))
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// A 95% interval for the share of runs of which something holds.
    fn interval(&self, holds: impl Fn(&Run) -> bool) -> [f64; 2] {
        intervals::interval_of(self.runs.iter().map(|run| (run.hero, holds(run))))
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}

/// Hands the numbers out to threads, each with a share of its own to work into, until `work` returns false.
fn in_parallel<T: Default + Send>(
    numbers: Range<u64>,
    jobs: usize,
    work: impl Fn(u64, &mut T) -> bool + Sync,
) -> io::Result<Vec<T>> {
    let next = AtomicU64::new(numbers.start);
    let worker = || {
        let (mut share, taken) = (T::default(), std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)));
        _ = taken.take_while(|number| numbers.contains(number)).all(|number| work(number, &mut share));
        share
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker);
        let workers: Vec<_> = (0..jobs).map(spawn).collect::<Result<_, _>>()?;
        Ok(workers.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect())
    })
}
