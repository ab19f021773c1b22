//! Opens a Tiled map, and the files that it refers to: tile sets, templates and images.

use super::{
    precheck::{Places, precheck},
    upgrade::upgrade,
};
use crate::{
    Diagnostic, Id, Picture, SourceFile, file_index::FileIndex, formats, images, mods::Files, tiled_json::as_xml,
};
use std::{
    cell::RefCell,
    io::{self, Cursor},
    path::Path,
    sync::Arc,
};

/// The most tile set and template files that one map may use.
const MOST_FILES: usize = 100;

/// Returns a file's path in the mod, and its bytes. The `tiled` crate has already joined `path` to its base folder.
fn fetch<'a>(files: &'a Files, index: &FileIndex, path: &Path) -> Result<(String, &'a Arc<[u8]>), String> {
    let written = path.to_string_lossy().replace('\\', "/");
    formats::check_supported(&written).map_err(|wrong| wrong.in_one_line())?;
    let inside = FileIndex::normalise(&written).filter(|_| !written.contains(':'));
    let inside = inside.ok_or_else(|| format!("`{written}` is outside the mod"))?;
    let found = index.find(&inside).and_then(|path| Some((path, files.get(path)?)));
    let (path, bytes) = found.ok_or_else(|| format!("the mod has no file `{inside}` that can be used here"))?;
    bytes.map(|bytes| (path.into(), bytes)).map_err(|cause| format!("`{path}`: {cause}"))
}

pub(super) const KEEP_INSIDE: &str = "keep tile sets, templates and images in the mod's folder";

pub(super) fn open_map(id: &Id, files: &Files) -> Result<(tiled::Map, Places), Diagnostic> {
    let (index, owner) = (files.index(), id.owner().into());
    let (checked, precheck_error) = (RefCell::new(Vec::new()), RefCell::new(None));
    let read = |path: &Path| {
        let mut checked = checked.borrow_mut();
        let (path, bytes) = fetch(files, &index, path).map_err(io::Error::other)?;
        if checked.len() > MOST_FILES {
            return Err(io::Error::other(format!("it uses more than {MOST_FILES} other files")));
        }
        let file = SourceFile::decode(Clone::clone(&owner), files.shown(&path), bytes);
        let sound = as_xml(&path, &file).and_then(|xml| Ok((precheck(&file, &xml, checked.is_empty())?, xml)));
        let sound = sound.map_err(|fault| precheck_error.replace(Some(fault)));
        let (places, xml) = sound.map_err(|_| io::ErrorKind::InvalidData)?;
        checked.push(places);
        let folder = Path::new(&path).parent().unwrap_or(Path::new(""));
        let size_of = |source: &str| Some(open_image(files, &index, &folder.join(source)).ok()?.size);
        upgrade(&xml, size_of).map(Cursor::new).map_err(io::Error::other)
    };
    let map = tiled::Loader::with_reader(read).load_tmx_map(id.bare());
    let places: Places = checked.take().into_iter().next().unwrap_or_default();
    let explain = |error| {
        let (message, help) = match error {
            tiled::Error::ResourceLoadingError { err, .. } => (err.to_string(), KEEP_INSIDE),
            other => (format!("this is not a readable map: {other}"), "open it in Tiled and save it again"),
        };
        Diagnostic::about_file(files.shown(id.bare()), Some(&owner), message).with_help(help)
    };
    map.map(|map| (map, places)).map_err(|error| precheck_error.take().unwrap_or_else(|| explain(error)))
}

pub(super) fn open_image(files: &Files, index: &FileIndex, path: &Path) -> Result<Arc<Picture>, String> {
    let (name, bytes) = fetch(files, index, path)?;
    Ok(images::decode(&name, bytes).map_err(|cause| format!("`{name}` {cause}"))?.frames.swap_remove(0))
}
