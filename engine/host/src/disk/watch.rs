//! Detects that files under a set of paths may have changed.
//!
//! File events are unreliable: files in a new folder are rarely reported, and a folder that is deleted and recreated
//! stops reporting. So any event only triggers a rescan, and the watches are recreated each time. Network drives and
//! WSL shares send no events at all, so modification times are also polled.

use super::folder::metadata_hash;
use delvers_content::Role;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    time::{Duration, Instant},
};

/// How long files must stay unchanged before a read counts. An editor may save in several steps.
const QUIET: Duration = Duration::from_millis(30);
/// The pause after which a save has probably finished, so that reading can start early.
const SHORT_QUIET: Duration = Duration::from_millis(4);
/// The longest wait for quiet, so that files which never stop changing are still read.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// The time between two polls of the files' metadata.
const POLL_INTERVAL: Duration = Duration::from_secs(2);

enum Signal {
    Changed,
    Stop,
}

pub struct Watcher {
    paths: Vec<PathBuf>,
    sender: Sender<Signal>,
    signals: Receiver<Signal>,
    watches: Option<RecommendedWatcher>,
    /// The metadata hash of each watched path, as of the last read.
    stamps: Vec<u64>,
}

/// Wakes or stops a [`Watcher`] that is waiting on another thread.
#[derive(Clone)]
pub struct Waker(Sender<Signal>);

impl Waker {
    /// Wakes the watcher as if a file had changed.
    pub fn wake(&self) {
        _ = self.0.send(Signal::Changed);
    }

    pub fn stop(&self) {
        _ = self.0.send(Signal::Stop);
    }
}

impl Watcher {
    /// Starts watching. The paths need not exist yet.
    pub fn new(paths: &[PathBuf]) -> Self {
        let (sender, signals) = channel();
        let paths = paths.iter().filter_map(|path| std::path::absolute(path).ok()).collect();
        let mut watcher = Self { paths, sender, signals, watches: None, stamps: Vec::new() };
        (watcher.watches, watcher.stamps) = (watcher.create_watches(), watcher.stamps());
        watcher
    }

    pub fn waker(&self) -> Waker {
        Waker(self.sender.clone())
    }

    /// Blocks until files change and then settle, and returns the result of `read`, or `None` if stopped. `read` starts
    /// before the quiet period is over, and runs again if another change interrupts that period.
    pub fn read_when_quiet<T>(&mut self, mut read: impl FnMut() -> T) -> Option<T> {
        while !self.wait_for_change(POLL_INTERVAL)? && self.stamps() == self.stamps {}
        let (start, mut pause) = (Instant::now(), SHORT_QUIET);
        loop {
            while start.elapsed() < LONGEST_WAIT && self.wait_for_change(pause)? {}
            let quiet_until = Instant::now() + (QUIET - pause);
            // Renew the watches before reading, so that no change is missed between the read and the next wait.
            (self.watches, self.stamps) = (self.create_watches(), self.stamps());
            let reading = read();
            let is_overdue = start.elapsed() >= LONGEST_WAIT;
            if is_overdue || !self.wait_for_change(quiet_until.saturating_duration_since(Instant::now()))? {
                return Some(reading);
            }
            pause = QUIET;
        }
    }

    /// Returns whether a change is signalled within the timeout, or `None` if the watcher is stopped.
    fn wait_for_change(&self, within: Duration) -> Option<bool> {
        match self.signals.recv_timeout(within) {
            Ok(Signal::Changed) => Some(true),
            Err(RecvTimeoutError::Timeout) => Some(false),
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    fn stamps(&self) -> Vec<u64> {
        self.paths_and_links().iter().map(|path| metadata_hash(path)).collect()
    }

    fn paths_and_links(&self) -> Vec<PathBuf> {
        // A mod in a watched folder may be a link to somewhere else.
        let children = self.paths.iter().flat_map(|path| std::fs::read_dir(path).into_iter().flatten().flatten());
        let is_manifest = |it: std::fs::DirEntry| Role::of(&it.file_name().to_string_lossy()) == Some(Role::Manifest);
        let is_mod = |path: &PathBuf| std::fs::read_dir(path).into_iter().flatten().flatten().any(is_manifest);
        let links = children.map(|entry| entry.path()).filter(|path| path.is_symlink() && is_mod(path));
        self.paths.iter().cloned().chain(links).collect()
    }

    fn create_watches(&self) -> Option<RecommendedWatcher> {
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
        // The default mask includes reads, so each load would trigger another.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watches = RecommendedWatcher::new(on_event, config).ok()?;
        // Watch each root's nearest existing ancestor, to see the root being created, replaced or deleted. Ancestors
        // come first, so that a folder that is also a root ends up watched recursively.
        for above in roots.iter().filter_map(|root| root.ancestors().skip(1).find(|path| path.is_dir())) {
            watches.watch(above, RecursiveMode::NonRecursive).ok()?;
        }
        for root in roots.iter().filter(|root| root.is_dir() && !root.is_symlink()) {
            watches.watch(root, RecursiveMode::Recursive).ok()?;
        }
        Some(watches)
    }
}

/// Resolves symlinks in the part of the path that exists.
fn resolve_existing(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| resolve_parent(path))
}

/// Like [`resolve_existing`], but does not resolve the last component.
fn resolve_parent(path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => resolve_existing(parent).join(name),
        _ => path.into(),
    }
}
