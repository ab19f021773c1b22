//! Creatures, the hero among them.

use super::{
    ActorSounds, Color, Count, Hints, ItemDef, MusicDef, ParamTypes, Params, SpriteDef, Stats, Talk, Traits, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// A creature: an enemy, a townsman or the hero.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ActorDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// What one is called once a script has given it a `{name}`. By default, that name alone.
    pub named: Option<String>,
    /// Lists of parts. Each one spawned is given a name of one part from each list.
    #[serde(default)]
    pub names: Vec<Vec<String>>,
    /// Shown when it is examined.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Drawn, in `color`, where there is no sprite.
    pub glyph: Option<char>,
    /// Of its glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// In place of the game's usual ones.
    #[serde(default)]
    pub sounds: ActorSounds,
    /// Played while it is awake on the level.
    pub music: Option<Ref<MusicDef>>,
    /// Whether it and the hero can attack each other.
    #[serde(default = "super::yes")]
    pub hostile: bool,
    /// Words for scripts to test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// Each stat's value, and each pool's maximum.
    #[serde(default)]
    pub stats: Stats,
    /// What it starts out carrying.
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Count>,
    /// What it starts out wearing, beside `items`.
    #[serde(default)]
    pub equip: Vec<Ref<ItemDef>>,
    /// What a bot should make of it. Its traits add theirs.
    #[serde(default)]
    pub hints: Hints,
    /// If it is not hostile: the prompts that walking into it may open, each with its condition.
    #[serde(default)]
    #[schemars(schema_with = "super::talk_schema")]
    pub talk: Talk,
    /// It is awake from the start, and has to notice the hero.
    pub senses: Option<Senses>,
    /// Holds `fn act(me)`, and any hooks and rules of its own.
    pub behaviour: Option<ScriptPath>,
    /// Values that its script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// What its `params` hold, where their first values do not show it.
    #[serde(default)]
    pub types: ParamTypes,
    /// Ready-made scripts that it takes up, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
    /// The stages of a fight with it, by name. Loading sorts them into the order in which they are reached.
    #[serde(default)]
    pub phases: IndexMap<Name, PhaseDef>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Senses {
    /// It can notice the hero where dx² + dy² is at most the square of this.
    pub range: Within<0, 30>,
    /// For how many rounds it searches once it has lost sight of the hero.
    pub patience: Within<1, 1_000>,
}

impl Default for Senses {
    fn default() -> Self {
        Self { range: Within::of(5), patience: Within::of(4) }
    }
}

/// A stage of a fight. An actor is in one phase at a time, and never goes back.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PhaseDef {
    /// Shown on the boss's bar.
    pub name: Option<String>,
    /// It begins when the vital pool is down to this many hundredths of its maximum.
    pub at_percent: Within<1, 100>,
    /// Logged as it begins.
    pub message: Option<String>,
    /// In place of the actor's own.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Added to the actor's.
    #[serde(default)]
    pub stats: Stats,
    /// Heard before the actor's own.
    #[serde(default)]
    pub traits: Traits,
}
