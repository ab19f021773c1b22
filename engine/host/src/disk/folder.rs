//! Reading a mod from a folder.

use delvers_content::{Files, Role, is_clutter, limits, read_limited, unreadable};
use std::{
    collections::HashSet,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) fn read_into(root: &Path, files: &mut Files) -> Result<(), String> {
    let depth = if files.wants_only_manifest() { 0 } else { limits::FOLDER_DEPTH };
    for found in Walk::under(root, depth)? {
        match found.problem {
            None => files.offer(&found.relative, |max_bytes| read_up_to(&found.path, max_bytes))?,
            Some(cause) if Role::of(&found.relative).is_some_and(Role::may_be_unused) => {
                files.offer(&found.relative, |_| Err(cause))?;
            }
            Some(cause) if !files.wants_only_manifest() || Role::of(&found.relative) == Some(Role::Manifest) => {
                files.report_unreadable(&found.relative, cause);
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// Lists the YAML files under a folder, recursively and sorted. Skips editors' temporary files and the manifest.
pub fn yaml_files_under(root: &Path) -> Result<Vec<PathBuf>, String> {
    let is_wanted = |found: &WalkEntry| matches!(Role::of(&found.relative), Some(Role::Definitions | Role::Scenario));
    Ok(Walk::under(root, limits::FOLDER_DEPTH)?.into_iter().filter(is_wanted).map(|found| found.path).collect())
}

/// Lists the regular files under a folder, recursively, as pairs of a relative and a full path. Skips editors'
/// temporary files and links that lead outside the folder.
pub fn files_under(root: &Path) -> Result<Vec<(String, PathBuf)>, String> {
    let real_root = root.canonicalize().map_err(unreadable)?;
    let is_inside =
        |found: &WalkEntry| found.path.canonicalize().is_ok_and(|it| it.is_file() && it.starts_with(&real_root));
    Ok(Walk::under(root, limits::FOLDER_DEPTH)?
        .into_iter()
        .filter(is_inside)
        .map(|it| (it.relative, it.path))
        .collect())
}

/// Hashes the names, sizes and modification times of the files at or under a path, without reading them.
pub(crate) fn metadata_hash(root: &Path) -> u64 {
    let paths = Walk::under(root, limits::FOLDER_DEPTH).into_iter().flatten().map(|found| found.path);
    let mut hasher = DefaultHasher::new();
    for path in paths.chain([root.into()]) {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
        (path, metadata.map(|it| (it.len(), it.modified().ok()))).hash(&mut hasher);
    }
    hasher.finish()
}

/// Reads one file that a user named, within the size limit of a mod's files.
pub fn read_file(path: &Path) -> Result<Arc<[u8]>, String> {
    read_up_to(path, limits::FILE_BYTES)
}

fn read_up_to(path: &Path, max_bytes: u64) -> Result<Arc<[u8]>, String> {
    // Opening a pipe or a device could block forever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err("this is not an ordinary file".into());
    }
    // Size the buffer to the file, so that one read is enough.
    let file = fs::File::open(path).map_err(unreadable)?;
    read_limited(io::BufReader::with_capacity(metadata.len().clamp(1, max_bytes) as usize, file), max_bytes)
}

struct WalkEntry {
    relative: String,
    path: PathBuf,
    problem: Option<String>,
}

struct Walk {
    real_root: PathBuf,
    max_depth: usize,
    /// The canonical paths of folders already entered. Links may lead to one folder twice, or form a cycle.
    visited: HashSet<PathBuf>,
    found: Vec<WalkEntry>,
}

impl Walk {
    fn under(root: &Path, max_depth: usize) -> Result<Vec<WalkEntry>, String> {
        let real_root = root.canonicalize().map_err(unreadable)?;
        let mut walk = Self { visited: HashSet::from([real_root.clone()]), real_root, max_depth, found: Vec::new() };
        walk.enter(root, "", 0)?;
        Ok(walk.found)
    }

    fn enter(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), String> {
        let entries: io::Result<Vec<fs::DirEntry>> = fs::read_dir(folder).and_then(Iterator::collect);
        let mut entries = entries.map_err(|error| format!("the folder `{prefix}.` cannot be read: {error}"))?;
        entries.sort_by_cached_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if is_clutter(&name) {
                continue;
            }
            if self.found.len() + self.visited.len() > limits::MOD_FILES {
                return Err(format!("there are more than {} files and folders here", limits::MOD_FILES));
            }
            let relative = format!("{prefix}{name}");
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            let is_folder = if is_link { path.is_dir() } else { entry.file_type().is_ok_and(|kind| kind.is_dir()) };
            let real = (is_link || is_folder).then(|| path.canonicalize().ok()).flatten();
            let escapes = real.as_ref().is_some_and(|real| !real.starts_with(&self.real_root));
            let problem = if escapes && (is_folder || Role::of(&relative).is_some()) {
                Some("this link leads outside the mod; copy what it points at into the mod instead".into())
            } else if !is_folder {
                None
            } else if depth == self.max_depth {
                Some(format!("folders are nested more than {} deep", limits::FOLDER_DEPTH))
            } else {
                if real.is_some_and(|real| self.visited.insert(real)) {
                    self.enter(&path, &format!("{relative}/"), depth + 1)?;
                }
                continue;
            };
            self.found.push(WalkEntry { relative, path, problem });
        }
        Ok(())
    }
}
