//! The `game:` section of a manifest: what the engine must be told in order to run a game.

use super::{ActorDef, Color, GameSounds, Hints, LevelDef, PaletteDef, ScreenDef, Skin, SpriteDef, Within};
use crate::{Name, Ref};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// What the engine must be told in order to run a game.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct GameDef {
    /// Whom the player plays.
    pub hero: Ref<ActorDef>,
    /// Where a run starts.
    pub first_level: Ref<LevelDef>,
    /// Whose rules apply to a scenario's map, unless it names a level. By default, the first.
    pub scenario_level: Option<Ref<LevelDef>>,
    /// Stats that are spent and refilled. An actor's `stats` give their maximums.
    pub pools: IndexMap<Name, PoolDef>,
    /// The numbers that every actor has, beside its pools.
    #[serde(default)]
    pub stats: IndexMap<Name, StatDef>,
    /// How many stacks the bag holds.
    #[serde(default)]
    pub bag: Within<0, 100>,
    /// Where items are equipped.
    #[serde(default)]
    pub slots: IndexMap<Name, SlotDef>,
    /// The hero sees the cells with dx² + dy² up to this, unless the rule `sight` says otherwise.
    #[serde(default = "default_sight")]
    pub sight: Within<0, 10_000>,
    /// For sprites that name none.
    pub palette: Option<Ref<PaletteDef>>,
    /// Those that the engine opens by itself.
    #[serde(default)]
    pub screens: Screens,
    /// The colours and frames of the interface.
    #[serde(default)]
    pub skin: Skin,
    /// Those that the engine plays by itself.
    #[serde(default)]
    pub sounds: GameSounds,
    /// The game's own wording for what the engine reports.
    #[serde(default)]
    pub words: IndexMap<Name, String>,
    /// What one point of each stat or hint is worth to a bot.
    #[serde(default)]
    pub bot: Hints,
}

fn default_sight() -> Within<0, 10_000> {
    Within::of(64)
}

impl GameDef {
    pub fn slot_takes(&self, slot: &str, item: &super::ItemDef) -> bool {
        self.slots.get(slot).zip(item.slot.as_ref()).is_some_and(|(slot, kind)| slot.holds == kind.0)
    }

    /// The pool that damage drains, and whose emptying is death. Loading makes sure that there is one.
    pub fn vital_pool(&self) -> &Name {
        let vital = self.pools.iter().find(|(_, pool)| pool.vital);
        vital.map(|(name, _)| name).expect("a loaded game has a vital pool")
    }

    /// Pools first.
    pub fn stat_names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.pools.keys().chain(self.stats.keys())
    }

    /// What the player calls a stat or a pool.
    pub fn stat_label<'a>(&'a self, stat: &'a str) -> &'a str {
        let of_pool = || self.pools.get(stat).and_then(|pool| pool.name.as_deref());
        self.stats.get(stat).and_then(|stat| stat.name.as_deref()).or_else(of_pool).unwrap_or(stat)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PoolDef {
    /// What the player calls it.
    pub name: Option<String>,
    /// Damage drains it, and it is death when it is empty. A game has one such pool.
    #[serde(default)]
    pub vital: bool,

    /// A small sprite, shown beside it.
    pub icon: Option<Ref<SpriteDef>>,
    /// Of its bar.
    pub color: Option<Color>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct StatDef {
    /// What the player calls it.
    pub name: Option<String>,
    /// A small sprite, shown beside it.
    pub icon: Option<Ref<SpriteDef>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct SlotDef {
    /// What the player calls it.
    pub name: Option<String>,
    /// It takes the items whose `slot` is this.
    pub holds: Name,
    /// Shown while it is empty.
    pub icon: Option<Ref<SpriteDef>>,
}

/// The screens that the engine opens by itself.
#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Screens {
    /// Shown before any run. Without one, a run starts at once.
    pub menu: Option<Ref<ScreenDef>>,
    /// The map, and whatever stands round it.
    pub play: Option<Ref<ScreenDef>>,
    /// For prompts that name none.
    pub prompt: Option<Ref<ScreenDef>>,
    /// After a victory, unless a script chose another.
    pub won: Option<Ref<ScreenDef>>,
    /// After a defeat.
    pub lost: Option<Ref<ScreenDef>>,
}
