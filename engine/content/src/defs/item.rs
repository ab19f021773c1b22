//! Items and loot tables.

use super::{
    Abilities, AffixDef, Aim, AimShape, Color, DisguiseDef, Hints, ParamTypes, Params, SlotKind, SoundDef, Speed,
    SpriteDef, Stats, Target, Traits, Weight, Within,
};
use crate::{Name, Ref, ScriptPath, limits};
use indexmap::IndexMap;
use serde::Deserialize;

/// Something that an actor can carry.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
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
    /// Added to `stats` for each upgrade level of a copy. Defaults to the `per_level` of the item's slot.
    pub per_level: Option<Stats>,
    /// Multiplies the bearer's speed while the item is equipped, in percent.
    #[serde(default)]
    pub speed: Speed,
    /// The abilities that the bearer has while the item is equipped.
    #[serde(default)]
    pub abilities: Abilities,
    /// The set of looks that hides what the item is, until it is used, equipped or identified.
    pub unidentified: Option<Ref<DisguiseDef>>,
    /// How many uses each copy has. Each use spends one.
    pub charges: Option<Within<1, 1_000_000>>,
    /// How many of the item fit in one stack.
    #[serde(default)]
    pub stack: Within<1, { limits::NUMBER }>,
    /// If true, the item takes no space in the bag, but only one stack can be carried.
    #[serde(default)]
    pub pocket: bool,
    /// If true, the item cannot be dropped.
    #[serde(default)]
    pub bound: bool,
    /// If true, each use removes one from the stack. With `charges`, only the last use does.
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
    /// The cells that the item touches, as in `square 1`. Its script gets them from `aimed_cells()`.
    pub shape: Option<AimShape>,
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

impl ItemDef {
    pub fn aim(&self) -> Aim<'_> {
        Aim {
            target: self.target,
            range: self.range.get() as u32,
            aims_at_walls: self.aims_at_walls,
            shape: Aim::shape_or_radius(self.shape, &self.hints),
            strikes: self.strikes.as_ref(),
        }
    }
}

/// A loot table. Each draw gives an item, a draw from another table, or nothing, chosen by weight.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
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
    /// The affixes that the drawn item may get, each with its weight. Only those that fit it are rolled.
    #[serde(default)]
    pub affixes: IndexMap<Ref<AffixDef>, Weight>,
    /// The chance of an affix at depth 0, in percent. Each whole 100 is one affix for certain. Defaults to 100.
    #[serde(default = "one_affix")]
    pub affix_chance: Within<-1_000, 1_000>,
    /// Added to `affix_chance` for each step of the level's depth.
    #[serde(default)]
    pub affix_chance_per_depth: Within<0, 1_000>,
}

fn one_affix() -> Within<-1_000, 1_000> {
    Within::of(100)
}
