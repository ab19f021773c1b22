//! The input of a load: the game, and where to find mods.

use super::Location;
use crate::{Diagnostics, Id, ModId, OptionValues};
use std::{collections::BTreeMap, path::PathBuf};

/// Where to look for mods, and which to use.
#[derive(Clone, Debug)]
pub struct Search {
    pub game: ModId,
    /// Mods named explicitly, as with `--mod`. They are always active, and win over any other copy.
    pub named: Vec<Location>,
    /// Mods that ship with the program. Like those in `folders`, they are used when needed.
    pub built_in: Vec<Location>,
    /// Example mods. Like `built_in`, except that any other copy replaces one without a warning.
    pub examples: Vec<Location>,
    /// Folders that hold mods.
    pub folders: Vec<Location>,
    /// The player's on and off switches. If `None`, only the game, the named mods and their dependencies load.
    pub switches: Option<BTreeMap<ModId, bool>>,
    /// The player's values for the mods' options. One that no longer fits its option is passed over.
    pub chosen_options: OptionValues,
    /// Values that were typed, as with `--option`. They win over the player's, and a wrong one is an error.
    pub given_options: BTreeMap<Id, String>,
    /// Mods to leave out although they are on, each with the errors that caused that.
    pub excluded: BTreeMap<ModId, Diagnostics>,
}

impl Search {
    pub fn for_game(game: &str, named: Vec<Location>) -> Self {
        let (built_in, examples, folders, excluded, chosen_options, given_options) = Default::default();
        Self {
            game: game.into(),
            named,
            built_in,
            examples,
            folders,
            switches: None,
            excluded,
            chosen_options,
            given_options,
        }
    }

    /// Every place in which a mod may be found.
    pub fn locations(&self) -> Vec<Location> {
        let in_folders = self.folders.iter().flat_map(|folder| folder.0.mods_inside());
        [&self.named, &self.built_in, &self.examples].into_iter().flatten().cloned().chain(in_folders).collect()
    }

    /// Returns the files and folders to watch: a change in any of them can change the load.
    pub fn paths(&self) -> Vec<PathBuf> {
        let locations = [&self.named, &self.built_in, &self.examples, &self.folders].into_iter().flatten();
        locations.filter_map(|location| location.0.path().map(PathBuf::from)).collect()
    }
}
