//! A mod's files, the same whether they come from a folder, a zip or the binary.

use crate::{Diagnostic, Diagnostics, ModId, file_index::FileIndex, formats, limits};
use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Read},
    sync::Arc,
};
use unicode_normalization::UnicodeNormalization;

/// What a file in a mod is for, judged by its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Manifest,
    Definitions,
    Scenario,
    Script,
    Image,
    /// A picture in an editor's own format, or a JPEG.
    Artwork,
    /// A map, a tile set or a template.
    Tiled,
    /// A `.json` file, which may be from Tiled.
    Json,
    Font,
    Recording,
    Translation,
}

impl Role {
    /// Classifies a file by its path. Returns `None` for a file that the engine does not use.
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
            (_, it) if formats::IMAGES.contains(&it) => Some(Self::Artwork),
            (_, "tmx" | "tsx" | "tx" | "tmj" | "tsj" | "tj") => Some(Self::Tiled),
            (_, "json") => Some(Self::Json),
            (_, it) if formats::RECORDINGS.contains(&it) => Some(Self::Recording),
            (_, it) if formats::FONTS.contains(&it) => Some(Self::Font),
            (_, "ftl") => Some(Self::Translation),
            _ => None,
        }
    }

    /// Whether such files are often an artist's unused sources. Their errors count only if a definition names them.
    pub fn may_be_unused(self) -> bool {
        matches!(self, Self::Artwork | Self::Tiled | Self::Json | Self::Recording | Self::Font)
    }

    fn most_bytes(self) -> u64 {
        if matches!(self, Self::Recording | Self::Font) { limits::RECORDING_BYTES } else { limits::FILE_BYTES }
    }
}

/// Whether a name is junk from an editor, version control or an archiver. Copying from Windows turns a file's hidden
/// streams into files such as `notes.txt:Zone.Identifier`. WSL writes that colon as U+F03A.
pub fn is_clutter(name: &str) -> bool {
    let is_stream = name.split_once([':', '\u{f03a}']).is_some_and(|(file, _)| file.contains('.'));
    name.starts_with('.') || name == "__MACOSX" || is_stream || name.ends_with("Zone.Identifier")
}

/// The files that have been read from one mod. A `ModSource` fills it.
#[derive(Debug)]
pub struct Files {
    /// The folder or zip, as shown in messages.
    pub root: String,
    owner: Option<ModId>,
    only_manifest: bool,
    by_path: BTreeMap<String, (Role, Arc<[u8]>)>,
    total_bytes: u64,
    /// The total size of the files whose role is `may_be_unused`. `read_errors` says why any could not be read.
    stray_bytes: u64,
    read_errors: HashMap<String, String>,
    pub faults: Diagnostics,
}

impl Files {
    pub(super) fn new(root: String, owner: Option<&ModId>, only_manifest: bool) -> Self {
        let (by_path, read_errors, faults) = Default::default();
        Self {
            root,
            owner: owner.cloned(),
            only_manifest,
            by_path,
            total_bytes: 0,
            stray_bytes: 0,
            read_errors,
            faults,
        }
    }

    /// Whether only mod.yaml is wanted, so that a source need not look into subfolders.
    pub fn wants_only_manifest(&self) -> bool {
        self.only_manifest
    }

    pub fn shown(&self, path: &str) -> String {
        format!("{}/{path}", self.root)
    }

    /// Reports a file that cannot be read.
    pub fn report_unreadable(&mut self, path: &str, cause: String) {
        self.faults.push(Diagnostic::about_file(self.shown(path), self.owner.as_ref(), cause));
    }

    /// Reads and keeps the file if its role is wanted. An error means that the whole mod exceeds a limit.
    pub fn offer(&mut self, path: &str, read: impl FnOnce(u64) -> Result<Arc<[u8]>, String>) -> Result<(), String> {
        let Some(role) = Role::of(path).filter(|&role| role == Role::Manifest || !self.only_manifest) else {
            self.warn_of_added_extension(path);
            return Ok(());
        };
        if role.may_be_unused() {
            self.take_stray(path, role, read);
            return Ok(());
        }
        match read(role.most_bytes()) {
            Ok(bytes) => {
                self.total_bytes += bytes.len() as u64;
                self.by_path.insert(composed(path), (role, bytes));
            }
            Err(cause) => {
                // Count the maximum size, so that a zip of many oversized entries soon reaches the mod's limit.
                self.total_bytes += limits::FILE_BYTES;
                self.report_unreadable(path, cause);
            }
        }
        if self.total_bytes > limits::MOD_BYTES {
            return Err(format!("the mod's files come to more than {} MB", limits::MOD_BYTES >> 20));
        }
        Ok(())
    }

    /// Warns about a name such as `items.yaml.txt`. Notepad adds the `.txt`, and Windows then hides it.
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
                "the mod's recordings, fonts, artwork and maps come to more than {} MB",
                limits::MOD_BYTES >> 20
            )),
            false => read(role.most_bytes()),
        };
        self.stray_bytes += read.as_ref().map_or(role.most_bytes(), |bytes| bytes.len() as u64);
        let path = composed(path);
        let bytes = read.map_err(|cause| self.read_errors.insert(path.clone(), cause)).unwrap_or_default();
        self.by_path.insert(path, (role, bytes));
    }

    /// Returns the files that have a role, sorted by path.
    pub fn with_role(&self, wanted: Role) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.by_path
            .iter()
            .filter(move |(_, (role, _))| *role == wanted)
            .map(|(path, (_, bytes))| (path.as_str(), bytes))
    }

    /// Returns a file's bytes, or the reason that it could not be read. `None` if there is no such file.
    pub fn get(&self, path: &str) -> Option<Result<&Arc<[u8]>, &String>> {
        self.read_errors.get(path).map(Err).or_else(|| self.by_path.get(path).map(|(_, bytes)| Ok(bytes)))
    }

    /// Every file, with its path.
    pub fn contents(&self) -> impl Iterator<Item = (String, Arc<[u8]>)> {
        self.by_path.iter().map(|(path, (_, bytes))| (path.clone(), bytes.clone()))
    }

    pub(crate) fn index(&self) -> FileIndex {
        FileIndex::new(self.by_path.keys().cloned().collect())
    }
}

/// A path with its accents composed. macOS stores them apart from their letters.
fn composed(path: &str) -> String {
    if path.is_ascii() { path.into() } else { path.nfc().collect() }
}

/// Reads all of `source`, unless it has more than `most` bytes.
pub fn read_limited(source: impl Read, most: u64) -> Result<Arc<[u8]>, String> {
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    within_limit(bytes.into(), most)
}

pub(super) fn within_limit(bytes: Arc<[u8]>, most: u64) -> Result<Arc<[u8]>, String> {
    if bytes.len() as u64 > most {
        return Err(format!("the file is larger than {} MB", most >> 20));
    }
    Ok(bytes)
}

/// Formats an I/O error for a diagnostic.
pub fn unreadable(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        _ => format!("it cannot be read: {error}"),
    }
}
