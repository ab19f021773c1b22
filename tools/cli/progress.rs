//! Shows how far the lab is, stops it on Ctrl-C or on a save, and tells how it ended.

use crate::{
    output::{Failure, note},
    signals::ShutdownFlag,
};
use delvers_content::Diagnostics;
use delvers_lab::sim::{Progress, Study};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// How often progress is written as a line, when standard error is no terminal and so has no bar.
const BETWEEN_LINES: Duration = Duration::from_secs(15);

pub struct RunProgress {
    bar: ProgressBar,
    next_line: Mutex<Duration>,
    is_stopped: Arc<AtomicBool>,
}

impl RunProgress {
    /// The lab stops once `is_stopped` is set.
    pub fn new(is_stopped: Arc<AtomicBool>) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} runs, {eta} left");
        let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Self { bar, next_line: BETWEEN_LINES.into(), is_stopped }
    }

    pub fn until_ctrl_c() -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let stop = is_stopped.clone();
        // If no handler can be installed, Ctrl-C ends the program as it usually does.
        _ = ShutdownFlag::default().listen(move || stop.store(true, Ordering::Relaxed));
        Self::new(is_stopped)
    }

    /// Removes the bar, and returns whether the work was stopped.
    pub fn finish(self) -> bool {
        self.should_stop()
    }
}

impl Drop for RunProgress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Progress for RunProgress {
    fn expect(&self, runs: u64) {
        self.bar.inc_length(runs);
    }

    fn count_run(&self) {
        self.bar.inc(1);
        let mut next_line = self.next_line.lock().unwrap_or_else(PoisonError::into_inner);
        if self.bar.is_hidden() && self.bar.elapsed() >= *next_line {
            *next_line = self.bar.elapsed() + BETWEEN_LINES;
            note(format!("{} of {} runs", self.bar.position(), self.bar.length().unwrap_or(0)));
        }
    }

    fn should_stop(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }
}

/// Returns the studies' script errors, each once, and the result that decides the exit status.
pub fn outcome_of_studies<'a>(
    studies: impl IntoIterator<Item = &'a Study>,
    is_interrupted: bool,
) -> (Diagnostics, Result<(), Failure>) {
    let mut errors = Diagnostics::default();
    for fault in studies.into_iter().flat_map(|study| study.summary().errors.iter()) {
        let line = |it: &delvers_content::Diagnostic| it.place().map(|place| (place.file.shown.clone(), place.line));
        if errors.iter().all(|known| line(known) != line(fault)) {
            errors.push(fault.clone());
        }
    }
    let failure = is_interrupted.then_some(Failure::Interrupted).or((!errors.is_empty()).then_some(Failure::Reported));
    (errors, failure.map_or(Ok(()), Err))
}
