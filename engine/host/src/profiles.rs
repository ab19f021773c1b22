//! Profiles stored as files. A complete save exists at every moment of a write.

use crate::storage::{Lock, Storage, move_aside, unused_name};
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

/// The [`ProfileStore`] that keeps one game's saves in a folder.
pub struct ProfileFiles {
    storage: Box<dyn Storage>,
    folder: PathBuf,
    /// The open profile's path and lock. The operating system releases the lock if the process dies.
    open: Option<(PathBuf, Lock)>,
    /// The bytes of the open profile's file, as this process last read or wrote them.
    last_seen: Option<Vec<u8>>,
}

/// The result of [`ProfileFiles::import`].
pub struct Imported {
    /// The new name of the profile that had the imported one's name.
    pub earlier_name: Option<String>,
}

/// Returns a portable file stem for any profile name. The letters make it readable, and the hash makes it unique.
pub(crate) fn file_stem(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
    format!("{}_{:016x}", letters.to_lowercase(), xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
}

impl ProfileFiles {
    pub fn new(storage: impl Storage + 'static, folder: PathBuf) -> Self {
        Self { storage: Box::new(storage), folder, open: None, last_seen: None }
    }

    /// Adds a profile from elsewhere. A different one of the same name is kept too, with a number added to its name.
    pub fn import(&mut self, profile: &Profile) -> Result<Imported, String> {
        let names: Vec<String> = self.files().into_iter().map(|(name, _)| name).collect();
        let earlier = names.contains(&profile.name).then(|| self.open(&profile.name)).transpose()?;
        let mut earlier_name = None;
        if let Some((earlier, _)) = earlier.filter(|(earlier, _)| earlier != profile) {
            let mut numbered = (2..).map(|number| format!("{} {number}", profile.name));
            let name = earlier_name.insert(numbered.find(|name| !names.contains(name)).unwrap_or_default());
            self.open(name)?;
            self.save(&Profile { name: name.clone(), ..earlier })?;
        }
        self.open(&profile.name)?;
        self.save(profile)?;
        self.close();
        Ok(Imported { earlier_name })
    }

    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(path, LARGEST_FILE)
    }

    /// Loads the current save, or else the previous one along with the current one's error.
    /// The profile is `None` if neither file exists.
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
            // Writing identical bytes would only overwrite the backup.
            Some(on_disk) if on_disk == bytes => return Ok(()),
            // Keep a copy of what another program wrote. Sync tools ignore locks, and some file systems have none.
            Some(on_disk) if Some(&on_disk) != self.last_seen.as_ref() => {
                self.storage.write(&unused_name(&*self.storage, path, "other"), &on_disk)?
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

    /// Lists each profile's name and path. Names are read from the files, so a renamed or copied file is found too.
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
        files.sort_by_key(|(name, path)| (name.clone(), *path != self.default_path(name)));
        files.dedup_by(|copy, original| copy.0 == original.0);
        files
    }

    fn default_path(&self, name: &str) -> PathBuf {
        self.folder.join(file_stem(name)).with_extension(CURRENT)
    }
}

impl ProfileStore for ProfileFiles {
    /// Lists the profiles, most recently played first.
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
        // Normalise, so that composed and decomposed accents give the same name.
        let name = &name.nfc().collect::<String>();
        let path = self
            .files()
            .into_iter()
            .find(|(found, _)| found == name)
            .map_or_else(|| self.default_path(name), |(_, path)| path);
        let refuse = |cause: String| {
            format!("The profile {name} cannot be opened: {cause}. Its file, {}, is untouched.", path.display())
        };
        let lock = self.lock(&path).map_err(refuse)?;
        let (profile, skipped_error) = self.load(&path).map_err(refuse)?;
        let aside = (skipped_error.is_some() && self.storage.exists(&path))
            .then(|| move_aside(&*self.storage, &path))
            .transpose()
            .map_err(|error| refuse(error.to_string()))?;
        let kept = aside.map_or_else(String::new, |aside| format!(" It is kept as {}.", aside.display()));
        let warning = skipped_error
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
