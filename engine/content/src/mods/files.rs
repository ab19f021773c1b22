//! A mod's files, the same whether they come from a folder, a zip or the binary.

use super::{archive, folder};
use crate::{Diagnostic, Diagnostics, ModId, limits};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::PathBuf,
    sync::Arc,
};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub enum Location {
    /// A folder or a zip.
    Path(PathBuf),
    Memory {
        label: String,
        files: Arc<BTreeMap<String, Arc<[u8]>>>,
    },
}

impl Location {
    /// `label` stands for the folder in messages.
    pub fn in_memory<P: Into<String>, B: AsRef<[u8]>>(label: &str, files: impl IntoIterator<Item = (P, B)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.as_ref().into())).collect();
        Self::Memory { label: label.into(), files: Arc::new(files) }
    }

    pub fn shown(&self) -> String {
        match self {
            Self::Path(path) => path.components().collect::<PathBuf>().display().to_string(),
            Self::Memory { label, .. } => label.clone(),
        }
    }

    /// Reads the files that have a [`Role`]: all of them, or the manifest alone.
    pub(crate) fn read(&self, owner: Option<&ModId>, only_manifest: bool) -> Files {
        let mut files = Files {
            root: self.shown(),
            owner: owner.cloned(),
            only_manifest,
            by_path: BTreeMap::new(),
            total_bytes: 0,
            stray_bytes: 0,
            unread: HashMap::new(),
            faults: Diagnostics::default(),
        };
        let outcome = match self {
            Self::Path(path) if path.is_dir() => folder::read_into(path, &mut files),
            Self::Path(path) => archive::read_into(path, &mut files),
            Self::Memory { files: stored, .. } => stored
                .iter()
                .try_for_each(|(path, bytes)| files.offer(path, |most| folder::read_limited(&bytes[..], most))),
        };
        if let Err(cause) = outcome {
            files.faults.push(Diagnostic::about_file(&files.root, owner, cause));
        }
        files
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Manifest,
    Definitions,
    Scenario,
    Script,
    Image,
    Piskel,
    /// A map, a tile set or a template.
    Tiled,
    Recording,
    Translation,
}

impl Role {
    /// None for a file that the engine has no use for.
    pub fn of(path: &str) -> Option<Self> {
        if path.split('/').any(is_clutter) {
            return None;
        }
        let path = path.to_lowercase();
        match path.rsplit_once('.')? {
            ("mod", "yaml" | "yml") => Some(Self::Manifest),
            (_, "yaml" | "yml") if path.starts_with("tests/") => Some(Self::Scenario),
            (_, "yaml" | "yml") => Some(Self::Definitions),
            (_, "rhai") => Some(Self::Script),
            (_, "png") => Some(Self::Image),
            (_, "piskel") => Some(Self::Piskel),
            (_, "tmx" | "tsx" | "tx") => Some(Self::Tiled),
            (_, "ogg" | "wav") => Some(Self::Recording),
            (_, "ftl") => Some(Self::Translation),
            _ => None,
        }
    }

    /// Such files often lie about as an artist's sources, so one matters only if a definition names it.
    pub fn may_be_stray(self) -> bool {
        matches!(self, Self::Piskel | Self::Tiled | Self::Recording)
    }

    fn most_bytes(self) -> u64 {
        if self == Self::Recording { limits::RECORDING_BYTES } else { limits::FILE_BYTES }
    }
}

/// What editors, version control and archivers leave behind. Copied off Windows, a file's hidden streams become files
/// such as `notes.txt:Zone.Identifier`; WSL writes that colon as U+F03A.
pub(super) fn is_clutter(name: &str) -> bool {
    let is_stream = name.split_once([':', '\u{f03a}']).is_some_and(|(file, _)| file.contains('.'));
    name.starts_with('.') || name == "__MACOSX" || is_stream || name.ends_with("Zone.Identifier")
}

#[derive(Debug)]
pub(crate) struct Files {
    /// The folder or zip, as shown in messages.
    pub root: String,
    owner: Option<ModId>,
    pub(super) only_manifest: bool,
    by_path: BTreeMap<String, (Role, Arc<[u8]>)>,
    total_bytes: u64,
    /// The size of the files that may be stray, and why any of them could not be read.
    stray_bytes: u64,
    unread: HashMap<String, String>,
    pub faults: Diagnostics,
}

impl Files {
    pub fn shown(&self, path: &str) -> String {
        format!("{}/{path}", self.root)
    }

