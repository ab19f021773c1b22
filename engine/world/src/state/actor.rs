//! A creature in play.

use super::{ActorId, Memory, Stack, inventory::Inventory};
use delvers_content::{
    Content, Name, Ref,
    defs::{ActorDef, EffectDef, ItemDef, PhaseDef},
};
use delvers_grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Life {
    Alive,
    /// Out of health, but a hook may still heal the actor.
    Dying {
        killer: Option<ActorId>,
    },
    /// Removed from the map. The actor's record lasts until the command ends, so that hooks can still read it.
    Dead,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActiveEffect {
    pub effect: Ref<EffectDef>,
    pub rounds_left: u32,
}

/// What an actor with senses knows of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alertness {
    Unaware,
    Searching,
    Alert,
}

impl Alertness {
    /// The name that scripts and scenarios use.
    pub fn name(self) -> &'static str {
        ["unaware", "searching", "alert"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Suspicion {
    pub last_seen: Pos,
    /// The rounds of searching that are left. `None` while the hero is in sight.
    pub patience: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub def: Ref<ActorDef>,
    pub at: Pos,
    /// Whether the actor takes turns.
    pub awake: bool,
    pub effects: Vec<ActiveEffect>,
    pub phase: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) suspicion: Option<Suspicion>,
    pub(crate) life: Life,
    /// How far each pool is below its maximum.
    pub(crate) spent: BTreeMap<Name, i64>,
    /// The value of a pool that was refilled after its maximum shrank by more than was left in it. The shortfall stays
    /// in `spent`, so that restoring the maximum gains nothing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) floors: BTreeMap<Name, i64>,
    /// Permanent changes to the actor's stats.
    pub(crate) gains: BTreeMap<Name, i64>,
    pub(crate) inventory: Inventory,
    pub(crate) memory: Memory,
    pub(crate) set_aside_effects: Vec<ActiveEffect>,
    /// The hero's own definition, while that is missing and the game's default hero replaces it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) set_aside_def: Option<Ref<ActorDef>>,
}

impl Actor {
    /// Creates an actor with the starting items and equipment of its definition.
    pub(crate) fn new(id: ActorId, def: Ref<ActorDef>, at: Pos, content: &Content) -> Self {
        let mut inventory = Inventory::default();
        for item in &content[&def].equip {
            inventory.grant_and_equip(item, content);
        }
        for (item, count) in &content[&def].items {
            inventory.add(item, count.get().into(), content);
        }
        let (effects, spent, floors, gains, memory, set_aside_effects) = Default::default();
        Self {
            id,
            def,
            at,
            awake: false,
            effects,
            phase: None,
            given_name: None,
            suspicion: None,
            life: Life::Alive,
            spent,
            floors,
            gains,
            inventory,
            memory,
            set_aside_effects,
            set_aside_def: None,
        }
    }

    pub fn name(&self, content: &Content) -> String {
        let def = &content[&self.def];
        super::full_name(&def.name, def.named.as_deref(), self.given_name.as_deref())
    }

    /// The values that scripts have stored on the actor, by `mod:key`.
    pub fn memory(&self) -> &BTreeMap<String, super::Data> {
        &self.memory
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether the actor is an enemy of the hero. The hero never is, whatever its definition says.
    pub fn is_hostile(&self, content: &Content) -> bool {
        self.id != ActorId::HERO && content[&self.def].hostile
    }

    /// Returns `None` for an actor without senses.
    pub fn alertness(&self, content: &Content) -> Option<Alertness> {
        content[&self.def].senses.as_ref().map(|_| match self.suspicion {
            None => Alertness::Unaware,
            Some(Suspicion { patience: Some(_), .. }) => Alertness::Searching,
            Some(_) => Alertness::Alert,
        })
    }

    pub fn phase_def<'a>(&self, content: &'a Content) -> Option<&'a PhaseDef> {
        let phase = self.phase.as_ref()?;
        content[&self.def].phases.get(phase)
    }

    /// A stat's value without equipment and effects.
    pub fn base_stat(&self, stat: &str, content: &Content) -> i64 {
        let of_phase = self.phase_def(content).map_or(0, |phase| phase.stats.get(stat));
        content[&self.def].stats.get(stat) + of_phase + self.gains.get(stat).copied().unwrap_or(0)
    }

    /// A stat's value with equipment and effects. For a pool, this is the maximum.
    pub fn stat(&self, stat: &str, content: &Content) -> i64 {
        let of_equipment: i64 = self.equipment().map(|(_, stack)| content[&stack.item].stats.get(stat)).sum();
        let of_effects: i64 = self.effects.iter().map(|it| content[&it.effect].stats.get(stat)).sum();
        self.base_stat(stat, content) + of_equipment + of_effects
    }

    /// What is left in a pool. Only damage kills: a maximum that shrinks stops the vital pool at 1.
    pub fn pool(&self, pool: &str, content: &Content) -> i64 {
        let (maximum, floor) = (self.stat(pool, content), self.floors.get(pool).copied().unwrap_or(0));
        let left = (maximum - self.spent.get(pool).copied().unwrap_or(0)).max(floor.min(maximum));
        match (&**content.game().vital_pool() == pool, self.is_alive()) {
            (true, true) => left.max(1),
            (true, false) => 0,
            (false, _) => left.max(0),
        }
    }

    pub fn health(&self, content: &Content) -> i64 {
        self.pool(content.game().vital_pool(), content)
    }

    /// Drains a pool as far as 0, or refills it as far as its maximum.
    pub(crate) fn change_pool(&mut self, pool: &Name, change: i64, content: &Content) {
        let (before, maximum) = (self.pool(pool, content), self.stat(pool, content));
        let change = change.max(-before);
        let shortfall = (before - (maximum - self.spent.get(pool).copied().unwrap_or(0))).max(0);
        self.set_pool(pool, before + change - shortfall, content);
        if shortfall > 0 && change - shortfall < maximum - before {
            self.floors.insert(pool.clone(), (before + change).min(maximum));
        }
    }

    pub(crate) fn set_pool(&mut self, pool: &Name, value: i64, content: &Content) {
        self.floors.remove(pool);
        match self.stat(pool, content) - value {
            ..=0 => _ = self.spent.remove(pool),
            spent => _ = self.spent.insert(pool.clone(), spent),
        }
    }

    /// The stacks in the bag, without what is pocketed or equipped.
    pub fn bag<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Stack> {
        self.inventory.bag(content)
    }

    pub fn equipment(&self) -> impl Iterator<Item = (&Name, &Stack)> {
        self.inventory.slots.iter()
    }

    pub fn equipped(&self, slot: &str) -> Option<&Stack> {
        self.inventory.slots.get(slot)
    }

    /// All of the actor's stacks, equipped or not.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.inventory.stacks()
    }

    pub fn count(&self, item: &Ref<ItemDef>) -> i64 {
        self.inventory.count(item)
    }

    /// Whether at least one more of `item` would fit.
    pub fn has_room_for(&self, item: &Ref<ItemDef>, content: &Content) -> bool {
        self.inventory.has_room_for(item, content)
    }
}
