//! Things to carry, and the tables that they are drawn from.

use super::{Color, Hints, ParamTypes, Params, SlotKind, SoundDef, SpriteDef, Stats, Traits, Weight, Within};
use crate::{Name, Ref, ScriptPath, limits};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Something to carry.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ItemDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// Shown when it is examined.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Drawn, in `color`, where there is no sprite.
    pub glyph: Option<char>,
    /// Of its glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Heard as it is used, or as its bearer attacks.
    pub sound: Option<Ref<SoundDef>>,
    /// In place of the game's usual one.
    pub pick_up_sound: Option<Ref<SoundDef>>,
    /// Words for scripts to test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// The kind of slot that it goes in. Such an item works only from there.
    pub slot: Option<SlotKind>,
    /// Added to its bearer's while it is equipped.
    #[serde(default)]
    pub stats: Stats,
    /// How many share one place.
    #[serde(default)]
    pub stack: Within<1, { limits::NUMBER }>,
    /// It takes no place in the bag, and one stack is all that can be carried.
    #[serde(default)]
    pub pocket: bool,
    /// It cannot be dropped.
    #[serde(default)]
    pub bound: bool,
    /// Using it uses one up.
    #[serde(default)]
    pub consumed: bool,
    /// What it must be aimed at.
    #[serde(default)]
    pub target: Target,
    /// How many steps away the target may be.
    #[serde(default)]
    pub range: Within<1, 100>,
    /// What a bot should make of it. Its traits add theirs.
    #[serde(default)]
    pub hints: Hints,
    /// A Rhai file with its hooks and rules.
    pub script: Option<ScriptPath>,
    /// Values that its script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// What its `params` hold, where their first values do not show it.
    #[serde(default)]
    pub types: ParamTypes,
    /// Ready-made scripts that it takes up, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

/// What an item must be aimed at. A target has to be in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    #[default]
    None,
    Cell,
    Enemy,
}

/// One draw gives an item, a draw from another table, or nothing, each as likely as its weight.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct LootDef {
    /// How likely each item is.
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Weight>,
    /// How likely a draw from each other table is.
    #[serde(default)]
    pub tables: IndexMap<Ref<LootDef>, Weight>,
    /// How likely it is that the draw gives nothing.
    #[serde(default)]
    pub nothing: Weight,
}
