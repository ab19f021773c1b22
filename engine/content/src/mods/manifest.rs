//! `mod.yaml`.

use crate::ModId;
use crate::id::{ID_RULE, is_valid_id};
use indexmap::IndexMap;
use schemars::JsonSchema;
use semver::{Version, VersionReq};
use serde::{Deserialize, de::IgnoredAny};
use std::fmt;

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Manifest {
    /// The prefix of its ids, as in `my_mod:rat`.
    pub id: ValidId,
    /// Shown on the Mods screen.
    pub name: Option<String>,
    /// Shown on the Mods screen.
    pub description: Option<String>,
    /// Up to three numbers, as in `1.2.0`.
    #[serde(default)]
    pub version: ModVersion,
    /// The range of engine versions that it works with.
    pub engine: Option<VersionRange>,
    /// The mods that it needs, each with a range of versions, such as "*".
    #[serde(default)]
    pub depends: IndexMap<ModId, VersionRange>,
    /// Loaded first and open to reference if they are on, but never pulled in.
    #[serde(default)]
    pub optional: IndexMap<ModId, VersionRange>,
    /// The mods that it cannot be loaded with.
    #[serde(default)]
    pub conflicts: IndexMap<ModId, VersionRange>,
    /// Whether it is on until the player says otherwise.
    #[serde(default = "crate::defs::yes")]
    pub enabled: bool,
    /// Old id to new, so that saves follow a definition.
    #[serde(default)]
    pub renamed: IndexMap<String, String>,
    /// Files and folders for `pack` to include although the mod does not use them, such as a script for other mods.
    #[serde(default, rename = "include")]
    _include: Vec<String>,
    /// Makes it a game. It is read later, as the definition `games: mod:game`, so that other mods can patch it.
    #[schemars(with = "Option<crate::defs::GameDef>")]
    pub game: Option<IgnoredAny>,
    /// For readers of the file.
    #[serde(rename = "author")]
    _author: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String", inline)]
pub(crate) struct ValidId(pub ModId);

impl TryFrom<String> for ValidId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if is_valid_id(&text) {
            Ok(Self(text.as_str().into()))
        } else {
            Err(format!("`{text}` cannot be an id\n{ID_RULE}"))
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String", inline)]
pub(crate) struct ModVersion(pub Version);

impl Default for ModVersion {
    fn default() -> Self {
        Self(Version::new(0, 0, 0))
    }
}

impl TryFrom<String> for ModVersion {
    type Error = String;

    /// `1.10` is 1.10.0.
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('v');
        let parsed = ["", ".0", ".0.0"].into_iter().find_map(|padding| format!("{digits}{padding}").parse().ok());
        parsed.map(Self).ok_or_else(|| format!("`{text}` is not a version\nwrite up to three numbers, as in `1.2.0`"))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String", inline)]
pub(crate) struct VersionRange(VersionReq);

impl VersionRange {
    pub fn admits(&self, version: &Version) -> bool {
        // To semver, `*` leaves out `1.0.0-beta`. To a modder it means anything.
        self.0 == VersionReq::STAR || self.0.matches(version)
    }
}

impl TryFrom<String> for VersionRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let with_comma = || text.replace(" <", ", <").parse();
        let parsed = text.parse().or_else(|_| with_comma());
        parsed
            .map(Self)
            .map_err(|_| format!("`{text}` is not a range of versions\nwrite \"*\", \"1.2\" or \">=1.2, <3\""))
    }
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
