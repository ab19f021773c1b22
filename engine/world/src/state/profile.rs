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
    /// As if a script had remembered it under `mod:key`.
    pub fn remember(&mut self, key: String, value: Data) {
        self.remembered.insert(key, value);
    }
}

/// Which version of each mod some stored state goes with, even of a mod that has gone since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Versions {
    /// The version that it was last played with.
    pub mods: BTreeMap<ModId, String>,
    /// The versions whose shape the mod's data may have, newest first, unless that is just the one in `mods`. Only a
    /// migration changes the data's shape, so an upgrade without one adds to the list, and a rollback leaves it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub formats: BTreeMap<ModId, Vec<String>>,
}
