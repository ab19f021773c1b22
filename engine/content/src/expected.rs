//! The sorts of name that a string can be required to be: an id of some kind, a stat, a slot and so on.

use crate::kind::Kind;

/// Newtype names that ask the YAML reader for a check. A [`Kind`]'s name asks for an id of that kind.
pub(crate) mod check {
    pub const SCRIPT: &str = crate::id::SCRIPT_CHECK;
    pub const IMAGE: &str = "$image";
    pub const AUDIO: &str = "$audio";
    pub const FONT: &str = "$font";
    pub const STAT: &str = "$stat";
    pub const POOL: &str = "$pool";
    pub const SLOT: &str = "$slot";
    pub const SLOT_KIND: &str = "$kind of slot";
    pub const TERRAIN_OR_NONE: &str = "$terrain or none";
    pub const PROP_OR_NONE: &str = "$prop or none";
    pub const TERRAIN_OR_PROP: &str = "$terrain or prop";
    pub const FLAG: &str = "$flag";
    pub const GOAL: &str = "$goal";
    pub const OBJECTIVE: &str = "$objective";
}

/// The word that stands for plain ground, or for no prop, where an id could stand.
pub const NONE: &str = "none";

/// A schema `pattern` with this prefix names a vocabulary. `pattern` is the only keyword kept for a map's keys.
pub(crate) const VOCABULARY: &str = "one of: ";

/// What a name in a script or a parameter must refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Id(Kind),
    Stat,
    Pool,
    Slot,
    Goal,
    Objective,
}

impl Expected {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let ids = Kind::ALL.iter().copied().map(Self::Id);
        [Self::Stat, Self::Pool, Self::Slot, Self::Goal, Self::Objective].into_iter().chain(ids)
    }

    /// Returns the name that the script API and `types:` use, such as `actor id`.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Id(kind) => format!("{} id", kind.singular()),
            other => other.check().trim_start_matches('$').into(),
        }
    }

    pub fn named(text: &str) -> Option<Self> {
        Self::all().find(|expected| match expected {
            Self::Id(kind) => text.strip_suffix(" id") == Some(kind.singular()),
            other => other.check().strip_prefix('$') == Some(text),
        })
    }

    pub(crate) fn check(self) -> &'static str {
        match self {
            Self::Id(kind) => kind.name(),
            Self::Stat => check::STAT,
            Self::Pool => check::POOL,
            Self::Slot => check::SLOT,
            Self::Goal => check::GOAL,
            Self::Objective => check::OBJECTIVE,
        }
    }
}
