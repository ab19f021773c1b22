//! A mod as its editor has it.

use delvers_content::{Files, Location, ModSource, read_limited};
use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use unicode_normalization::UnicodeNormalization;

type Written = BTreeMap<String, Arc<[u8]>>;

/// Files in memory, over those of a saved mod if there is one. Its clones share them.
#[derive(Clone, Debug)]
pub struct Draft {
    root: String,
    saved: Option<Location>,
    written: Arc<Mutex<Written>>,
}

impl Draft {
    /// `root` stands for its folder in messages.
    pub fn empty(root: &str) -> Self {
        Self { root: root.into(), saved: None, written: Arc::default() }
    }

    pub fn over(saved: Location) -> Self {
        Self { root: saved.shown(), saved: Some(saved), written: Arc::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, path: &str, bytes: Arc<[u8]>) {
        self.lock().insert(path.nfc().collect(), bytes);
    }

    /// The file is then as it was saved, or gone.
    pub fn forget(&self, path: &str) {
        self.lock().remove(&path.nfc().collect::<String>());
    }

    /// The files that are in memory, by path.
    pub fn written(&self) -> Written {
        self.lock().clone()
    }

    pub fn location(&self) -> Location {
        Location::new(self.clone())
    }
}

impl ModSource for Draft {
    fn shown(&self) -> String {
        self.root.clone()
    }

    fn read_into(&self, files: &mut Files) -> Result<(), String> {
        self.saved.iter().try_for_each(|saved| saved.source().read_into(files))?;
        self.lock().iter().try_for_each(|(path, bytes)| files.offer(path, |most| read_limited(&bytes[..], most)))
    }

    fn real_path(&self) -> Option<PathBuf> {
        self.saved.as_ref()?.source().real_path()
    }
}
