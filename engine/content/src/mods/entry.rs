//! What a load reports about each mod that it found.

use crate::{Diagnostics, ModId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModState {
    /// The game, a named mod, or something that they depend on.
    Required,
    On,
    /// Not switched on, but a mod that is depends on it.
    Needed,
    Off,
    /// Another copy with the same id is used instead.
    Shadowed,
    Broken,
}

impl ModState {
    pub fn is_active(self) -> bool {
        matches!(self, Self::Required | Self::On | Self::Needed)
    }
}

/// A mod that was found, whether or not it is used.
#[derive(Clone, Debug, PartialEq)]
pub struct ModEntry {
    /// Its folder's name, if the manifest is unreadable.
    pub id: ModId,
    pub name: String,
    pub version: String,
    pub description: String,
    pub location: String,
    pub state: ModState,
    pub is_game: bool,
    /// It is another game than the one being played, or depends on one.
    pub is_foreign: bool,
    /// Why it is broken.
    pub problems: Diagnostics,
}
