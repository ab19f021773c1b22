//! How the verbs write files. None of these loses a file that a mod reads.

use crate::output::{Failure, note, plain_lines};
use delvers_content::{Content, ModId};
use delvers_workbench::{check_is_no_source, scaffold};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Error(format!("{} cannot be written: {error}", path.display()))
}

/// Makes the file's folder too.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes)).map_err(unwritable(path))
}

/// For a picture, a recording or a report, which may replace an earlier one.
pub fn write_result(path: &Path, bytes: &[u8], content: &Content) -> Result<(), Failure> {
    check_is_no_source(path, Some(content)).map_err(Failure::Error)?;
    write(path, bytes)
}

/// For the files of a mod. With `force`, each that is there already and differs is kept as a backup.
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
            fs::rename(&path, &backup).map_err(unwritable(&backup))?;
            note(plain_lines(&format!("note: the file that was there is kept as {}", backup.display())));
        }
        write(&path, bytes)?;
    }
    Ok(())
}

/// Returns the paths of the schemas.
pub fn write_schemas(folder: &Path, content: &Content, home: &ModId) -> Result<Vec<PathBuf>, Failure> {
    let write_one = |(name, text): (String, String)| {
        let path = folder.join(name);
        write_result(&path, text.as_bytes(), content).map(|()| path)
    };
    scaffold::schemas(content, home).into_iter().map(write_one).collect()
}

/// The schemas of the mod in `folder`, and the settings that lead an editor to them, unless it has its own.
pub fn write_editor_support(folder: &Path, content: &Content, home: &ModId) -> Result<Vec<PathBuf>, Failure> {
    let settings = folder.join(scaffold::EDITOR_SETTINGS);
    let mut written = write_schemas(&folder.join(scaffold::SCHEMA_FOLDER), content, home)?;
    if settings.symlink_metadata().is_err() {
        write(&settings, scaffold::editor_settings().as_bytes())?;
        written.push(settings);
    }
    Ok(written)
}
