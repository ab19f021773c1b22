//! Reading a mod from a zip. Nothing is ever unpacked to disk.

use super::files::{Files, Role, is_clutter, read_limited};
use crate::{file_index::FileIndex, limits};
use std::io::{Read, Seek};
use zip::ZipArchive;

/// Returns the index of each of the mod's entries, and its path in the mod.
pub fn paths_in_zip(zip: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<(usize, String)>, String> {
    if zip.len() > limits::MOD_FILES {
        return Err(format!("the zip holds more than {} files", limits::MOD_FILES));
    }
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| format!("the zip is damaged: {error}"))?;
        // Some archivers write UTF-8 names without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let has_drive = |path: &String| path.split('/').any(|part| part.contains(':') && !is_clutter(part));
        let inside = FileIndex::normalise(name).filter(|path| !has_drive(path));
        names.push(inside.ok_or_else(|| format!("the entry `{name}` leads outside the mod"))?);
    }
    let wrapper = wrapping_folder(&names);
    Ok(names.iter().enumerate().filter_map(|(index, name)| Some((index, name.strip_prefix(wrapper)?.into()))).collect())
}

/// Offers each file in a zipped mod to `files`.
pub fn read_zip(bytes: impl Read + Seek, files: &mut Files) -> Result<(), String> {
    let mut zip = ZipArchive::new(bytes)
        .map_err(|error| format!("a mod is a folder or a zip, and this does not open as one: {error}"))?;
    for (index, path) in paths_in_zip(&mut zip)? {
        files.offer(&path, |most| {
            let entry = zip.by_index(index).map_err(|error| format!("it cannot be unpacked: {error}"))?;
            if entry.is_symlink() {
                Err("this is a link; zip the file itself instead".into())
            } else {
                read_limited(entry, most)
            }
        })?;
    }
    Ok(())
}

/// Returns the folder that holds the manifest, or "". Zipping a folder puts the whole mod one level down.
fn wrapping_folder(names: &[String]) -> &str {
    let manifests = names.iter().filter(|name| Role::of(name).is_some()).filter_map(|name| {
        let (folder, file) = name.split_at(name.find('/').map_or(0, |slash| slash + 1));
        (Role::of(file) == Some(Role::Manifest)).then_some(folder)
    });
    manifests.min_by_key(|folder| folder.len()).unwrap_or("")
}
