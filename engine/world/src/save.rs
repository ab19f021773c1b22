//! The save format: a profile and its run, as two lines of JSON. The first says what the second is.

use crate::{Data, Outcome, State, World, state::Memory};
use delvers_content::{Content, Id, ModId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64;

/// Raised whenever an older version could not read what is written. [`Profile::decode`] must still read the old.
const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// Oldest first.
    pub history: Vec<RunRecord>,
    pub memory: ProfileMemory,
    pub run: Option<State>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub outcome: Outcome,
    pub level: Id,
    pub turns: u64,
    pub seed: u64,
    pub slain_by: Option<Id>,
}

/// What scripts remember from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ProfileMemory {
    pub(crate) remembered: Memory,
    /// The version of each mod that it was last played with, even of one that has gone since.
    pub(crate) mods: BTreeMap<ModId, String>,
}

impl ProfileMemory {
    /// As if a script had remembered it under `mod:key`.
    pub fn remember(&mut self, key: String, value: Data) {
        self.remembered.insert(key, value);
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    checksum: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error("it was saved by a newer version of the game (format {0}; this one reads up to {FORMAT})")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

fn checksum(body: &[u8]) -> String {
    format!("{:016x}", xxh3_64(body))
}

/// Whatever a copy or an editor has done to its line ends.
fn split(bytes: &[u8]) -> Result<(Header, &[u8]), SaveError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (header, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
    let header =
        serde_json::from_slice(header).map_err(|_| SaveError::Damaged("its first line is unreadable".into()))?;
    Ok((header, body.trim_ascii()))
}

impl Profile {
    pub fn encode(&self) -> Vec<u8> {
        let body = serde_json::to_vec(self).expect("a profile is plain data");
        let header = Header { format: FORMAT, name: self.name.clone(), checksum: checksum(&body) };
        [serde_json::to_vec(&header).expect("so is its header"), body, Vec::new()].join(&b'\n')
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, SaveError> {
        let (header, body) = split(bytes)?;
        if header.format > FORMAT {
            return Err(SaveError::Newer(header.format));
        }
        if header.checksum != checksum(body) {
            return Err(SaveError::Damaged("its checksum does not match".into()));
        }
        let profile: Self = serde_json::from_slice(body).map_err(|error| SaveError::Damaged(error.to_string()))?;
        profile.run.iter().try_for_each(State::check_soundness).map_err(|flaw| SaveError::Damaged(flaw.into()))?;
        Ok(profile)
    }

    /// The name in a save, even in one that cannot be opened.
    pub fn name_in(bytes: &[u8]) -> Option<String> {
        split(bytes).ok().map(|(header, _)| header.name).filter(|name| !name.is_empty())
    }

    /// The mods that are not loaded, and that own something in the run or the memory.
    pub fn missing_mods(&self, content: &Content) -> Vec<&str> {
        let mut missing: Vec<&str> =
            self.memory.mods.keys().map(ModId::as_str).filter(|id| !content.scripts().has_mod(id)).collect();
        if !missing.is_empty() {
            let stored = serde_json::to_string(&(&self.run, &self.memory.remembered)).unwrap_or_default();
            missing.retain(|id| stored.contains(&format!("\"{id}:")));
        }
        missing
    }

    /// Takes in a run as it stands. One that has ended goes into the history, so call this once after its end.
    /// One that was tampered with does not.
    pub fn record(&mut self, world: &World) {
        self.memory = world.profile();
        self.run = world.outcome().is_none().then(|| world.state().clone());
        self.history.extend(world.outcome().filter(|_| !world.is_tampered_with()).map(|outcome| RunRecord {
            outcome,
            level: world.level().id().id().clone(),
            turns: world.turn(),
            seed: world.seed(),
            slain_by: world.slain_by().cloned(),
        }));
    }
}

impl State {
    /// Where the run is, and for how many rounds it has gone on.
    pub fn progress(&self) -> (&Id, u64) {
        (self.level.id.id(), self.turn)
    }
}
