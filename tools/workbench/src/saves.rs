//! Profiles on disk. At every moment of a write there is a whole save to come back to.

use delvers_view::Shelf;
use delvers_world::{Profile, SaveError};
use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

const CURRENT: &str = "save";
const PREVIOUS: &str = "previous";
const LARGEST_FILE: u64 = 256 << 20;

pub struct Saves {
    folder: PathBuf,
    /// The open profile's path, and the lock on it. The system lets go of that if the process dies.
    open: Option<(PathBuf, File)>,
    /// Its file as this program last read or wrote it.
    last_seen: Option<Vec<u8>>,
}

/// Safe on every system whatever the name. The letters are there for people; the hash is what tells names apart.
pub(crate) fn file_stem(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
    format!("{}_{:016x}", letters.to_lowercase(), xxhash_rust::xxh3::xxh3_64(name.as_bytes()))
}

/// Nothing if there is no such file.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(|_| Some(bytes)),
    }
}

/// The best profile at a path, if there is any, and what was wrong with the newest if that had to be passed over.
fn load(path: &Path) -> Result<(Option<Profile>, Option<SaveError>), String> {
    let decode = |extension| {
        let bytes = read(&path.with_extension(extension)).map_err(|error| format!("it cannot be read: {error}"))?;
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

fn free_name(path: &Path, label: &str) -> PathBuf {
    (1..).map(|number| path.with_extension(format!("{label}-{number}"))).find(|name| !name.exists()).unwrap_or_default()
}

/// Renames a file to a name that nothing has, and returns that.
pub(crate) fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = free_name(path, "damaged");
    fs::rename(path, &aside).map(|()| aside)
}

/// Where a file really is. Renaming a new file over a link would replace the link, and leave its target stale.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    // Not `canonicalize`, which fails for a link whose target has yet to be made.
    const MOST_LINKS: usize = 32;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn write(path: &Path, bytes: &[u8], last_seen: Option<&[u8]>) -> io::Result<()> {
    let [current, previous] = [CURRENT, PREVIOUS].map(|extension| behind_links(&path.with_extension(extension)));
    let (fresh, spare) = (current.with_extension("writing"), previous.with_extension("spare"));
    match read(&current)? {
        // Saving what is there already would only push out the previous save.
        Some(there) if there == bytes => return Ok(()),
        // No lock keeps out a program that syncs folders, and some file systems have none.
        Some(there) if Some(&there[..]) != last_seen => fs::write(free_name(path, "other"), there)?,
        _ => {}
    }
    let mut file = File::create(&fresh)?;
    file.write_all(bytes).and_then(|()| file.sync_all())?;
    if current.exists() {
        // A second name rather than a rename, so that the current save is never absent.
        _ = fs::remove_file(&spare);
        fs::hard_link(&current, &spare).or_else(|_| fs::copy(&current, &spare).map(drop))?;
        fs::rename(&spare, &previous)?;
    }
    fs::rename(&fresh, &current)?;
    // The rename lasts only once its folder is synced. Not every system can open a folder.
    _ = current.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

impl Saves {
    /// One game's saves.
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, open: None, last_seen: None }
    }

    /// Each save's path, and the name in it. A file that was renamed or copied in is found like any other.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let saves =
            paths.filter(|path| path.is_file() && path.extension().is_some_and(|it| it == CURRENT || it == PREVIOUS));
        let named = |path: PathBuf| {
            let name = [CURRENT, PREVIOUS]
                .into_iter()
                .find_map(|extension| Profile::name_in(&read(&path.with_extension(extension)).ok()??));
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

    fn lock(&self, path: &Path) -> Result<File, String> {
        let lock = fs::create_dir_all(&self.folder).and_then(|()| File::create(path.with_extension("lock")));
        let lock = lock.map_err(|error| format!("{} cannot be written: {error}", self.folder.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err("it is open in another copy of the game".into()),
            // A file system without locks is no reason not to play.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(lock),
        }
    }
}

impl Shelf for Saves {
    /// The one last played first.
    fn list(&self) -> Vec<(String, Result<Profile, String>)> {
        let mut files = self.files();
        files.sort_by_cached_key(|(_, path)| {
            std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        files
            .into_iter()
            .filter_map(|(name, path)| Some((name, load(&path).map(|(profile, _)| profile).transpose()?)))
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
        let (profile, passed_over) = load(&path).map_err(refuse)?;
        let aside = (passed_over.is_some() && path.exists())
            .then(|| keep_aside(&path))
            .transpose()
            .map_err(|error| refuse(error.to_string()))?;
        let kept = aside.map_or_else(String::new, |aside| format!(" It is kept as {}.", aside.display()));
        let warning = passed_over
            .map(|fault| format!("The last save of {name} was passed over for the one before, because {fault}.{kept}"));
        self.last_seen = read(&path).map_err(|error| refuse(error.to_string()))?;
        self.open = Some((path, lock));
        Ok((profile.unwrap_or_else(|| Profile { name: name.into(), ..Profile::default() }), warning))
    }

    fn save(&mut self, profile: &Profile) -> Result<(), String> {
        let (path, _) = self.open.as_ref().ok_or("no profile is open")?;
        let bytes = profile.encode();
        write(path, &bytes, self.last_seen.as_deref()).map_err(|error| {
            format!("The game could not be saved: {error}. The last good save is kept, and play goes on.")
        })?;
        self.last_seen = Some(bytes);
        Ok(())
    }

    fn close(&mut self) {
        self.open = None;
    }
}
