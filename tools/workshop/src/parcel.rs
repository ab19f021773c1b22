//! A mod's files on their way to the page.

use delvers_content::{Role, is_clutter, paths_in_zip, read_limited};
use delvers_web::Reply;
use std::io::Cursor;
use zip::ZipArchive;

/// A draft is held in memory several times over. `page/limits.ts` has the same sizes.
const MOST_BYTES: u64 = 32 << 20;
const MOST_FILES: usize = 2_000;

pub(crate) type Parcel = Vec<(String, Vec<u8>)>;

/// Each file's path and length, and their bytes one after another. The editor gets all text as UTF-8.
pub(crate) fn reply_with(mut files: Parcel) -> Reply {
    let is_text =
        |role| matches!(role, Role::Manifest | Role::Definitions | Role::Scenario | Role::Script | Role::Translation);
    for (_, bytes) in files.iter_mut().filter(|(path, _)| Role::of(path).is_some_and(is_text)) {
        if let (text, encoding, false) = encoding_rs::UTF_8.decode(bytes)
            && encoding != encoding_rs::UTF_8
        {
            *bytes = text.into_owned().into();
        }
    }
    let lengths: Vec<(&String, usize)> = files.iter().map(|(path, bytes)| (path, bytes.len())).collect();
    Reply::new(&lengths, files.iter().flat_map(|(_, bytes)| bytes).copied().collect())
}

/// Refuses a zip by the sizes that it declares, and unpacks no entry past its declared size.
pub fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| "it has been cut short, or holds no zip")?;
    if zip.len() > MOST_FILES {
        return Err(format!("it holds more than {MOST_FILES} files"));
    }
    let declared = (0..zip.len()).filter_map(|index| Some(zip.by_index_raw(index).ok()?.size()));
    if declared.fold(0, u64::saturating_add) > MOST_BYTES {
        return Err(format!("its files come to more than {} MB", MOST_BYTES >> 20));
    }
    let mut files = Parcel::new();
    for (index, path) in paths_in_zip(&mut zip)?.into_iter().filter(|(_, path)| !path.split('/').any(is_clutter)) {
        let entry = zip.by_index(index).map_err(|error| format!("{path} cannot be unpacked: {error}"))?;
        if entry.is_symlink() {
            return Err(format!("{path} is a link; zip the file itself instead"));
        }
        if entry.is_file() {
            let size = entry.size();
            let bytes = read_limited(entry, size).map_err(|_| format!("{path} is damaged"))?;
            files.push((path, bytes.to_vec()));
        }
    }
    match files.iter().any(|(path, _)| Role::of(path) == Some(Role::Manifest)) {
        true => Ok(files),
        false => Err("it holds no mod: there is no mod.yaml in it".into()),
    }
}
