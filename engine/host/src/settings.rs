//! The player's choices, each kept in a small YAML file: the settings, and which mods are on.

use crate::{
    storage::{Storage, move_aside},
    yaml_edits,
};
use delvers_content::{Document, ModId, OptionValues, Search, SourceFile, limits};
use delvers_view::{App, Choice, FileProblem, Settings, with_help_text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeMap, io, path::PathBuf};

struct YamlFile {
    storage: Box<dyn Storage>,
    path: PathBuf,
}

impl YamlFile {
    fn bytes(&self) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(&self.path, limits::FILE_BYTES)
    }

    /// Returns the defaults if there is no file. An error says what is wrong with a file that is there.
    fn read<T: Default + DeserializeOwned>(&self) -> Result<T, String> {
        let shown = self.path.display().to_string();
        let bytes = self.bytes().map_err(|error| format!("{shown}: {error}"))?;
        let documents = Document::parse_player_file(&shown, &bytes.unwrap_or_default());
        let stored = documents.and_then(|documents| documents.first().map_or(Ok(T::default()), |it| it.read(None)));
        stored.map_err(|faults| faults.first().map(|fault| with_help_text(fault, fault)).unwrap_or_default())
    }

    /// Applies `change` to the file.
    /// Rereads it first, since another process may have written it. A damaged file is renamed and kept.
    fn update<T: Default + Serialize + DeserializeOwned>(&self, change: impl FnOnce(&mut T)) -> io::Result<()> {
        let mut stored = self.read().or_else(|_| move_aside(&*self.storage, &self.path).map(|_| T::default()))?;
        let before = serde_yaml::to_value(&stored).map_err(io::Error::other)?;
        change(&mut stored);
        let after = serde_yaml::to_value(&stored).map_err(io::Error::other)?;
        // Keep the player's comments and layout, provided that the edited text parses to the new value.
        let reads_back = |text: &String| {
            let read = Document::parse_all(&"".into(), "", text.as_bytes())
                .ok()
                .and_then(|all| all.first()?.read::<T>(None).ok());
            read.and_then(|it| serde_yaml::to_value(it).ok()).as_ref() == Some(&after)
        };
        let file = self.bytes()?.map(|bytes| SourceFile::decode("".into(), String::new(), &bytes));
        let edited = file.and_then(|file| yaml_edits::apply(&file.text, &before, &after)).filter(reads_back);
        let text = edited.map_or_else(|| serde_yaml::to_string(&after), Ok).map_err(io::Error::other)?;
        self.storage.replace(&self.path, text.as_bytes())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct StoredSwitches {
    #[serde(default)]
    mods: BTreeMap<ModId, bool>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: OptionValues,
}

/// The file that records which mods the player has turned on or off, and the values of their options.
pub struct SwitchesFile(YamlFile);

impl SwitchesFile {
    pub fn new(storage: impl Storage + 'static, path: PathBuf) -> Self {
        Self(YamlFile { storage: Box::new(storage), path })
    }

    /// Puts the stored choices into `search`. If the file is damaged, the manifests decide, and the cause is returned.
    pub fn read_into(&self, search: &mut Search) -> Result<(), String> {
        search.switches = Some(BTreeMap::new());
        let StoredSwitches { mods, options } = self.0.read()?;
        (search.switches, search.chosen_options) = (Some(mods), options);
        Ok(())
    }

    /// Stores a choice. On failure, the app shows a notice.
    pub fn store(&self, choice: Choice, app: &mut App) {
        let written = self.0.update(|stored: &mut StoredSwitches| match choice {
            Choice::Switch(id, is_on) => _ = stored.mods.insert(id, is_on),
            Choice::Option(id, value) => _ = stored.options.insert(id, value),
        });
        written.unwrap_or_else(|error| app.warn_of_file_problem(FileProblem::UnsavedChoice, &error.to_string()));
    }
}

/// The file that holds the player's settings.
pub struct SettingsFile(YamlFile);

impl SettingsFile {
    pub fn new(storage: impl Storage + 'static, path: PathBuf) -> Self {
        Self(YamlFile { storage: Box::new(storage), path })
    }

    /// Loads the settings into `app`. If the file is damaged, the app keeps its defaults and shows a notice.
    pub fn load_into(&self, app: &mut App) {
        match self.0.read() {
            Ok(settings) => app.use_settings(settings),
            Err(cause) => app.warn_of_file_problem(FileProblem::DamagedSettings, &cause),
        }
    }

    /// Writes the settings that changed in `app` to the file. On failure, the app shows a notice.
    pub fn store_from(&self, app: &mut App) {
        match self.0.update(|stored: &mut Settings| app.copy_changed_settings(stored)) {
            Ok(()) => app.mark_settings_stored(),
            Err(error) => app.warn_of_file_problem(FileProblem::UnsavedChoice, &error.to_string()),
        }
    }
}
