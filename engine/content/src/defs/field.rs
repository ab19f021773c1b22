//! Fields, such as fire and gas, and the reactions that join them to the ground.

use super::{
    Color, Dose, EffectDef, Light, OrNone, ParamTypes, Params, Percent, PropDef, SoundDef, Span, SpriteDef,
    TerrainOrNone, Traits, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// An amount on each cell, such as of fire or gas, which spreads and decays by itself.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct FieldDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file. A field that spreads is drawn as a cloud with this texture.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Replaces `sprite` on cells with an amount of 40 or less.
    pub faint: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, in a terminal.
    pub glyph: Option<char>,
    /// The colour of the glyph, and of the cloud if there is no sprite, as "#rrggbb".
    pub color: Option<Color>,
    /// The light that the field gives.
    pub light: Option<Light>,
    /// Played when a script or a terrain adds the field in the hero's sight.
    pub sound: Option<Ref<SoundDef>>,
    /// Labels that reactions and scripts test.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// The percentage of a cell's amount that flows to its four neighbours in each round.
    #[serde(default)]
    pub spread: Within<0, 80>,
    /// How much each cell loses in each round. It is at least 1, so that every field ends.
    #[serde(default)]
    pub decay: Dose,
    /// The field blocks sight on cells with at least this amount.
    pub opaque_at: Option<Dose>,
    /// If true, paths, automatic travel and bots keep out of the field when they can.
    #[serde(default)]
    pub avoid: bool,
    /// The path of a Rhai script with `stood_on(me, actor)`. Its `me` is the cell.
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

/// A rule of the ground: what sets it off, on which cells, and what it does there.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ReactionDef {
    /// Whether the reaction happens. A patch can set this to `false`.
    #[serde(default = "super::yes")]
    pub enabled: bool,
    /// Sets the reaction off at the end of each round, on the cells that have this field.
    pub field: Option<Ref<FieldDef>>,
    /// The amounts of `field` that set the reaction off, as `[least, most]`. Defaults to any.
    pub amount: Option<Span<1, 10_000>>,
    /// Sets the reaction off where damage of one of these kinds hits an actor or strikes the ground.
    #[serde(default)]
    pub damage: Vec<Name>,
    /// Sets the reaction off where an actor arrives by one of these ways of moving, such as `walk`.
    #[serde(default)]
    pub step: Vec<Name>,
    /// If true, the reaction is set off where an actor dies.
    #[serde(default)]
    pub death: bool,
    /// For `step` and `death`: a tag that the actor must have.
    pub by: Option<Name>,
    /// Tags, one of which the cell's terrain, prop or fields must have. Without any, every cell reacts.
    #[serde(default)]
    pub on: Vec<Name>,
    /// Tags that keep a cell from reacting.
    #[serde(default)]
    pub unless: Vec<Name>,
    /// The chance, in percent, that a cell reacts to a cause that is on it.
    #[serde(default = "certain")]
    pub chance: Percent,
    /// The chance, in percent, that a cell reacts to a cause that is next to it. This is how a fire spreads.
    #[serde(default)]
    pub spreads: Percent,
    /// The reaction also runs at once through the joined cells that have `on`, for up to this many steps.
    #[serde(default)]
    pub through: Within<0, 100>,
    /// A cell's reactions happen from the highest priority down, each only if the cell still has its `on`.
    #[serde(default)]
    pub priority: Within<-100, 100>,
    /// What the terrain that has `on` becomes. `none` is plain ground.
    pub becomes: Option<TerrainOrNone>,
    /// What replaces the prop that has `on`. With `becomes`, it defaults to `none`.
    pub leaves: Option<OrNone<PropDef>>,
    /// The fields to clear from the cell.
    #[serde(default)]
    pub removes: Vec<Ref<FieldDef>>,
    /// How far round the cell `adds`, `hurts`, `effect`, `covers`, `strikes` and `sprite` reach. 1 is 3 by 3.
    #[serde(default)]
    pub radius: Within<0, 5>,
    /// The fields to add, each with its amount.
    #[serde(default)]
    pub adds: IndexMap<Ref<FieldDef>, Dose>,
    /// The damage to each actor there.
    #[serde(default)]
    pub hurts: Within<0, 1_000_000>,
    /// The kind of the damage in `hurts`. It sets off no other reaction. Defaults to `direct`.
    pub kind: Option<Name>,
    /// An effect to put on each actor there.
    pub effect: Option<Ref<EffectDef>>,
    /// An effect to put on the cells, such as the warning of a blast.
    pub covers: Option<Ref<EffectDef>>,
    /// A kind of damage that strikes the ground there, and so sets off other reactions.
    pub strikes: Option<Name>,
    /// A sprite that bursts on the cells.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Played if the hero sees the reaction.
    pub sound: Option<Ref<SoundDef>>,
    /// Logged if the hero sees the reaction.
    pub message: Option<String>,
    /// The path of a Rhai script with `react(cell, actor)`, which is called for each cell that reacts.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
}

pub(super) fn certain() -> Percent {
    Within::of(100)
}
