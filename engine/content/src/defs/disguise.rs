//! Disguises: how items look until they are identified.

use super::{Color, SpriteDef};
use crate::{Name, Ref};
use indexmap::IndexMap;
use serde::Deserialize;

/// A set of looks. Each run deals one to every item that names the set under `unidentified`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct DisguiseDef {
    /// The text shown when the player examines an item that is not identified.
    pub description: Option<String>,
    /// The looks, by id. There must be at least one for each item.
    pub looks: IndexMap<Name, LookDef>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LookDef {
    /// The name shown until the item is identified.
    pub name: String,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, as "#rrggbb".
    pub color: Option<Color>,
}
