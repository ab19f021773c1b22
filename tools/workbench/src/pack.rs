//! Zipping a mod.

use delvers_content::Usage;
use delvers_host::disk::{self, files_under};
use std::{
    fs::File,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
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

/// Selects only the files known to belong to the mod, since its folder may also hold notes, renders and keys. `except`
/// is the output zip, which may be in the folder under any name.
pub fn select_files(folder: &Path, except: &Path) -> Result<Selection, String> {
    let (usage, except) = (Usage::of(&disk::location(folder)), except.canonicalize().ok());
    let mut files = files_under(folder)?;
    files.retain(|(_, path)| path.canonicalize().ok() != except);
    let is_listed = |entry: &str, name: &str| Usage::covers(entry, &name.nfc().collect::<String>());
    if let Some(entry) = usage.listed.iter().find(|entry| !files.iter().any(|(name, _)| is_listed(entry, name))) {
        return Err(format!("mod.yaml has `{entry}` under `include`, and the mod has no such file or folder"));
    }
    let (packed, rest): (Vec<_>, Vec<_>) = files.into_iter().partition(|(name, _)| {
        usage.used.contains(&name.nfc().collect::<String>())
            || is_readme_or_license(name)
            || usage.listed.iter().any(|entry| is_listed(entry, name))
    });
    let at_top = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let hidden = at_top.map(|name| name.to_string_lossy().into_owned()).filter(|name| name.starts_with('.'));
    let mut left_out: Vec<String> = hidden.chain(rest.into_iter().map(|(name, _)| name)).collect();
    left_out.sort();
    Ok(Selection { packed, left_out })
}

/// Writes the zip. It stores no dates, so the same files always give the same bytes.
pub fn write_zip(files: &[(String, PathBuf)], to: impl Write + Seek) -> io::Result<()> {
    let mut zip = ZipWriter::new(to);
    for (name, path) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        let copied = File::open(path).and_then(|mut file| io::copy(&mut file, &mut zip));
        copied.map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    }
    zip.finish()?.flush()
}
