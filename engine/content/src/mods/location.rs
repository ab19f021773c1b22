//! Where a mod's bytes come from. This crate opens no file itself: the host supplies a [`ModSource`] for each place.

use super::files::{Files, within_limit};
use crate::{Diagnostic, ModId};
use std::{
    collections::BTreeMap,
    fmt::Debug,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A place that holds one mod, or several.
pub trait ModSource: Debug + Send + Sync {
    /// The name of the place in messages.
    fn shown(&self) -> String;

    /// Offers each of the mod's files to `files`. An error means that the mod cannot be read at all.
    fn read_into(&self, files: &mut Files) -> Result<(), String>;

    /// The path to watch for changes, if the place has one.
    fn path(&self) -> Option<&Path> {
        None
    }

    /// The path with its links resolved, so that a mod which is found by two paths counts once.
    fn real_path(&self) -> Option<PathBuf> {
        None
    }

    /// The mods in this place, if it is a folder of mods.
    fn mods_inside(&self) -> Vec<Location> {
        Vec::new()
    }
}

/// A shared handle to a [`ModSource`].
#[derive(Clone, Debug)]
pub struct Location(pub(super) Arc<dyn ModSource>);

impl Location {
    pub fn new(source: impl ModSource + 'static) -> Self {
        Self(Arc::new(source))
    }

    /// A mod made of these paths and bytes. `label` stands for its folder in messages.
    pub fn in_memory<P: Into<String>, B: AsRef<[u8]>>(label: &str, files: impl IntoIterator<Item = (P, B)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.as_ref().into())).collect();
        Self::new(InMemory { label: label.into(), files })
    }

    /// A mod that keeps the files as they were read, whatever becomes of them on disk.
    pub(crate) fn snapshot_of(files: &Files) -> Self {
        Self::new(InMemory { label: files.root.clone(), files: files.contents().collect() })
    }

    pub fn shown(&self) -> String {
        self.0.shown()
    }

    pub fn source(&self) -> &dyn ModSource {
        &*self.0
    }

    pub fn files(&self) -> Files {
        self.read(None, false)
    }

    /// Reads the files that the engine has a use for: all of them, or the manifest alone.
    pub(crate) fn read(&self, owner: Option<&ModId>, only_manifest: bool) -> Files {
        let mut files = Files::new(self.shown(), owner, only_manifest);
        if let Err(cause) = self.0.read_into(&mut files) {
            files.faults.push(Diagnostic::about_file(&files.root, owner, cause));
        }
        files
    }
}

#[derive(Debug)]
struct InMemory {
    label: String,
    files: BTreeMap<String, Arc<[u8]>>,
}

impl ModSource for InMemory {
    fn shown(&self) -> String {
        self.label.clone()
    }

    fn read_into(&self, files: &mut Files) -> Result<(), String> {
        self.files.iter().try_for_each(|(path, bytes)| files.offer(path, |most| within_limit(bytes.clone(), most)))
    }
}