    pub(super) fn complain(&mut self, path: &str, cause: String) {
        self.faults.push(Diagnostic::about_file(self.shown(path), self.owner.as_ref(), cause));
    }

    /// Takes the file in if it is wanted. An error means that the whole mod is over a limit.
    pub(super) fn offer(
        &mut self,
        path: &str,
        read: impl FnOnce(u64) -> Result<Arc<[u8]>, String>,
    ) -> Result<(), String> {
        let Some(role) = Role::of(path).filter(|&role| role == Role::Manifest || !self.only_manifest) else {
            self.warn_of_added_extension(path);
            return Ok(());
        };
        if role.may_be_stray() {
            self.take_stray(path, role, read);
            return Ok(());
        }
        match read(role.most_bytes()) {
            Ok(bytes) => {
                self.total_bytes += bytes.len() as u64;
                self.by_path.insert(path.nfc().collect(), (role, bytes));
            }
            Err(cause) => {
                // Counted in full, so that a zip of oversized entries cannot be unpacked at length.
                self.total_bytes += limits::FILE_BYTES;
                self.complain(path, cause);
            }
        }
        if self.total_bytes > limits::MOD_BYTES {
            return Err(format!("the mod's files come to more than {} MB", limits::MOD_BYTES >> 20));
        }
        Ok(())
    }

    /// Notepad saves `rats.yaml` as `rats.yaml.txt`, and Windows then hides the `.txt`.
    fn warn_of_added_extension(&mut self, path: &str) {
        let meant =
            path.rsplit_once('.').filter(|(_, added)| ["txt", "rtf"].iter().any(|it| it.eq_ignore_ascii_case(added)));
        if let Some((meant, _)) = meant.filter(|(meant, _)| Role::of(meant).is_some()) {
            let fault = Diagnostic::about_file(
                self.shown(path),
                self.owner.as_ref(),
                "it is not read, because of how its name ends",
            );
            self.faults.push(fault.as_warning().with_help(format!("save it as plain text, named `{meant}`")));
        }
    }

    fn take_stray(&mut self, path: &str, role: Role, read: impl FnOnce(u64) -> Result<Arc<[u8]>, String>) {
        let read = match self.stray_bytes > limits::MOD_BYTES {
            true => Err(format!(
                "the mod's recordings, .piskel files and maps come to more than {} MB",
                limits::MOD_BYTES >> 20
            )),
            false => read(role.most_bytes()),
        };
        self.stray_bytes += read.as_ref().map_or(role.most_bytes(), |bytes| bytes.len() as u64);
        let path: String = path.nfc().collect();
        let bytes = read.map_err(|cause| self.unread.insert(path.clone(), cause)).unwrap_or_default();
        self.by_path.insert(path, (role, bytes));
    }

    /// In the order of their paths.
    pub fn with_role(&self, wanted: Role) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.by_path
            .iter()
            .filter(move |(_, (role, _))| *role == wanted)
            .map(|(path, (_, bytes))| (path.as_str(), bytes))
    }

    /// An error says why a file that is there could not be read.
    pub fn get(&self, path: &str) -> Option<Result<&Arc<[u8]>, &String>> {
        self.unread.get(path).map(Err).or_else(|| self.by_path.get(path).map(|(_, bytes)| Ok(bytes)))
    }

    pub fn index(&self) -> FileIndex {
        let exact: BTreeSet<String> = self.by_path.keys().cloned().collect();
        FileIndex { folded: exact.iter().map(|path| (path.to_lowercase(), path.clone())).collect(), exact }
    }
}

/// Finds a file by name in the same way on every system, rather than as the file system would.
#[derive(Debug, Default)]
pub(crate) struct FileIndex {
    exact: BTreeSet<String>,
    folded: HashMap<String, String>,
}

impl FileIndex {
    /// With `/` between its parts, and no `.` or `..`; nothing if it leaves the mod.
    pub fn normalise(path: &str) -> Option<String> {
        if path.starts_with(['/', '\\']) {
            return None;
        }
        let mut parts = Vec::new();
        for part in path.trim().split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                name => parts.push(name),
            }
        }
        Some(parts.join("/"))
    }

    /// Capitals matter only where two files differ in nothing else.
    pub fn find(&self, path: &str) -> Option<&str> {
        self.exact.get(path).or_else(|| self.folded.get(&path.to_lowercase())).map(String::as_str)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.exact.iter().map(String::as_str)
    }
}
