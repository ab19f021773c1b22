//! Where each of the player's files is kept. The names are the same on a disk and in a browser.

use crate::{
    profiles::ProfileFiles,
    replays::ReplayFiles,
    settings::{SettingsFile, SwitchesFile},
    storage::Storage,
};
use delvers_content::ModId;
use std::path::PathBuf;

/// The folder of the player's files.
pub struct Home<S> {
    pub storage: S,
    pub folder: PathBuf,
}

impl<S: Storage + Clone + 'static> Home<S> {
    pub fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.storage.clone(), self.folder.join("settings.yaml"))
    }

    pub fn switches(&self) -> SwitchesFile {
        SwitchesFile::new(self.storage.clone(), self.folder.join("mods.yaml"))
    }

    pub fn saves(&self, game: &ModId) -> ProfileFiles {
        ProfileFiles::new(self.storage.clone(), self.folder.join("saves").join(game.as_str()))
    }

    pub fn replays(&self, game: &ModId) -> ReplayFiles {
        ReplayFiles::new(self.storage.clone(), self.folder.join("replays").join(game.as_str()))
    }

    /// The folder of the mods that the player has installed.
    pub fn mods(&self) -> PathBuf {
        self.folder.join("mods")
    }
}
