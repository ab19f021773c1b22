//! The file that turns a copy of the program into one mod's own. It lies beside the program.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    /// The id of the mod that the bundle is named after.
    pub id: String,
    pub game: String,
    /// The folders and zips of the mods to load, from the bundle's folder.
    pub mods: Vec<String>,
    /// The values of the mods' options, by `MOD:NAME`.
    pub options: BTreeMap<String, String>,
    /// Each file's hash, by its path. A later bundle may replace only these files, and only if they are unchanged.
    pub files: BTreeMap<String, String>,
}

impl Bundle {
    pub const FILE: &str = "delvers-bundle.json";
    /// Every program that can run a bundle of this version contains this text.
    pub const SIGNATURE: &str = concat!("bundles of delvers ", env!("CARGO_PKG_VERSION"), ".");
}
