//! The save format: two lines of JSON. The first is a header, and the second is the profile with its run.

use crate::{Profile, State};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// The format's version. Raise it whenever the last release would drop or misread what is written. [`Profile::decode`]
/// must still read older versions.
const FORMAT: u64 = 2;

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

/// Splits a save into header and body. Tolerates a byte order mark and line endings changed by a copy or an editor.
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
        let mut runs = profile.run.iter().chain(profile.waiting.iter().map(|waiting| &waiting.run));
        runs.try_for_each(State::check_soundness).map_err(|flaw| SaveError::Damaged(flaw.into()))?;
        Ok(profile)
    }

    /// Reads the profile's name from a save's header, even if the rest of the save cannot be decoded.
    pub fn name_in(bytes: &[u8]) -> Option<String> {
        split(bytes).ok().map(|(header, _)| header.name).filter(|name| !name.is_empty())
    }
}
