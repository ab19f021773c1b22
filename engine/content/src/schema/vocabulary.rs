//! The sets of names that a `pattern` in a plain schema stands for.

use crate::{
    Expected,
    defs::Kind,
    expected::{VOCABULARY, check},
    formats,
};

pub(super) const KEYS: &str = "$key";
pub(super) const MODS: &str = "$mod";

/// A set of names that depends on the mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Name(Expected),
    /// The paths that have one of these extensions.
    File(&'static [&'static str]),
    /// The keyboard's keys.
    Key,
    Mod,
}

impl Vocabulary {
    pub fn in_pattern(pattern: &str) -> Vec<Self> {
        match pattern.strip_prefix(VOCABULARY).unwrap_or("") {
            check::TERRAIN_OR_PROP => [Kind::Terrains, Kind::Props].map(|kind| Self::Name(Expected::Id(kind))).into(),
            check::SCRIPT => vec![Self::File(&["rhai"])],
            check::IMAGE => vec![Self::File(&formats::IMAGES)],
            check::AUDIO => vec![Self::File(&formats::RECORDINGS)],
            check::FONT => vec![Self::File(&formats::FONTS)],
            KEYS => vec![Self::Key],
            MODS => vec![Self::Mod],
            name => Expected::all().filter(|expected| expected.check() == name).map(Self::Name).collect(),
        }
    }
}
