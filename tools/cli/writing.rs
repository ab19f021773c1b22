//! Writing the verbs' output files, without destroying any file that a mod reads.

use crate::output::{Failure, note, plain_lines};
use delvers_content::{Content, ModId};
use delvers_workbench::{check_safe_to_overwrite, scaffold};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub fn write_error(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Error(format!("{} cannot be written: {error}", path.display()))
}

/// Writes a file, creating its folder if needed.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes)).map_err(write_error(path))
}

/// Writes a picture, recording or report. It may replace an earlier one, but not a save or a mod's file.
pub fn write_result(path: &Path, bytes: &[u8], content: &Content) -> Result<(), Failure> {
    check_safe_to_overwrite(path, Some(content)).map_err(Failure::Error)?;
    write(path, bytes)
}

/// Writes a mod's files. An existing file is an error unless `force` is set, which backs up each one that differs.
pub fn write_mod<B: AsRef<[u8]>>(folder: &Path, files: &[(impl AsRef<str>, B)], force: bool) -> Result<(), Failure> {
    let paths = || files.iter().map(|(name, bytes)| (folder.join(name.as_ref()), bytes.as_ref()));
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    if let Some((path, _)) = paths().find(|(path, _)| !force && exists(path)) {
        let path = path.display();
        return Err(Failure::Error(format!("{path} is there already, so nothing was written; --force overwrites it")));
    }
    for (path, bytes) in paths().filter(|(path, bytes)| fs::read(path).ok().as_deref() != Some(bytes)) {
        if exists(&path) {
            let mut backups = (1..).map(|number| PathBuf::from(format!("{}.{number}.bak", path.display())));
            let backup = backups.find(|backup| !exists(backup)).unwrap_or_default();
            fs::rename(&path, &backup).map_err(write_error(&backup))?;
            note(plain_lines(&format!("note: the file that was there is kept as {}", backup.display())));
        }
        write(&path, bytes)?;
    }
    Ok(())
}

/// Writes the schemas into `folder`, and returns their paths.
pub fn write_schemas(folder: &Path, content: &Content, home: &ModId) -> Result<Vec<PathBuf>, Failure> {
    let write_one = |(name, text): (String, String)| {
        let path = folder.join(name);
        write_result(&path, text.as_bytes(), content).map(|()| path)
    };
    scaffold::schemas(content, home).into_iter().map(write_one).collect()
}

/// Writes the schemas for the mod in `folder`, and those of the editors' settings that it lacks.
pub fn write_editor_support(folder: &Path, content: &Content, home: &ModId) -> Result<Vec<PathBuf>, Failure> {
    let mut written = write_schemas(&folder.join(scaffold::SCHEMA_FOLDER), content, home)?;
    for (path, text) in scaffold::editor_settings().into_iter().map(|(name, text)| (folder.join(name), text)) {
        if path.symlink_metadata().is_err() {
            write(&path, text.as_bytes())?;
            written.push(path);
        }
    }
    Ok(written)
}
