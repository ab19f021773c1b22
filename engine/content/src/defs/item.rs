//! Things to carry, and the tables that they are drawn from.

use super::{Color, Hints, Params, SlotKind, SoundDef, SpriteDef, Stats, Traits, Weight, Within};
use crate::{Name, Ref, ScriptPath, limits};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ItemDef {
    #[serde(default)]
    pub name: String,
    pub description: Option<String>,
    pub sprite: Option<Ref<SpriteDef>>,
    pub glyph: Option<char>,
    pub color: Option<Color>,
    /// Heard as it is used, or as its bearer attacks.
    pub sound: Option<Ref<SoundDef>>,
    pub pick_up_sound: Option<Ref<SoundDef>>,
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
    /// Using it uses one up.
    #[serde(default)]
    pub consumed: bool,
    #[serde(default)]
    pub target: Target,
    /// How many steps away the target may be.
    #[serde(default)]
    pub range: Within<1, 100>,
    /// After loading, with those of its traits.
    #[serde(default)]
    pub hints: Hints,
    pub script: Option<ScriptPath>,
    #[serde(default)]
    pub params: Params,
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
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Weight>,
    #[serde(default)]
    pub tables: IndexMap<Ref<LootDef>, Weight>,
    #[serde(default)]
    pub nothing: Weight,
}
