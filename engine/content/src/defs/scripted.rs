//! The kinds that exist to carry scripts: traits, systems and timed effects.

use super::{
    Abilities, Color, FactionDef, Kind, MeterDef, Param, ParamTypes, Params, SoundDef, Speed, SpriteDef, StatName,
    Stats, TimerDef, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// A definition's traits, with their parameters. Loading fills in the defaults and qualifies the ids.
pub type Traits = IndexMap<Ref<TraitDef>, Params>;

/// A reusable script with parameters. An actor, item, affix, ability, prop, terrain, field, effect, level or system can list it under `traits`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct TraitDef {
    /// Shown to the player as an ability, with `{parameter}` filled in.
    pub description: Option<String>,
    /// The path of a Rhai script with hooks and rules.
    pub script: Option<ScriptPath>,
    /// Multiplies the `speed` of whatever has the trait, in percent. A trait with a speed needs no script.
    #[serde(default)]
    pub speed: Speed,
    /// The parameters and their defaults. A default also fixes the type. A parameter left empty is required.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    #[serde(skip)]
    pub(crate) required: Vec<Name>,
    /// The parameters that hold an id, or a map keyed by ids, each with the kind, as in `effect: effects`.
    /// The script sees the value `none` as `()`.
    #[serde(default)]
    pub ids: IndexMap<Name, Kind>,
    /// The parameters that take one of a few words, each with its words, as in `pattern: [line, square]`.
    #[serde(default)]
    pub choices: IndexMap<Name, Vec<Name>>,
    /// Bot hints that the trait adds to its bearer. Each is a number or the name of a parameter.
    #[serde(default)]
    pub hints: IndexMap<Name, Param>,
    /// The minimum stats that an actor needs for the trait to work. Each is a number or the name of a parameter.
    #[serde(default)]
    pub needs: IndexMap<StatName, Param>,
    /// Describes the trait's attack, so that the player can be shown the exact damage in advance.
    pub forecast: Option<ForecastDef>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ForecastDef {
    /// The kind of attack, as passed to `hit`. Without one, the trait deals plain `damage`.
    pub kind: Option<Name>,
    /// The parameter that holds the power, or the damage.
    pub power: Name,
}

/// A global script. Its hooks and rules run for every event, whichever actor or item is involved.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct SystemDef {
    /// Whether the system runs. A patch can set this to `false`.
    #[serde(default = "super::yes")]
    pub enabled: bool,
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
    /// Supplies that run down with the rounds, by name. The rule of a meter's name gives its percentage.
    #[serde(default)]
    pub meters: IndexMap<Name, MeterDef>,
    /// Countdowns that scripts start, by name.
    #[serde(default)]
    pub timers: IndexMap<Name, TimerDef>,
}

/// Something that lasts a few rounds, on an actor or on cells.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct EffectDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The colour of a glow around the actor that has the effect. Examining the actor then shows the effect's description.
    pub aura: Option<Color>,
    /// Played when the effect starts.
    pub sound: Option<Ref<SoundDef>>,
    /// How many rounds the effect lasts, counting the round in which it starts.
    pub rounds: Within<1, 1_000_000>,
    /// If true, the time left is hidden from the player. Use it for an effect that a script keeps renewing.
    #[serde(default)]
    pub sustained: bool,
    /// The strength that repeated doses add up to. Without it, the stronger dose wins.
    pub stacks: Option<Within<1, 1_000>>,
    /// Added to the stats of the actor that has the effect, once for each point of its strength.
    #[serde(default)]
    pub stats: Stats,
    /// Multiplies the speed of the actor that has the effect, in percent.
    #[serde(default)]
    pub speed: Speed,
    /// The abilities that the actor has while it has the effect.
    #[serde(default)]
    pub abilities: Abilities,
    /// The faction that the actor fights for while it has the effect.
    pub faction: Option<Ref<FactionDef>>,
    /// Ways of moving that the actor has while it has the effect, such as `fly`.
    #[serde(default)]
    pub moves: Vec<Name>,
    /// A kind of damage that strikes the ground under an effect on cells when it runs out, and so sets off reactions.
    pub strikes: Option<Name>,
    /// If true, cells with this effect block sight.
    #[serde(default)]
    pub opaque: bool,
    /// If true, automatic travel and bots keep out of cells with this effect.
    #[serde(default)]
    pub avoid: bool,
    /// If true, cells with this effect are drawn and avoided as an announced attack, cancelled if its maker dies.
    #[serde(default)]
    pub warning: bool,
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
