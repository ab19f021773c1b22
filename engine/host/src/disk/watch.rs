//! Says when something under some paths may have changed.
//!
//! File events cannot be trusted in detail: files in a new folder are rarely reported, and a folder that is deleted
//! and put back goes silent. So any event means only "look again", and the watches are laid afresh each time.
//! A network drive, or one that WSL shares, sends no events at all, so the files' times are looked at now and then too.

use super::folder::stamp_of;
use delvers_content::Role;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    time::{Duration, Instant},
};

/// Long enough for an editor to finish a save that takes several steps.
const QUIET: Duration = Duration::from_millis(30);
/// After this much of it, the save has most likely finished.
const LULL: Duration = Duration::from_millis(4);
/// Files that never stop changing still get looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// Between two looks at the files' times.
const POLLING: Duration = Duration::from_secs(2);

enum Signal {
    Changed,
    Stop,
}

pub struct Watcher {
    paths: Vec<PathBuf>,
    sender: Sender<Signal>,
    signals: Receiver<Signal>,
    watches: Option<RecommendedWatcher>,
    /// Of the files as they were last read.
    stamps: Vec<u64>,
}

/// Reaches a [`Watcher`] that is waiting on another thread.
#[derive(Clone)]
pub struct Waker(Sender<Signal>);

impl Waker {
    /// Acts like a change to a file.
    pub fn wake(&self) {
        _ = self.0.send(Signal::Changed);
    }

    pub fn stop(&self) {
        _ = self.0.send(Signal::Stop);
    }
}

impl Watcher {
    /// The paths need not exist yet. Changes count from now.
    pub fn new(paths: &[PathBuf]) -> Self {
        let (sender, signals) = channel();
        let paths = paths.iter().filter_map(|path| std::path::absolute(path).ok()).collect();
        let mut watcher = Self { paths, sender, signals, watches: None, stamps: Vec::new() };
        (watcher.watches, watcher.stamps) = (watcher.lay_watches(), watcher.stamps());
        watcher
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Blocks until there has been a change and then a moment of quiet, and returns what `read` gave; or `None` once
    /// told to stop. `read` starts early and runs while the quiet lasts. If the quiet is broken, it runs again.
    pub fn read_when_quiet<T>(&mut self, mut read: impl FnMut() -> T) -> Option<T> {
        while !self.hears_change(POLLING)? && self.stamps() == self.stamps {}
        let (start, mut lull) = (Instant::now(), LULL);
        loop {
            while start.elapsed() < LONGEST_WAIT && self.hears_change(lull)? {}
            let quiet_until = Instant::now() + (QUIET - lull);
            // Before anything is read, so that no change can fall between the reading and the next wait.
            (self.watches, self.stamps) = (self.lay_watches(), self.stamps());
            let reading = read();
            let is_overdue = start.elapsed() >= LONGEST_WAIT;
            if is_overdue || !self.hears_change(quiet_until.saturating_duration_since(Instant::now()))? {
                return Some(reading);
            }
            lull = QUIET;
        }
    }

    /// Nothing once told to stop.
    fn hears_change(&self, within: Duration) -> Option<bool> {
        match self.signals.recv_timeout(within) {
            Ok(Signal::Changed) => Some(true),
            Err(RecvTimeoutError::Timeout) => Some(false),
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    fn stamps(&self) -> Vec<u64> {
        self.paths_and_links().iter().map(|path| stamp_of(path)).collect()
    }

    fn paths_and_links(&self) -> Vec<PathBuf> {
        // A mod in a watched folder may be a link to somewhere else.
        let children = self.paths.iter().flat_map(|path| std::fs::read_dir(path).into_iter().flatten().flatten());
        let is_manifest = |it: std::fs::DirEntry| Role::of(&it.file_name().to_string_lossy()) == Some(Role::Manifest);
        let is_mod = |path: &PathBuf| std::fs::read_dir(path).into_iter().flatten().flatten().any(is_manifest);
        let links = children.map(|entry| entry.path()).filter(|path| path.is_symlink() && is_mod(path));
        self.paths.iter().cloned().chain(links).collect()
    }

    fn lay_watches(&self) -> Option<RecommendedWatcher> {
        let given = self.paths_and_links();
        let roots: Vec<PathBuf> =
            given.iter().flat_map(|path| [resolve_existing(path), resolve_parent(path)]).collect();

        let (sender, of_interest) = (self.sender.clone(), roots.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            let concerns =
                |path: &PathBuf| of_interest.iter().any(|root| path.starts_with(root) || root.starts_with(path));
            if event.map_or(true, |event| event.paths.is_empty() || event.paths.iter().any(concerns)) {
                _ = sender.send(Signal::Changed);
            }
        };
        // With the default mask, our own reading would set off the next reload.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watches = RecommendedWatcher::new(on_event, config).ok()?;
        // The folders above notice a root being created, replaced or deleted. They come first, so that a folder
        // which is both ends up watched in depth.
        for above in roots.iter().filter_map(|root| root.ancestors().skip(1).find(|path| path.is_dir())) {
            watches.watch(above, RecursiveMode::NonRecursive).ok()?;
        }
        for root in roots.iter().filter(|root| root.is_dir() && !root.is_symlink()) {
            watches.watch(root, RecursiveMode::Recursive).ok()?;
        }
        Some(watches)
    }
}

/// The path with links resolved in as much of it as exists.
fn resolve_existing(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| resolve_parent(path))
}

/// The same, but a link at the very end stays a link.
fn resolve_parent(path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => resolve_existing(parent).join(name),
        _ => path.into(),
    }
}
