//! [`Storage`] on a file system.

use crate::storage::{Lock, Storage};
use std::{
    cmp::Reverse,
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The [`Storage`] that uses the real file system.
#[derive(Clone, Copy)]
pub struct Disk;

/// Follows symlinks to the real path. Renaming a new file over a link would replace the link, not its target.
fn resolve_links(path: &Path) -> PathBuf {
    // `canonicalize` would fail for a link whose target does not exist yet.
    const MAX_LINKS: usize = 32;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

/// Creates the parent folder of `path`, and returns it.
fn make_folder(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    // Hide the error's kind, or callers would take `AlreadyExists` to mean that the new file's name is taken.
    fs::create_dir_all(folder).map(|()| folder).map_err(io::Error::other)
}

impl Storage for Disk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
            // Opening a pipe or a device could block forever.
            Ok(it) if !it.is_file() => Err(io::Error::other("it is not an ordinary file")),
            Ok(it) if it.len() > max_bytes => {
                Err(io::Error::other(format!("it is larger than {} MB", max_bytes >> 20)))
            }
            Ok(_) => fs::read(path).map(Some),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort_by_cached_key(|path| (Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()), path.clone()));
        paths
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder(path).and_then(|_| fs::write(path, bytes))
    }

    fn create_new(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder(path).and_then(|_| File::create_new(path))?.write_all(bytes)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        OpenOptions::new().append(true).open(path)?.write_all(bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = resolve_links(path);
        let mut file = tempfile::NamedTempFile::new_in(make_folder(&path)?)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    }

    fn replace_with_backup(&self, path: &Path, bytes: &[u8], backup: &Path) -> io::Result<()> {
        let [current, backup] = [path, backup].map(resolve_links);
        // The lock makes fixed temporary names safe, and fixed names keep crashes from piling up temporary files.
        let (fresh, spare) = (current.with_extension("writing"), backup.with_extension("spare"));
        let folder = make_folder(&current)?;
        let mut file = File::create(&fresh)?;
        file.write_all(bytes).and_then(|()| file.sync_all())?;
        if current.exists() {
            // Link or copy instead of renaming, so that the current file always exists.
            _ = fs::remove_file(&spare);
            fs::hard_link(&current, &spare).or_else(|_| fs::copy(&current, &spare).map(drop))?;
            fs::rename(&spare, &backup)?;
        }
        fs::rename(&fresh, &current)?;
        // The rename is durable only once its folder is synced. Some systems cannot open a folder, so ignore errors.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let file = make_folder(path).and_then(|_| File::create(path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, play on unlocked.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(file))),
        }
    }
}
