//! The few operations on named files that saves, replays and settings are built on.

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
};

/// A lock is held until this value is dropped.
pub type Lock = Box<dyn Any>;

/// A place to keep the player's files, such as a disk. Each method that writes also makes the file's folder.
pub trait Storage {
    /// Returns a file's bytes, or `None` if it does not exist. A file larger than `max_bytes` is an error.
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>>;

    fn exists(&self, path: &Path) -> bool;

    /// Lists the files in a folder, most recently written first.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Writes a file in place. A crash may leave it truncated.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Writes a new file, and fails with `AlreadyExists` if the name is taken.
    fn create_new(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Replaces a file atomically, so that a crash leaves either the old bytes or the new.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Like [`Storage::replace`], and keeps the old bytes as `backup`. The caller must hold a lock for the file.
    fn replace_with_backup(&self, path: &Path, bytes: &[u8], backup: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Takes the lock of that name. Returns `None` if another copy of the game holds it.
    fn lock(&self, path: &Path) -> io::Result<Option<Lock>>;
}

/// Returns the first unused name among `NAME.LABEL-1`, `NAME.LABEL-2` and so on.
pub(crate) fn unused_name(storage: &dyn Storage, path: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("{label}-{number}")));
    names.find(|name| !storage.exists(name)).unwrap_or_default()
}

/// Renames a damaged file so that nothing overwrites it, and returns its new name.
pub(crate) fn move_aside(storage: &dyn Storage, path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(storage, path, "damaged");
    storage.rename(path, &aside).map(|()| aside)
}

/// Calls `create` on each path until one is free, and returns it. Checking first would race with other processes.
pub(crate) fn create_first_free(
    paths: impl Iterator<Item = PathBuf>,
    create: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut attempts = paths.map(|path| create(&path).map(|()| path));
    let is_taken = |error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists;
    attempts.find(|attempt| !attempt.as_ref().is_err_and(is_taken)).ok_or(io::ErrorKind::AlreadyExists)?
}
