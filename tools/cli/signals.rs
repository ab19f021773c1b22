//! Catching termination signals, so that the run is saved and the terminal restored before exit.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

/// A flag that is set when a termination signal arrives.
#[derive(Default)]
pub struct ShutdownFlag(Arc<AtomicBool>);

impl ShutdownFlag {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    /// Installs handlers, so that a termination signal only sets the flag and calls `wake`.
    #[cfg(unix)]
    pub fn listen(&self, wake: impl Fn() + Send + 'static) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let is_set = self.0.clone();
        let wait = move || {
            for _ in signals.forever() {
                is_set.store(true, Ordering::SeqCst);
                wake();
            }
        };
        thread::Builder::new().spawn(wait).map(drop)
    }

    /// Installs the handlers and polls the flag, since Windows has no way to wait for a signal.
    #[cfg(not(unix))]
    pub fn listen(&self, wake: impl Fn() + Send + 'static) -> io::Result<()> {
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, self.0.clone())?;
        }
        let is_set = self.0.clone();
        let wait = move || {
            while !is_set.load(Ordering::SeqCst) {
                thread::sleep(std::time::Duration::from_millis(100));
            }
            wake();
        };
        thread::Builder::new().spawn(wait).map(drop)
    }
}
