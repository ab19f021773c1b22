//! Items and loot tables.

use super::{Color, Hints, ParamTypes, Params, SlotKind, SoundDef, SpriteDef, Stats, Traits, Weight, Within};
use crate::{Name, Ref, ScriptPath, limits};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Something that an actor can carry.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ItemDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Played when the item is used, or when its bearer attacks.
    pub sound: Option<Ref<SoundDef>>,
    /// Replaces the game's `pick_up` sound for this item.
    pub pick_up_sound: Option<Ref<SoundDef>>,
    /// Labels that scripts can test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// The kind of slot that the item is equipped in. An item with a slot works only while it is equipped.
    pub slot: Option<SlotKind>,
    /// Added to the bearer's stats while the item is equipped.
    #[serde(default)]
    pub stats: Stats,
    /// How many of the item fit in one stack.
    #[serde(default)]
    pub stack: Within<1, { limits::NUMBER }>,
    /// If true, the item takes no space in the bag, but only one stack can be carried.
    #[serde(default)]
    pub pocket: bool,
    /// If true, the item cannot be dropped.
    #[serde(default)]
    pub bound: bool,
    /// If true, each use removes one from the stack.
    #[serde(default)]
    pub consumed: bool,
    /// What the item must be aimed at when it is used.
    #[serde(default)]
    pub target: Target,
    /// How many steps away the target may be.
    #[serde(default)]
    pub range: Within<1, 100>,
    /// If true, an item with `target: cell` can be aimed at a wall too.
    #[serde(default)]
    pub aims_at_walls: bool,
    /// A kind of damage that strikes the ground on the cells that the item touches, and so sets off reactions.
    pub strikes: Option<Name>,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`. Traits add their own hints.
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

/// What an item must be aimed at. A target has to be in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    #[default]
    None,
    Cell,
    Enemy,
}

/// A loot table. Each draw gives an item, a draw from another table, or nothing, chosen by weight.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct LootDef {
    /// Items, each with its weight. A weight of 2 is twice as likely as a weight of 1.
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Weight>,
    /// Other loot tables to draw from, each with its weight.
    #[serde(default)]
    pub tables: IndexMap<Ref<LootDef>, Weight>,
    /// The weight of drawing nothing.
    #[serde(default)]
    pub nothing: Weight,
}
