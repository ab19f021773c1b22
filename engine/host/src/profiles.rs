//! Profiles as files. At every moment of a write there is a whole save to come back to.

use crate::storage::{Lock, Storage, free_name, keep_aside};
use delvers_view::ProfileStore;
use delvers_world::{Profile, SaveError};
use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

const CURRENT: &str = "save";
const PREVIOUS: &str = "previous";
const LARGEST_FILE: u64 = 256 << 20;

/// One game's saves.
pub struct ProfileFiles {
    storage: Box<dyn Storage>,
    folder: PathBuf,
    /// The open profile's path, and the lock on it. The system lets go of that if the process dies.
    open: Option<(PathBuf, Lock)>,
    /// Its file as this program last read or wrote it.
    last_seen: Option<Vec<u8>>,
}

/// Safe on every system whatever the name. The letters are there for people; the hash is what tells names apart.
pub(crate) fn file_stem(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
    format!("{}_{:016x}", letters.to_lowercase(), xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
}

impl ProfileFiles {
    pub fn new(storage: impl Storage + 'static, folder: PathBuf) -> Self {
        Self { storage: Box::new(storage), folder, open: None, last_seen: None }
    }

    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(path, LARGEST_FILE)
    }

    /// The best profile at a path, if there is any, and what was wrong with the newest if that had to be passed over.
    fn load(&self, path: &Path) -> Result<(Option<Profile>, Option<SaveError>), String> {
        let decode = |extension| {
            let bytes =
                self.read(&path.with_extension(extension)).map_err(|error| format!("it cannot be read: {error}"))?;
            Ok::<_, String>(bytes.map(|bytes| Profile::decode(&bytes)))
        };
        match decode(CURRENT)? {
            Some(Ok(profile)) => Ok((Some(profile), None)),
            Some(Err(newer @ SaveError::Newer(_))) => Err(newer.to_string()),
            current => match (current.and_then(Result::err), decode(PREVIOUS)?) {
                (fault, Some(Ok(profile))) => {
                    Ok((Some(profile), Some(fault.unwrap_or(SaveError::Damaged("it is missing".into())))))
                }
                (None, None) => Ok((None, None)),
                (Some(fault), _) | (None, Some(Err(fault))) => {
                    Err(format!("{fault}, and there is no earlier save that opens"))
                }
            },
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.read(path)? {
            // Saving what is there already would only push out the previous save.
            Some(there) if there == bytes => return Ok(()),
            // No lock keeps out a program that syncs folders, and some file systems have none.
            Some(there) if Some(&there) != self.last_seen.as_ref() => {
                self.storage.write(&free_name(&*self.storage, path, "other"), &there)?
            }
            _ => {}
        }
        self.storage.replace_with_backup(path, bytes, &path.with_extension(PREVIOUS))
    }

    fn lock(&self, path: &Path) -> Result<Lock, String> {
        let lock = self.storage.lock(&path.with_extension("lock"));
        let lock = lock.map_err(|error| format!("{} cannot be written: {error}", self.folder.display()))?;
        lock.ok_or_else(|| "it is open in another copy of the game".into())
    }

    /// Each save's path, and the name in it. A file that was renamed or copied in is found like any other.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let paths = self.storage.list(&self.folder).into_iter();
        let saves = paths.filter(|path| path.extension().is_some_and(|it| it == CURRENT || it == PREVIOUS));
        let named = |path: PathBuf| {
            let name = [CURRENT, PREVIOUS]
                .into_iter()
                .find_map(|extension| Profile::name_in(&self.read(&path.with_extension(extension)).ok()??));
            (name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into()), path)
        };
        let mut files: Vec<_> =
            saves.map(|path| path.with_extension(CURRENT)).collect::<BTreeSet<_>>().into_iter().map(named).collect();
        files.sort_by_key(|(name, path)| (name.clone(), *path != self.usual_path(name)));
        files.dedup_by(|copy, original| copy.0 == original.0);
        files
    }

    fn usual_path(&self, name: &str) -> PathBuf {
        self.folder.join(file_stem(name)).with_extension(CURRENT)
    }
}

impl ProfileStore for ProfileFiles {
    /// The one last played first.
    fn list(&self) -> Vec<(String, Result<Profile, String>)> {
        let mut files = self.files();
        let newest_first = self.storage.list(&self.folder);
        files.sort_by_key(|(_, path)| newest_first.iter().position(|it| it == path).unwrap_or(usize::MAX));
        files
            .into_iter()
            .filter_map(|(name, path)| Some((name, self.load(&path).map(|(profile, _)| profile).transpose()?)))
            .collect()
    }

    fn open(&mut self, name: &str) -> Result<(Profile, Option<String>), String> {
        self.close();
        // Two spellings of one accent are one name.
        let name = &name.nfc().collect::<String>();
        let path = self
            .files()
            .into_iter()
            .find(|(found, _)| found == name)
            .map_or_else(|| self.usual_path(name), |(_, path)| path);
        let refuse = |cause: String| {
            format!("The profile {name} cannot be opened: {cause}. Its file, {}, is untouched.", path.display())
        };
        let lock = self.lock(&path).map_err(refuse)?;
        let (profile, passed_over) = self.load(&path).map_err(refuse)?;
        let aside = (passed_over.is_some() && self.storage.exists(&path))
            .then(|| keep_aside(&*self.storage, &path))
            .transpose()
            .map_err(|error| refuse(error.to_string()))?;
        let kept = aside.map_or_else(String::new, |aside| format!(" It is kept as {}.", aside.display()));
        let warning = passed_over
            .map(|fault| format!("The last save of {name} was passed over for the one before, because {fault}.{kept}"));
        self.last_seen = self.read(&path).map_err(|error| refuse(error.to_string()))?;
        self.open = Some((path, lock));
        Ok((profile.unwrap_or_else(|| Profile { name: name.into(), ..Profile::default() }), warning))
    }

    fn save(&mut self, profile: &Profile) -> Result<(), String> {
        let (path, _) = self.open.as_ref().ok_or("no profile is open")?;
        let bytes = profile.encode();
        self.write(path, &bytes).map_err(|error| {
            format!("The game could not be saved: {error}. The last good save is kept, and play goes on.")
        })?;
        self.last_seen = Some(bytes);
        Ok(())
    }

    fn close(&mut self) {
        self.open = None;
    }
}
