//! Abilities: things that an actor can do without an item.

use super::{
    Aim, AimShape, Color, Count, Hints, ParamTypes, Params, PoolName, SoundDef, SpriteDef, Target, Traits, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// The abilities that a definition grants.
pub type Abilities = Vec<Ref<AbilityDef>>;

/// A skill or a spell. Actors, phases, equipped items, affixes and effects grant it under `abilities`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct AbilityDef {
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
    /// Played when the ability is used.
    pub sound: Option<Ref<SoundDef>>,
    /// What the ability must be aimed at.
    #[serde(default)]
    pub target: Target,
    /// How many steps away the target may be. Without a `target`, a creature uses the ability when a foe is this near.
    #[serde(default)]
    pub range: Within<1, 100>,
    /// If true, an ability with `target: cell` can be aimed at a wall too.
    #[serde(default)]
    pub aims_at_walls: bool,
    /// The cells that the ability touches, as in `square 1`. Its script gets them from `aimed_cells()`.
    pub shape: Option<AimShape>,
    /// A kind of damage that strikes the ground on the cells that the ability touches, and so sets off reactions.
    pub strikes: Option<Name>,
    /// What each use takes from the user's pools.
    #[serde(default)]
    pub cost: IndexMap<PoolName, Count>,
    /// The number of rounds between two uses.
    #[serde(default)]
    pub cooldown: Within<0, 1_000_000>,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`. Traits add their own hints.
    #[serde(default)]
    pub hints: Hints,
    /// The path of a Rhai script with `fn activate(me, target)`.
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

impl AbilityDef {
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
