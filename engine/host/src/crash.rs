//! Catching panics and writing crash reports. A crash leaves the last good save untouched.

use crate::storage::create_first_free;
use delvers_view::App;
use std::{
    backtrace::Backtrace,
    cell::RefCell,
    env::consts::{ARCH, OS},
    fs, io,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Once,
};

thread_local!(static LAST_PANIC: RefCell<String> = RefCell::default());

/// A caught panic: its message and location, followed by a backtrace.
pub struct Panic(String);

/// Runs `work` and catches any panic. After a panic, the state that `work` used may be inconsistent: do not save it.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static FIRST: Once = Once::new();
    FIRST.call_once(install_panic_hook);
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panic(LAST_PANIC.take()))
}

/// Installs the hook that records panics for [`catch`]. Call it again after setting a hook that swallows panics.
pub fn install_panic_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        _ = LAST_PANIC.try_with(|last| last.replace(format!("{panic}\n\n{}", Backtrace::force_capture())));
        previous_hook(panic);
    }));
}

impl Panic {
    pub(crate) fn in_one_line(&self) -> String {
        self.0.lines().take(2).collect::<Vec<_>>().join(" ")
    }

    /// Writes a report in `folder`, and returns what to tell the player.
    pub fn report(&self, app: &mut App, folder: &Path) -> String {
        let report = match write_report(app, &self.0, folder) {
            Ok(path) => format!("There is a report in {}", path.display()),
            Err(error) => format!("No report could be written in {}: {error}", folder.display()),
        };
        format!("the game has crashed, through no fault of yours. Your last save is as it was.\n{report}")
    }
}

fn write_report(app: &mut App, panic: &str, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (1..).map(|number| folder.join(format!("crash-{number}")));
    let path = create_first_free(numbered, |path| fs::create_dir(path))?;
    let mut lines = vec![format!("delvers {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"))];
    let active = app.mods().iter().filter(|entry| entry.state.is_active());
    lines.extend(active.map(|entry| format!("mod: {} {} ({})", entry.id, entry.version, entry.location)));
    lines.extend(app.world().map(|it| format!("run: seed {}, round {}, {}", it.seed(), it.turn(), it.level().id())));
    if let Some(replay) = app.salvage_replay() {
        fs::write(path.join("run.replay"), replay)?;
        lines.push("replay: `delvers replay run.replay` plays the run up to the crash".into());
    }
    fs::write(path.join("report.txt"), format!("{}\n\n{panic}\n", lines.join("\n")))?;
    Ok(path)
}
