//! Everything that play changes, as plain data.
//!
//! The state names definitions by id and keeps only differences from them (damage taken, not health left), so a
//! tweak to a definition reaches whatever is already in play.

mod actor;
mod actor_id;
mod actors;
mod data;
mod dated;
mod ground;
mod inventory;
mod level;
mod profile;
mod quest;
mod soundness;

pub use actor::{ActiveEffect, Actor, Alertness};
pub(crate) use actor::{Life, Suspicion};
pub use actor_id::ActorId;
pub use data::{Data, Item};
pub(crate) use data::{Memory, Store};
pub use dated::{Date, Dated};
pub use ground::Field;
pub(crate) use ground::{Breach, Fields, TerrainMap, Terrains};
pub use inventory::Stack;
pub(crate) use inventory::{Inventory, StackId};
pub use level::{Area, Level, Prop};
pub(crate) use level::{AreaId, Ground, SetAside, SpentMark, Things};
pub use profile::ProfileMemory;
pub(crate) use profile::Versions;
pub use quest::GoalState;
pub(crate) use quest::Quest;

use delvers_content::{
    Id, Name, OptionValues, Ref,
    defs::{DeedDef, ItemDef, LevelDef, PromptDef, PropDef, QuestDef, ScreenDef, VariantDef},
};
use delvers_grid::Random;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) seed: u64,
    pub(crate) turn: u64,
    pub(crate) random: Random,
    /// The next id for an actor, prop or area. Ids are never reused.
    pub(crate) next_id: u64,
    pub(crate) run: Arc<Run>,
    pub(crate) level: Level,
    /// The levels that the hero has left, as they were then. Clones of the state share them.
    pub(crate) away: BTreeMap<Ref<LevelDef>, Arc<Level>>,
}

impl State {
    /// A hash that is equal for equal runs on every platform. Wording and cosmetics are not in the state, so they do
    /// not affect it.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(self).expect("the state is plain data"))
    }

    pub(crate) fn new_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Bypasses the undo journal. Changes made by scripts must use [`crate::World::run_mut`].
    pub(crate) fn run_mut(&mut self) -> &mut Run {
        Arc::make_mut(&mut self.run)
    }

    pub(crate) fn memory(&self, store: Store) -> &Memory {
        match store {
            Store::Level => &self.level.memory,
            Store::Run => &self.run.memory,
            Store::Profile => &self.run.profile,
        }
    }

    pub(crate) fn memory_mut(&mut self, store: Store) -> &mut Memory {
        match store {
            Store::Level => Arc::make_mut(&mut self.level.memory),
            Store::Run => &mut self.run_mut().memory,
            Store::Profile => Arc::make_mut(&mut self.run_mut().profile),
        }
    }
}

/// The part of the state that belongs to no single level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub memory: Memory,
    /// The memory that persists between runs. It is large and seldom written, so clones of the run share it.
    pub profile: Arc<Memory>,
    /// The open prompts, as a stack: the player answers the last one first.
    pub prompts: Vec<Prompt>,
    /// The prompts that were opened on the current level and have lost their definition.
    pub set_aside_prompts: Vec<Prompt>,
    /// The level that the hero travels to once the current action has finished.
    pub destination: Option<Ref<LevelDef>>,
    /// Where the hero arrives on `destination`. `None` means the level's start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrival: Option<Arrival>,
    /// The levels to discard when the hero next travels. Discarding them at once could not be undone.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub forgotten: BTreeSet<Ref<LevelDef>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub quests: BTreeMap<Ref<QuestDef>, Quest>,
    /// Whether a script has asked for the current command to take a turn. The flag is in the state so that undoing the
    /// script resets it.
    #[serde(skip)]
    pub is_turn_passed: bool,
    pub outcome: Option<Outcome>,
    pub slain_by: Option<Id>,
    /// The screen that a script chose for the victory.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ref<ScreenDef>>,
    /// The random streams that scripts use by name, so that their rolls do not shift any other rolls.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub dice: BTreeMap<String, Random>,
    /// The profile's memory from before the first cheat. `None` if the run has used no cheats.
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "honest_profile")]
    pub profile_before_cheats: Option<ProfileMemory>,
    /// The value that each option had when the run began, or when its mod was first there.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: OptionValues,
    /// The look that was dealt to each item that has a disguise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub looks: BTreeMap<Ref<ItemDef>, Name>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub identified: BTreeSet<Ref<ItemDef>>,
    /// The variants that scripts have given to levels, visited or not.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub variants: BTreeMap<Ref<LevelDef>, Vec<Ref<VariantDef>>>,
    /// The deeds that were earned in this run, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earned: Vec<Ref<DeedDef>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dated: Option<Dated>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Arrival {
    Beside(Ref<PropDef>),
    /// Beside the first prop that leads to this level.
    ByTheWayBackTo(Ref<LevelDef>),
}

/// Returns a display name: `pattern` with the given name filled in, or `usual` if no name was given.
pub(crate) fn full_name(usual: &str, pattern: Option<&str>, given: Option<&str>) -> String {
    given.map_or_else(|| usual.to_owned(), |given| pattern.unwrap_or("{name}").replace("{name}", given))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

/// A choice that awaits the player. It is data, not a suspended script, so it survives a save or a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub def: Ref<PromptDef>,
    pub data: BTreeMap<String, Data>,
    /// The entries on offer, each as the map that the script passed: `item` or `id`, optionally `enabled`, and any
    /// other fields.
    pub(crate) entries: Vec<BTreeMap<String, Data>>,
    /// The options that are not on offer. Storing these, and not the offered ones, lets a reload add an option.
    pub(crate) withheld: Vec<Name>,
}
