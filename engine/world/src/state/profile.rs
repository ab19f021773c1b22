//! What outlasts a run: the memory of the profile, and the versions of the mods that wrote it.

use super::{Data, Memory};
use delvers_content::ModId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What scripts remember from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ProfileMemory {
    pub(crate) remembered: Memory,
    #[serde(flatten)]
    pub(crate) versions: Versions,
}

impl ProfileMemory {
    /// Stores a value as a script would. `key` has the form `mod:key`.
    pub fn remember(&mut self, key: String, value: Data) {
        self.remembered.insert(key, value);
    }
}

/// The mod versions that a stored state was written with. Mods that have since been removed stay listed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Versions {
    /// The version of each mod that the state was last played with.
    pub mods: BTreeMap<ModId, String>,
    /// For each mod, the versions whose format its data may be in, newest first. A mod is omitted if that is only the
    /// version in `mods`. Only a migration changes the format, so an upgrade without one adds to the list, and a
    /// downgrade leaves the list unchanged.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub formats: BTreeMap<ModId, Vec<String>>,
}
