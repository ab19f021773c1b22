//! Props: things that are fixed to a cell.

use super::{Color, Hints, LevelDef, ParamTypes, Params, SpriteDef, Talk, Traits};
use crate::{Name, Ref, ScriptPath};
use serde::Deserialize;

/// Something fixed to a cell, such as furniture, a trap or an exit. A cell holds at most one prop.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PropDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The name shown once a script has named this prop, as in "Statue of {name}". Defaults to "{name}".
    pub named: Option<String>,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Labels that scripts can test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// If true, nothing can walk on the prop. Walking into it calls its script's `interact`.
    #[serde(default)]
    pub solid: bool,
    /// Marks a solid prop that a script can remove, so that the floor behind it counts as reachable.
    #[serde(default)]
    pub gate: bool,
    /// The level that the hero travels to by stepping on the prop, or by walking into it if it is solid.
    pub leads_to: Option<Ref<LevelDef>>,
    /// The prop on the `leads_to` level that the hero arrives beside. Defaults to the first that leads back.
    pub arrives_at: Option<Ref<PropDef>>,
    /// The prompts that can open when the hero walks into this prop, each with a condition. Needs `solid: true`.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(schema_with = "crate::schema::derive::talk"))]
    pub talk: Talk,
    /// If true, the prop blocks sight.
    #[serde(default)]
    pub opaque: bool,
    /// If true, automatic travel and bots go around the prop when they can.
    #[serde(default)]
    pub avoid: bool,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`.
    #[serde(default)]
    pub hints: Hints,
    /// The path of a Rhai script with hooks and rules.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}
