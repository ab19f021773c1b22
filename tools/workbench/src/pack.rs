//! Zipping a mod.

use delvers_content::files_under;
use std::{
    fs::File,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Backups, other builds of the mod, and what the tools leave behind.
fn is_leftover(path: &str) -> bool {
    let path = path.to_lowercase();
    path == "sheet.png"
        || ["~", ".bak", ".orig", ".tmp", ".zip", ".replay", "thumbs.db", "desktop.ini"]
            .iter()
            .any(|end| path.ends_with(end))
}

/// Each by its path in the mod. `except` is the zip itself, which may be among them under any name.
pub fn files_to_pack(folder: &Path, except: &Path) -> Result<Vec<(String, PathBuf)>, String> {
    let (mut files, except) = (files_under(folder)?, except.canonicalize().ok());
    files.retain(|(name, path)| !is_leftover(name) && path.canonicalize().ok() != except);
    Ok(files)
}

/// The same files always give the same bytes, since no dates are stored.
pub fn write_zip(files: &[(String, PathBuf)], to: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for (name, path) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        let copied = File::open(path).and_then(|mut file| io::copy(&mut file, &mut zip));
        copied.map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    }
    zip.finish()?.flush()
}
