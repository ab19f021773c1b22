//! What to load.

use super::Location;
use crate::{Diagnostics, ModId};
use std::{collections::BTreeMap, path::PathBuf};

/// Where to look for mods, and which to use.
#[derive(Clone, Debug)]
pub struct Search {
    pub game: ModId,
    /// Always used, and preferred to any other copy.
    pub named: Vec<Location>,
    /// Used when needed, like those in `folders`.
    pub built_in: Vec<Location>,
    /// Likewise, but any other copy is preferred, without a word.
    pub examples: Vec<Location>,
    /// Folders that hold mods.
    pub folders: Vec<Location>,
    /// The player's switches. If given, every mod that is on joins in; if not, only what the above need.
    pub switches: Option<BTreeMap<ModId, bool>>,
    /// Mods to leave out although they are on, with the errors that are the reason.
    pub benched: BTreeMap<ModId, Diagnostics>,
}

impl Search {
    pub fn for_game(game: &str, named: Vec<Location>) -> Self {
        let (built_in, examples, folders, benched) = Default::default();
        Self { game: game.into(), named, built_in, examples, folders, switches: None, benched }
    }

    /// Every file or folder whose change could change the outcome.
    pub fn paths(&self) -> Vec<PathBuf> {
        let locations = [&self.named, &self.built_in, &self.examples, &self.folders].into_iter().flatten();
        locations.filter_map(|location| location.0.path().map(PathBuf::from)).collect()
    }
}
