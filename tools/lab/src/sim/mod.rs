//! Simulation: a bot plays many runs, their results are summed into a study, and two studies can be compared.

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
use run::{Run, Totals, Worker};
use std::{
    io,
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

/// Each worker's stack size, in bytes. It is large enough that scripts never need a separate stack.
const STACK: usize = 64 << 20;

/// Which runs to play, and how.
pub struct Plan {
    pub runs: u64,
    /// The seed of the first run. Each later run adds 1.
    pub first_seed: u64,
    pub style: Style,
    /// The stat that the bot favours for its hero, if any.
    pub favourite: Option<Name>,
    /// The number of worker threads.
    pub jobs: usize,
}

/// The results of one plan under one set of rules. They do not depend on the number of jobs.
pub struct Study {
    rules: Arc<Rules>,
    /// The runs, in the order of the plan's seeds.
    runs: Vec<Run>,
    summary: Summary,
}

impl Study {
    /// Plays the plan. Workers call `should_continue` after each run. Returns `None` if that stops the study early.
    pub fn make(
        rules: &Arc<Rules>,
        plan: &Plan,
        scope: &SimScope,
        should_continue: impl Fn() -> bool + Sync,
    ) -> io::Result<Option<Self>> {
        let per_thread = in_parallel(0..plan.runs, plan.jobs, |number, worker: &mut Worker| {
            run::play(rules, plan.first_seed.wrapping_add(number), plan, scope, worker);
            should_continue()
        })?;
        let (runs, totals): (Vec<Vec<Run>>, Vec<Totals>) =
            per_thread.into_iter().map(|it| (it.runs, it.totals)).unzip();
        let mut runs: Vec<Run> = runs.into_iter().flatten().collect();
        runs.sort_by_key(|run| run.seed.wrapping_sub(plan.first_seed));
        let is_whole = runs.len() as u64 == plan.runs;
        Ok(is_whole.then(|| Self { summary: Summary::of(&runs, &totals, rules, scope), rules: rules.clone(), runs }))
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Returns the 95% interval for the share of runs that satisfy `holds`.
    fn interval(&self, holds: impl Fn(&Run) -> bool) -> [f64; 2] {
        intervals::interval_of(self.runs.iter().map(|run| (run.hero, holds(run))))
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}

/// Calls `work` for each number on `jobs` threads, and returns each thread's accumulator.
/// A thread stops when `work` returns false.
fn in_parallel<T: Default + Send>(
    numbers: Range<u64>,
    jobs: usize,
    work: impl Fn(u64, &mut T) -> bool + Sync,
) -> io::Result<Vec<T>> {
    let next = AtomicU64::new(numbers.start);
    let worker = || {
        let (mut results, taken) = (T::default(), std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)));
        _ = taken.take_while(|number| numbers.contains(number)).all(|number| work(number, &mut results));
        results
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker);
        let workers: Vec<_> = (0..jobs).map(spawn).collect::<Result<_, _>>()?;
        Ok(workers.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect())
    })
}
