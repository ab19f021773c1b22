//! Looking up a mod's files by path.

use std::collections::{BTreeSet, HashMap};

/// Finds a file by name in the same way on every system, rather than as the file system would.
#[derive(Debug, Default)]
pub(crate) struct FileIndex {
    exact: BTreeSet<String>,
    folded: HashMap<String, String>,
}

impl FileIndex {
    pub fn new(exact: BTreeSet<String>) -> Self {
        Self { folded: exact.iter().map(|path| (path.to_lowercase(), path.clone())).collect(), exact }
    }

    /// Rewrites a path with `/` separators and without `.` or `..`. Returns `None` if it leads outside the mod.
    pub fn normalise(path: &str) -> Option<String> {
        if path.starts_with(['/', '\\']) {
            return None;
        }
        let mut parts = Vec::new();
        for part in path.trim().split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                name => parts.push(name),
            }
        }
        Some(parts.join("/"))
    }

    /// Returns the stored path that matches. Case is ignored, unless two files differ only in case.
    pub fn find(&self, path: &str) -> Option<&str> {
        self.exact.get(path).or_else(|| self.folded.get(&path.to_lowercase())).map(String::as_str)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.exact.iter().map(String::as_str)
    }
}
