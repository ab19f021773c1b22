//! Actor definitions: the hero and all other creatures.

use super::{
    Abilities, ActorSounds, Color, Count, FactionDef, Hints, ItemDef, MusicDef, ParamTypes, Params, Speed, SpriteDef,
    Stats, Talk, Traits, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// A creature: an enemy, a townsman or the hero.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ActorDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The name shown once a script has named this actor, as in "{name} the Bold". Defaults to "{name}".
    pub named: Option<String>,
    /// Parts for random names. Each spawned actor is named with one part from each list.
    #[serde(default)]
    pub names: Vec<Vec<String>>,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The character drawn, in `color`, if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, as "#rrggbb".
    pub color: Option<Color>,
    /// Sounds that replace the game's default sounds for this actor.
    #[serde(default)]
    pub sounds: ActorSounds,
    /// The track that plays while this actor is awake on the level.
    pub music: Option<Ref<MusicDef>>,
    /// Picks the game's default faction for enemies, or if false the hero's. It is the short form of `faction`.
    #[serde(default = "super::yes")]
    pub hostile: bool,
    /// The actor's side. It overrules `hostile`.
    pub faction: Option<Ref<FactionDef>>,
    /// If true, the actor stays near the hero, from level to level, while it is not hostile.
    #[serde(default)]
    pub follows: bool,
    /// The actors that stand around this one when a level draws it from `spawns`. They count toward the level's `enemies`.
    #[serde(default)]
    pub escort: IndexMap<Ref<ActorDef>, Within<0, 20>>,
    /// Actions in a round, in percent: 200 is two in each round, and 50 is one in every second round.
    #[serde(default)]
    pub speed: Speed,
    /// The side, in cells, of the square that the actor fills. Its position is the top left cell.
    #[serde(default)]
    pub size: Within<1, 4>,
    /// The actor's abilities. A creature tries them in this order.
    #[serde(default)]
    pub abilities: Abilities,
    /// Labels that scripts can test with `has_tag`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// The actor's ways of moving, such as `[swim]` or `[walk, fly]`. A terrain's `passable` names those that it lets in.
    #[serde(default = "walking")]
    pub moves: Vec<Name>,
    /// Each stat's value, and each pool's maximum.
    #[serde(default)]
    pub stats: Stats,
    /// The items that the actor starts with, each with a count.
    #[serde(default)]
    pub items: IndexMap<Ref<ItemDef>, Count>,
    /// The items that the actor starts with equipped, in addition to `items`.
    #[serde(default)]
    pub equip: Vec<Ref<ItemDef>>,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`. Traits add their own hints.
    #[serde(default)]
    pub hints: Hints,
    /// The prompts that can open when the hero walks into this actor, each with a condition. Needs `hostile: false`.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(schema_with = "crate::schema::derive::talk"))]
    pub talk: Talk,
    /// With `senses`, the actor starts awake but has to notice the hero.
    pub senses: Option<Senses>,
    /// The path of a Rhai script with `fn act(me)`, and any hooks and rules of the actor's own.
    pub behaviour: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
    /// The stages of a fight with this actor, by name. They are reached in order of falling `at_percent`.
    #[serde(default)]
    pub phases: IndexMap<Name, PhaseDef>,
}

fn walking() -> Vec<Name> {
    vec![super::WALK.into()]
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Senses {
    /// The radius, in cells, within which the actor can notice the hero: dx² + dy² ≤ range².
    pub range: Within<0, 30>,
    /// How many rounds the actor keeps searching after it loses sight of the hero.
    pub patience: Within<1, 1_000>,
}

impl Default for Senses {
    fn default() -> Self {
        Self { range: Within::of(5), patience: Within::of(4) }
    }
}

/// A stage of a fight. An actor is in one phase at a time, and never goes back.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PhaseDef {
    /// Shown on the boss's bar.
    pub name: Option<String>,
    /// The phase begins when the vital pool falls to this percentage of its maximum.
    pub at_percent: Within<1, 100>,
    /// The message logged when the phase begins.
    pub message: Option<String>,
    /// Replaces the actor's sprite during this phase.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Added to the actor's stats during this phase.
    #[serde(default)]
    pub stats: Stats,
    /// Multiplies the actor's speed during this phase, in percent.
    #[serde(default)]
    pub speed: Speed,
    /// Extra abilities during this phase.
    #[serde(default)]
    pub abilities: Abilities,
    /// Extra traits during this phase. They run before the actor's own.
    #[serde(default)]
    pub traits: Traits,
}
