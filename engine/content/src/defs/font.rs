//! Font files, for the characters that the built-in font lacks.

use super::Within;
use crate::{Id, expected::check, id::checked_text};
use serde::{Deserialize, Deserializer};

/// A font that draws each character that the built-in font lacks. Of several that have it, the last one written wins.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct FontDef {
    /// The path of a .ttf, .otf or .ttc file. Of a collection, the first font is used.
    pub file: FontPath,
    /// Pixels to the em. A pixel font is sharp only at the size that it was drawn for.
    #[serde(default = "default_size")]
    pub size: Within<6, 16>,
}

fn default_size() -> Within<6, 16> {
    Within::of(12)
}

/// A font file, as `mod:folder/name.ttf`.
#[derive(Debug)]
pub struct FontPath(pub(crate) Id);

impl<'de> Deserialize<'de> for FontPath {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::FONT).map(|text| Self(Id::from(&*text)))
    }
}
