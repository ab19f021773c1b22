//! Loading the mods on a background thread whenever their files change.

use super::{Choice, Load, ModLoader};
use crate::{
    crash::{self, Panic},
    disk::{Waker, Watcher},
};
use delvers_content::Diagnostic;
use std::{
    sync::mpsc::{Sender, channel},
    thread,
};

impl ModLoader {
    /// Resets the caches and turns a panic into a failed load, so that play continues with the last good content.
    fn after_panic(&mut self, panic: &Panic) -> Load {
        (self.loader, self.compiler) = Default::default();
        let fault = Diagnostic::unplaced(format!("the loader {}", panic.in_one_line()));
        let diagnostics = fault.with_help("this is a fault of the engine's; undo the last edit").into();
        Load { rules: None, diagnostics, mods: self.last_good_mods.clone(), scenarios: Vec::new(), fingerprint: 0 }
    }

    /// Loads now, and then calls `on_change` from another thread with each load that differs from the one before.
    pub fn watch(mut self, mut on_change: impl FnMut(Load) + Send + 'static) -> (Load, Watch) {
        // Watching starts first, so that an edit made during the first load is not missed.
        let mut watcher = Watcher::new(&self.search.paths());
        let (choices, chosen) = channel::<Choice>();
        let (first, watch) = (self.load(), Watch { waker: watcher.waker(), choices });
        let mut last = first.fingerprint;
        thread::spawn(move || {
            loop {
                let last_good_mods = self.last_good_mods.clone();
                let read = || {
                    chosen.try_iter().for_each(|choice| self.choose(choice));
                    // Undo the effect of any earlier read that the watcher discarded.
                    self.last_good_mods.clone_from(&last_good_mods);
                    crash::catch(|| self.load()).unwrap_or_else(|panic| self.after_panic(&panic))
                };
                let Some(load) = watcher.read_when_quiet(read) else { return };
                if std::mem::replace(&mut last, load.fingerprint) != load.fingerprint {
                    on_change(load);
                }
            }
        });
        (first, watch)
    }
}

/// A handle to the thread that watches the mods. Dropping it stops the thread.
pub struct Watch {
    waker: Waker,
    choices: Sender<Choice>,
}

impl Watch {
    /// Triggers a reload with the player's choice.
    pub fn choose(&self, choice: Choice) {
        _ = self.choices.send(choice);
        self.waker.wake();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.waker.stop();
    }
}
