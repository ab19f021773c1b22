//! The player's files, in memory. IndexedDB is asynchronous, so the page stores each change afterwards.

use delvers_host::{Lock, Storage};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// The end of a file has changed.
#[derive(Serialize)]
pub(crate) struct Change {
    path: PathBuf,
    /// How many of its bytes stay.
    from: usize,
    /// How many bytes follow those. `None` if the file is gone.
    length: Option<usize>,
}

#[derive(Debug, Default)]
struct Files {
    /// The most recently written is last.
    all: Vec<(PathBuf, Vec<u8>)>,
    /// For each changed file, the offset of its first changed byte.
    changed: BTreeMap<PathBuf, usize>,
}

impl Files {
    fn get(&self, path: &Path) -> Option<&Vec<u8>> {
        self.all.iter().rfind(|(own, _)| own == path).map(|(_, bytes)| bytes)
    }

    fn take(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let index = self.all.iter().rposition(|(own, _)| own == path).ok_or(io::ErrorKind::NotFound)?;
        Ok(self.all.remove(index).1)
    }

    fn put(&mut self, path: &Path, bytes: Vec<u8>, unchanged: usize) {
        _ = self.take(path);
        self.all.push((path.into(), bytes));
        let from = self.changed.entry(path.into()).or_insert(unchanged);
        *from = unchanged.min(*from);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Arc<Mutex<Files>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a file that the page has stored already.
    pub fn restore(&self, path: PathBuf, bytes: Vec<u8>) {
        self.files().all.push((path, bytes));
    }

    /// Returns the changes since the last call in the order of writing, and their bytes one after another.
    pub fn take_changes(&self) -> (Vec<Change>, Vec<u8>) {
        let mut files = self.files();
        let (mut changed, mut changes, mut bytes) = (std::mem::take(&mut files.changed), Vec::new(), Vec::new());
        for (path, file) in &files.all {
            if let Some(from) = changed.remove(path) {
                changes.push(Change { path: path.clone(), from, length: Some(file.len() - from) });
                bytes.extend(&file[from..]);
            }
        }
        changes.extend(changed.into_keys().map(|path| Change { path, from: 0, length: None }));
        (changes, bytes)
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
        match self.files().get(path) {
            Some(bytes) if bytes.len() as u64 > max_bytes => Err(io::ErrorKind::FileTooLarge.into()),
            bytes => Ok(bytes.cloned()),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        self.files().get(path).is_some()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files().all.iter().rev().map(|(path, _)| path).filter(|it| it.parent() == Some(folder)).cloned().collect()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files().put(path, bytes.into(), 0);
        Ok(())
    }

    fn create_new(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { self.write(path, bytes) }
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files();
        let mut file = files.take(path)?;
        let unchanged = file.len();
        file.extend(bytes);
        files.put(path, file, unchanged);
        Ok(())
    }

    /// The page stores all changes of one report in one transaction, so every write is atomic.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }

    fn replace_with_backup(&self, path: &Path, bytes: &[u8], backup: &Path) -> io::Result<()> {
        if self.exists(path) {
            self.rename(path, backup)?;
        }
        self.write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = self.files();
        let bytes = files.take(from)?;
        files.changed.insert(from.into(), 0);
        files.put(to, bytes, 0);
        Ok(())
    }

    /// The page lets only one tab store anything.
    fn lock(&self, _: &Path) -> io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }
}
