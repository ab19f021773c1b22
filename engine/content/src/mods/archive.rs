//! Reading a mod from a zip. Nothing is ever unpacked to disk.

use super::{
    files::{FileIndex, Files, Role, is_clutter},
    folder::{read_limited, unreadable},
};
use crate::limits;
use std::{fs, io::BufReader, path::Path};
use zip::ZipArchive;

pub(super) fn read_into(path: &Path, files: &mut Files) -> Result<(), String> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("a mod is a folder or a zip, and this is neither".into());
    }
    if metadata.len() > limits::MOD_BYTES {
        return Err(format!("the zip is larger than {} MB", limits::MOD_BYTES >> 20));
    }
    let file = BufReader::new(fs::File::open(path).map_err(unreadable)?);
    let mut zip = ZipArchive::new(file)
        .map_err(|error| format!("a mod is a folder or a zip, and this does not open as one: {error}"))?;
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
    for (index, name) in names.iter().enumerate() {
        let Some(relative) = name.strip_prefix(wrapper) else { continue };
        files.offer(relative, |most| {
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

/// Zipping a folder, rather than its contents, puts the whole mod one level down.
fn wrapping_folder(names: &[String]) -> &str {
    let manifests = names.iter().filter(|name| Role::of(name).is_some()).filter_map(|name| {
        let (folder, file) = name.split_at(name.find('/').map_or(0, |slash| slash + 1));
        (Role::of(file) == Some(Role::Manifest)).then_some(folder)
    });
    manifests.min_by_key(|folder| folder.len()).unwrap_or("")
}
