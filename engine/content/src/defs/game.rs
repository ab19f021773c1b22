//! The `game:` section of a manifest.

use super::{
    ActorDef, Color, DefaultFactions, FrontEnd, GameSounds, Hints, LevelDef, PaletteDef, ScreenDef, Skin, SpriteDef,
    Stats, Within,
};
use crate::{Name, Ref, limits};
use delvers_grid::{Compass, Size};
use indexmap::IndexMap;
use serde::Deserialize;

/// The settings that the engine needs to run a game: its hero, first level, stats and screens.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct GameDef {
    /// The actor that the player controls.
    pub hero: Ref<ActorDef>,
    /// The level on which a run starts.
    pub first_level: Ref<LevelDef>,
    /// The level whose rules apply to a scenario's map, unless the scenario names one. Defaults to `first_level`.
    pub scenario_level: Option<Ref<LevelDef>>,
    /// The factions of the actors that name none.
    #[serde(default)]
    pub factions: DefaultFactions,
    /// A rule's name. `target()` passes over an actor for which `rule_NAME` returns `false`.
    pub target_rule: Option<Name>,
    /// A rule's name. `rule_NAME` returns the score that the history keeps for a finished run. It starts at 0.
    pub score_rule: Option<Name>,
    /// A rule's name. `rule_NAME` returns a line about the hero, which the history keeps. It starts as `()`.
    pub title_rule: Option<Name>,
    /// Stats that are spent and refilled. An actor's `stats` give their maximums.
    pub pools: IndexMap<Name, PoolDef>,
    /// The numbers that every actor has, in addition to its pools.
    #[serde(default)]
    pub stats: IndexMap<Name, StatDef>,
    /// How many stacks the bag holds.
    #[serde(default)]
    pub bag: Within<0, 100>,
    /// The equipment slots, by name.
    #[serde(default)]
    pub slots: IndexMap<Name, SlotDef>,
    /// The hero's squared sight radius: 64 means 8 cells. A script's `rule_sight` can change it.
    #[serde(default = "default_sight")]
    pub sight: Within<0, 10_000>,
    /// The directions in which actors step, reach and aim: 4 or 8.
    #[serde(default)]
    pub directions: Compass,
    /// The side of a map's cell in pixels: an even number.
    #[serde(default = "default_tile")]
    pub tile: TileSide,
    /// `[width, height]` of the picture in pixels. The window enlarges it by a whole number.
    #[serde(default = "default_canvas")]
    canvas: [Within<128, { limits::CANVAS_SIDE }>; 2],
    /// The canvas that panels are placed on in a terminal, before they are scaled to its characters. Defaults to `canvas`.
    terminal_canvas: Option<[Within<128, { limits::CANVAS_SIDE }>; 2]>,
    /// The default palette, for sprites that name none.
    pub palette: Option<Ref<PaletteDef>>,
    /// The screens that the engine opens by itself.
    #[serde(default)]
    pub screens: Screens,
    /// The colours and frames of the interface.
    #[serde(default)]
    pub skin: Skin,
    /// The default sounds for engine events, such as a step or a hit.
    #[serde(default)]
    pub sounds: GameSounds,
    /// Replacements for the engine's own messages, by key.
    #[serde(default)]
    pub words: IndexMap<Name, String>,
    /// What one point of each stat or hint is worth to a bot.
    #[serde(default)]
    pub bot: Hints,
}

fn default_sight() -> Within<0, 10_000> {
    Within::of(64)
}

pub type TileSide = Within<8, 128>;

pub(crate) fn default_tile() -> TileSide {
    Within::of(16)
}

fn default_canvas() -> [Within<128, { limits::CANVAS_SIDE }>; 2] {
    [GameDef::USUAL_CANVAS.w, GameDef::USUAL_CANVAS.h].map(Within::of)
}

impl GameDef {
    /// Four times this is 1920 by 1080.
    pub const USUAL_CANVAS: Size = Size { w: 480, h: 270 };

    pub fn canvas(&self) -> Size {
        self.canvas_of(FrontEnd::Window)
    }

    pub fn canvas_of(&self, front_end: FrontEnd) -> Size {
        let [w, h] = self.terminal_canvas.filter(|_| front_end == FrontEnd::Terminal).unwrap_or(self.canvas);
        Size { w: w.get(), h: h.get() }
    }

    pub fn slot_takes(&self, slot: &str, item: &super::ItemDef) -> bool {
        self.slots.get(slot).zip(item.slot.as_ref()).is_some_and(|(slot, kind)| slot.holds == kind.0)
    }

    /// The stats that each upgrade level adds to an item.
    pub fn per_level<'a>(&'a self, item: &'a super::ItemDef) -> Option<&'a Stats> {
        let of_slot = || self.slots.values().find(|slot| item.slot.as_ref().is_some_and(|kind| kind.0 == slot.holds));
        item.per_level.as_ref().or_else(|| Some(&of_slot()?.per_level))
    }

    /// Returns the pool that damage drains. An actor dies when it is empty. Loading checks that there is exactly one.
    pub fn vital_pool(&self) -> &Name {
        let vital = self.pools.iter().find(|(_, pool)| pool.vital);
        vital.map(|(name, _)| name).expect("a loaded game has a vital pool")
    }

    /// The names of all pools, followed by those of all stats.
    pub fn stat_names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.pools.keys().chain(self.stats.keys())
    }

    /// Returns the name shown to the player for a stat or a pool.
    pub fn stat_label<'a>(&'a self, stat: &'a str) -> &'a str {
        let of_pool = || self.pools.get(stat).and_then(|pool| pool.name.as_deref());
        self.stats.get(stat).and_then(|stat| stat.name.as_deref()).or_else(of_pool).unwrap_or(stat)
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PoolDef {
    /// The name shown to the player.
    pub name: Option<String>,
    /// Whether damage drains this pool. An actor dies when it is empty. A game has exactly one vital pool.
    #[serde(default)]
    pub vital: bool,

    /// A small sprite, shown as an icon.
    pub icon: Option<Ref<SpriteDef>>,
    /// A rule's name. `rule_NAME` changes what an ability's `cost` takes from this pool.
    pub cost_rule: Option<Name>,
    /// The colour of the pool's bar, as "#rrggbb".
    pub color: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct StatDef {
    /// The name shown to the player.
    pub name: Option<String>,
    /// A small sprite, shown as an icon.
    pub icon: Option<Ref<SpriteDef>>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct SlotDef {
    /// The name shown to the player.
    pub name: Option<String>,
    /// The kind of item that fits here. An item fits if its `slot` has this value.
    pub holds: Name,
    /// The stats that each upgrade level adds to an item of this kind, unless the item has its own `per_level`.
    #[serde(default)]
    pub per_level: Stats,
    /// A sprite shown while the slot is empty.
    pub icon: Option<Ref<SpriteDef>>,
}

/// The screens that the engine opens by itself.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Screens {
    /// The main menu, shown before any run. Without one, a run starts at once.
    pub menu: Option<Ref<ScreenDef>>,
    /// The screen shown during play: the map and the panels around it.
    pub play: Option<Ref<ScreenDef>>,
    /// The default screen for prompts that name none.
    pub prompt: Option<Ref<ScreenDef>>,
    /// The screen shown after a victory, unless a script chose another.
    pub won: Option<Ref<ScreenDef>>,
    /// The screen shown after a defeat.
    pub lost: Option<Ref<ScreenDef>>,
}
