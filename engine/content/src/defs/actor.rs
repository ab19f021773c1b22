//! Creatures, the hero among them.

use super::{ActorSounds, Color, Count, Hints, ItemDef, MusicDef, Params, SpriteDef, Stats, Traits, Within};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ActorDef {
    #[serde(default)]
    pub name: String,
    /// What one is called once a script has given it a `{name}`. By default, that name alone.
    pub named: Option<String>,
    pub description: Option<String>,
    pub sprite: Option<Ref<SpriteDef>>,
    /// Drawn, in `color`, where there is no sprite.
    pub glyph: Option<char>,
    pub color: Option<Color>,
    #[serde(default)]
    pub sounds: ActorSounds,
    /// Played while it is awake on the level.
    pub music: Option<Ref<MusicDef>>,
    /// Whether it and the hero can attack each other.
    #[serde(default = "super::yes")]
    pub hostile: bool,
    #[serde(default)]
    pub tags: Vec<Name>,
    #[serde(default)]
    pub stats: Stats,
    /// What it starts out carrying.
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Count>,
    /// What it starts out wearing, beside `items`.
    #[serde(default)]
    pub equip: Vec<Ref<ItemDef>>,
    /// After loading, with those of its traits.
    #[serde(default)]
    pub hints: Hints,
    /// Holds `fn act(me)`, and any hooks and rules of its own.
    pub behaviour: Option<ScriptPath>,
    #[serde(default)]
    pub params: Params,
    #[serde(default)]
    pub traits: Traits,
    /// After loading, in the order in which they are reached.
    #[serde(default)]
    pub phases: IndexMap<Name, PhaseDef>,
}

/// A stage of a fight. An actor is in one phase at a time, and never goes back.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PhaseDef {
    pub name: Option<String>,
    /// It begins when the vital pool is down to this many hundredths of its maximum.
    pub at_percent: Within<1, 100>,
    /// Logged as it begins.
    pub message: Option<String>,
    pub sprite: Option<Ref<SpriteDef>>,
    /// Added to the actor's.
    #[serde(default)]
    pub stats: Stats,
    /// Heard before the actor's own.
    #[serde(default)]
    pub traits: Traits,
}
