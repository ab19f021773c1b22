//! Converts between the editor's addresses and the files of mods.

use crate::places;
use delvers_analysis::{Project, Spot};
use delvers_workbench::portable_file_name;
use std::{
    fs, io,
    path::{self, Path, PathBuf},
};
use url::Url;

/// Returns the nearest folder above the file that has a manifest, and the file's path in it.
pub(super) fn find_mod(uri: &str) -> Option<(PathBuf, String)> {
    let file = Url::parse(uri).ok()?.to_file_path().ok();
    // The copies are only those files of a mod that have been looked at.
    let file = file.filter(|file| places::copied_sources().is_none_or(|copies| !file.starts_with(copies)))?;
    let has_manifest = |folder: &&Path| ["mod.yaml", "mod.yml"].iter().any(|name| folder.join(name).is_file());
    // A manifest that has yet to be saved makes its folder a mod too.
    let unsaved = file.parent().filter(|_| file.ends_with("mod.yaml"));
    let folder = unsaved.or_else(|| file.ancestors().find(has_manifest))?;
    let parts: Option<Vec<&str>> = file.strip_prefix(folder).ok()?.iter().map(|part| part.to_str()).collect();
    Some((folder.into(), parts?.join("/")))
}

pub(super) fn uri_of(folder: &Path, path: &str) -> Option<String> {
    Url::from_file_path(path::absolute(folder.join(path)).ok()?).ok().map(String::from)
}

/// An editor can open only what is in a folder, so the file of a mod that is built in or zipped is copied to one.
pub(super) fn folder_of(spot: &Spot, project: &Project) -> io::Result<PathBuf> {
    if Path::new(&spot.root).is_dir() {
        return Ok(spot.root.clone().into());
    }
    let name = Path::new(&spot.root).file_name().unwrap_or_default().to_string_lossy();
    let folder = places::copied_sources().ok_or(io::ErrorKind::NotFound)?.join(portable_file_name(&name));
    let wanted = project.files_of(&spot.root).find(|(path, _)| *path == spot.path);
    wanted.map_or(Ok(()), |(path, bytes)| write_read_only(&folder.join(path), bytes))?;
    Ok(folder)
}

/// An edit to a copy would change nothing in the game, so the editor should refuse it.
fn write_read_only(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    _ = fs::remove_file(path);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)?;
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}
