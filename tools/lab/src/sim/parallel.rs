//! Sharing numbered jobs among threads.

use std::{
    io,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

/// Each worker's stack size, in bytes. It is large enough that scripts never need a separate stack.
const STACK: usize = 64 << 20;

/// Calls `work` for each number on `jobs` threads, and returns each thread's own value.
/// A thread stops when `work` returns false.
pub(super) fn in_parallel<T: Default + Send>(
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
    // A browser's worker has no threads.
    if cfg!(target_family = "wasm") {
        return Ok(vec![worker()]);
    }
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker);
        let workers: Vec<_> = (0..jobs).map(spawn).collect::<Result<_, _>>()?;
        Ok(workers.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect())
    })
}
