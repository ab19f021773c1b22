//! The manifest of a mod, `mod.yaml`.

use crate::ModId;
use crate::id::{ID_RULE, is_valid_id};
use indexmap::IndexMap;
use semver::{Version, VersionReq};
use serde::{Deserialize, de::IgnoredAny};
use std::fmt;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(crate) struct Manifest {
    /// The mod's id. It is the prefix of the ids that the mod defines, as in `my_mod:imp`.
    pub id: ValidId,
    /// The mod's name, shown on the Mods screen.
    pub name: Option<String>,
    /// A description of the mod, shown on the Mods screen.
    pub description: Option<String>,
    /// The mod's version: up to three numbers, as in `1.2.0`.
    #[serde(default)]
    pub version: ModVersion,
    /// The engine versions that the mod works with, such as ">=1.2, <3".
    pub engine: Option<VersionRange>,
    /// The mods that this mod needs, each with a range of versions, as in `base: "*"`.
    #[serde(default)]
    pub depends: IndexMap<ModId, VersionRange>,
    /// Mods that this mod can refer to if they are on, each with a range of versions. They load first.
    #[serde(default)]
    pub optional: IndexMap<ModId, VersionRange>,
    /// The mods that cannot be on together with this mod, each with a range of versions.
    #[serde(default)]
    pub conflicts: IndexMap<ModId, VersionRange>,
    /// Whether the mod is on by default. The player can switch it on or off.
    #[serde(default = "crate::defs::yes")]
    pub enabled: bool,
    /// The mod's options, by name. A script reads one with `option("NAME")`, and a patch can depend on one with `when`.
    #[serde(default)]
    pub options: IndexMap<crate::Name, crate::option::WrittenOption>,
    /// Renamed definitions, as `old_id: new_id`, so that existing saves still load.
    #[serde(default)]
    pub renamed: IndexMap<String, String>,
    /// Files and folders for `pack` to include although the mod does not use them, such as a script for other mods.
    #[serde(default, rename = "include")]
    _include: Vec<String>,
    /// Makes the mod a game. Other mods can patch these settings as the definition `MOD:game` under `games:`.
    #[cfg_attr(feature = "schemars", schemars(with = "Option<crate::defs::GameDef>"))]
    pub game: Option<IgnoredAny>,
    /// Who made the mod. The engine does not use this field.
    #[serde(rename = "author")]
    _author: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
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

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub(crate) struct ModVersion(pub Version);

impl Default for ModVersion {
    fn default() -> Self {
        Self(Version::new(0, 0, 0))
    }
}

impl TryFrom<String> for ModVersion {
    type Error = String;

    /// Parses a version, and fills in missing numbers: `1.10` is 1.10.0.
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('v');
        let parsed = ["", ".0", ".0.0"].into_iter().find_map(|padding| format!("{digits}{padding}").parse().ok());
        parsed.map(Self).ok_or_else(|| format!("`{text}` is not a version\nwrite up to three numbers, as in `1.2.0`"))
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub(crate) struct VersionRange(VersionReq);

impl VersionRange {
    pub fn admits(&self, version: &Version) -> bool {
        // In semver, `*` excludes pre-releases such as `1.0.0-beta`. A modder means any version.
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
