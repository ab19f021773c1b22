//! The player's choices, each kept in a small YAML file: the settings, and which mods are on.

use delvers_content::{Document, ModId, SourceFile};
use delvers_view::{App, Mishap, Settings, followed_by_help};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The defaults if there is no file. An error says what is wrong with one that is there.
fn read<T: Default + DeserializeOwned>(path: &Path) -> Result<T, String> {
    if !path.exists() {
        return Ok(T::default());
    }
    let documents = Document::open_all(&"".into(), path);
    let stored = documents.and_then(|documents| documents.first().map_or(Ok(T::default()), |it| it.read(None)));
    stored.map_err(|faults| faults.first().map(|fault| followed_by_help(fault, fault)).unwrap_or_default())
}

fn read_text(path: &Path) -> Option<String> {
    Some(SourceFile::decode("".into(), String::new(), &fs::read(path).ok()?).text.clone())
}

/// The file is read again first, since another copy of the game may have written it. A damaged one is kept aside.
fn update<T: Default + Serialize + DeserializeOwned>(path: &Path, change: impl FnOnce(&mut T)) -> io::Result<()> {
    let mut stored = read(path).or_else(|_| crate::saves::keep_aside(path).map(|_| T::default()))?;
    let before = serde_yaml::to_value(&stored).map_err(io::Error::other)?;
    change(&mut stored);
    let after = serde_yaml::to_value(&stored).map_err(io::Error::other)?;
    // The player's comments and layout are kept, provided that the edited text reads back as it should.
    let reads_back = |text: &String| {
        let read =
            Document::parse_all(&"".into(), "", text.as_bytes()).ok().and_then(|all| all.first()?.read::<T>(None).ok());
        read.and_then(|it| serde_yaml::to_value(it).ok()).as_ref() == Some(&after)
    };
    let edited = read_text(path).and_then(|text| crate::yaml_edits::apply(&text, &before, &after)).filter(reads_back);
    let text = edited.map_or_else(|| serde_yaml::to_string(&after), Ok).map_err(io::Error::other)?;

    let path = &crate::saves::behind_links(path);
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(|_| ()).map_err(|error| error.error)
}

#[derive(Default, Serialize, Deserialize)]
struct StoredSwitches {
    #[serde(default)]
    mods: BTreeMap<ModId, bool>,
}

/// Which mods the player has turned on or off.
pub struct Switches {
    path: PathBuf,
}

impl Switches {
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn read(&self) -> Result<BTreeMap<ModId, bool>, String> {
        read(&self.path).map(|stored: StoredSwitches| stored.mods)
    }

    pub fn set(&self, id: ModId, is_on: bool) -> io::Result<()> {
        update(&self.path, |stored: &mut StoredSwitches| _ = stored.mods.insert(id, is_on))
    }
}

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// A damaged file leaves the defaults, with a notice.
    pub fn load_into(&self, app: &mut App) {
        match read(&self.path) {
            Ok(settings) => app.use_settings(settings),
            Err(cause) => app.announce_mishap(Mishap::DamagedSettings, &cause),
        }
    }

    pub fn store_from(&self, app: &mut App) {
        match update(&self.path, |stored: &mut Settings| app.copy_changed_settings(stored)) {
            Ok(()) => app.mark_settings_stored(),
            Err(error) => app.announce_mishap(Mishap::UnsavedChoice, &error.to_string()),
        }
    }
}
