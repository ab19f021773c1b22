//! The kinds that exist to carry scripts: traits, systems and timed effects.

use super::{Kind, MeterDef, Param, ParamTypes, Params, SoundDef, SpriteDef, StatName, Stats, TimerDef, Within};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// The traits that something has, with their parameters. After loading, defaults are filled in and ids spelt out.
pub type Traits = IndexMap<Ref<TraitDef>, Params>;

/// A script with parameters, which any actor, item, prop, effect, level or system can take up by naming it.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct TraitDef {
    /// Shown to the player as an ability, with `{parameter}` filled in.
    pub description: Option<String>,
    /// A Rhai file with its hooks and rules.
    pub script: ScriptPath,
    /// Defaults, which also fix each parameter's type. One left empty must be given.
    #[serde(default)]
    pub params: Params,
    /// What its `params` hold, where their first values do not show it.
    #[serde(default)]
    pub types: ParamTypes,
    #[serde(skip)]
    pub(crate) required: Vec<Name>,
    /// The parameters that name a definition, or are maps keyed by such names, and its kind.
    /// The script sees `none` as `()`.
    #[serde(default)]
    pub ids: IndexMap<Name, Kind>,
    /// The parameters that take one of a few words, and those words.
    #[serde(default)]
    pub choices: IndexMap<Name, Vec<Name>>,
    /// The hints that it lends its bearer: each a number, or the name of a parameter.
    #[serde(default)]
    pub hints: IndexMap<Name, Param>,
    /// The stats that an actor must have for it ever to work: each at least a number, or the value of a parameter.
    #[serde(default)]
    pub needs: IndexMap<StatName, Param>,
    /// The harm that it does, so that the player can be told the exact damage beforehand.
    pub forecast: Option<ForecastDef>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ForecastDef {
    /// As given to `hit`. Without one, it is plain `damage`.
    pub kind: Option<Name>,
    /// The parameter that holds the power, or the damage.
    pub power: Name,
}

/// A script that hears every hook and rule, whoever they concern.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct SystemDef {
    /// A patch can turn it off.
    #[serde(default = "super::yes")]
    pub enabled: bool,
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
    /// Supplies that run down with the rounds, by name. The rule of a meter's name gives its percentage.
    #[serde(default)]
    pub meters: IndexMap<Name, MeterDef>,
    /// Countdowns that scripts start, by name.
    #[serde(default)]
    pub timers: IndexMap<Name, TimerDef>,
}

/// Something that lasts a few rounds, on an actor or on cells.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct EffectDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// Shown when it is examined.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Heard as it starts.
    pub sound: Option<Ref<SoundDef>>,
    /// The round in which it starts is the first.
    pub rounds: Within<1, 1_000_000>,
    /// A script keeps it up, so the time left would mean nothing to the player and is not shown.
    #[serde(default)]
    pub sustained: bool,
    /// Added to the actor that bears it.
    #[serde(default)]
    pub stats: Stats,
    /// On cells: they block sight.
    #[serde(default)]
    pub opaque: bool,
    /// On cells: travel and bots keep out.
    #[serde(default)]
    pub avoid: bool,
    /// On cells: it is an announced attack. It is drawn as one, avoided, and called off if its maker dies.
    #[serde(default)]
    pub warning: bool,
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
