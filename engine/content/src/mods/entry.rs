//! What a load reports about each mod that it found.

use crate::{Diagnostics, ModId, ModOption};

/// Whether a mod is active in a load, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModState {
    /// The game, a named mod, or a dependency of either.
    Required,
    On,
    /// Not switched on, but a dependency of a mod that is on.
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
    /// The manifest's id, or the name of the folder or zip if the manifest is unreadable.
    pub id: ModId,
    pub name: String,
    pub version: String,
    pub description: String,
    pub location: String,
    pub state: ModState,
    pub is_game: bool,
    /// Whether the mod is a different game from the one being played, or depends on one.
    pub is_foreign: bool,
    /// The mod's options, while it is active.
    pub options: Vec<ModOption>,
    /// The errors that make the mod `Broken`.
    pub problems: Diagnostics,
}
