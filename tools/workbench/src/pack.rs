//! Zipping a mod.

use delvers_content::{Location, Usage};
use std::{
    io::{self, Read, Seek, Write},
    path::PathBuf,
};
use unicode_normalization::UnicodeNormalization;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The files of a mod's folder, split into those to pack and those to leave out.
pub struct Selection {
    /// Each file's path in the mod, and its path on disk.
    pub packed: Vec<(String, PathBuf)>,
    pub left_out: Vec<String>,
}

/// Matches a top-level readme or any licence in a text format: `LICENSE-MIT`, but not `license.key` or
/// `license_key.txt`.
fn is_readme_or_license(path: &str) -> bool {
    const QUALIFIERS: [&str; 16] = [
        "mit", "apache", "bsd", "gpl", "lgpl", "mpl", "isc", "zlib", "cc", "cc0", "by", "sa", "ofl", "lesser", "art",
        "code",
    ];
    let path = path.to_lowercase();
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut words = stem.split(['.', '-', '_']);
    let first = words.next().unwrap_or_default();
    // A word of one or two characters may be a version number or a language code.
    let is_plain = words.all(|word| QUALIFIERS.contains(&word) || word.len() <= 2);
    let is_named_so =
        ["license", "licence", "copying", "ofl"].contains(&first) || first == "readme" && folder.is_empty();
    ["md", "txt", "rst", "adoc", "0", "lesser"].contains(&ending)
        && (is_named_so && is_plain || ["licenses", "licences"].contains(&folder))
}

/// Returns whether each path is packed. Only the files known to belong to the mod are, since its folder may also hold
/// notes, renders and keys.
pub fn choose(location: &Location, paths: &[&str]) -> Result<impl Fn(&str) -> bool + use<>, String> {
    let Usage { used, listed } = Usage::of(location);
    let is_listed = |entry: &str, name: &str| Usage::covers(entry, &name.nfc().collect::<String>());
    if let Some(entry) = listed.iter().find(|entry| !paths.iter().any(|name| is_listed(entry, name))) {
        return Err(format!("mod.yaml has `{entry}` under `include`, and the mod has no such file or folder"));
    }
    Ok(move |name: &str| {
        used.contains(&name.nfc().collect::<String>())
            || is_readme_or_license(name)
            || listed.iter().any(|entry| is_listed(entry, name))
    })
}

/// `except` is the output zip, which may be in the folder under any name.
#[cfg(not(target_family = "wasm"))]
pub fn select_files(folder: &std::path::Path, except: &std::path::Path) -> Result<Selection, String> {
    use delvers_host::disk;
    let (mut files, except) = (disk::files_under(folder)?, except.canonicalize().ok());
    files.retain(|(_, path)| path.canonicalize().ok() != except);
    let is_packed = choose(&disk::location(folder), &files.iter().map(|(name, _)| &**name).collect::<Vec<_>>())?;
    let (packed, rest): (Vec<_>, Vec<_>) = files.into_iter().partition(|(name, _)| is_packed(name));
    let at_top = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let hidden = at_top.map(|name| name.to_string_lossy().into_owned()).filter(|name| name.starts_with('.'));
    let mut left_out: Vec<String> = hidden.chain(rest.into_iter().map(|(name, _)| name)).collect();
    left_out.sort();
    Ok(Selection { packed, left_out })
}

/// Writes the zip. It stores no dates, so the same files always give the same bytes.
pub fn write_zip(
    files: impl IntoIterator<Item = (impl AsRef<str>, io::Result<impl Read>)>,
    to: impl Write + Seek,
) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for (name, file) in files {
        let name = name.as_ref();
        zip.start_file(name, SimpleFileOptions::default())?;
        let copied = file.and_then(|mut file| io::copy(&mut file, &mut zip));
        copied.map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    }
    zip.finish()?.flush()
}
