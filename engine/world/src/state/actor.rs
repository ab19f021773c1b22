//! A creature in play.

use super::{ActorId, Item, Memory, Stack, inventory::Inventory};
use delvers_content::{
    Content, Name, Ref, Side,
    defs::{AbilityDef, ActorDef, EffectDef, FactionDef, ItemDef, ItemKey, PhaseDef, Speed},
};
use delvers_grid::{Pos, Rect};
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
    #[serde(default = "usual_strength", skip_serializing_if = "is_usual_strength")]
    pub strength: u16,
}

fn usual_strength() -> u16 {
    1
}

fn is_usual_strength(strength: &u16) -> bool {
    *strength == usual_strength()
}

fn is_zero(energy: &i16) -> bool {
    *energy == 0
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
    /// The faction that a script has put the actor in. It is passed over while its definition is missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) faction: Option<Ref<FactionDef>>,
    /// What a script has set in place of the definition's `follows`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) follows: Option<bool>,
    /// Whether the actor has begun to follow the hero. With this, it comes along even while it is set aside.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_joined: bool,
    /// What the actor's speed has left over from earlier rounds, in percent of an action. It is 0 or less.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) energy: i16,
    /// The abilities that scripts have taught the actor. One is passed over while its definition is missing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) learned: Vec<Ref<AbilityDef>>,
    /// The round in which each ability, or other thing with a cooldown, was last used, by `mod:name`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) last_used: BTreeMap<String, u64>,
}

impl Actor {
    /// Creates an actor with the starting items and equipment of its definition.
    pub(crate) fn new(id: ActorId, def: Ref<ActorDef>, at: Pos, content: &Content) -> Self {
        let mut inventory = Inventory::default();
        for item in &content[&def].equip {
            inventory.grant_and_equip(&item.clone().into(), content);
        }
        for (item, count) in &content[&def].items {
            inventory.add(&item.clone().into(), count.get().into(), content);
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
            faction: None,
            follows: None,
            has_joined: false,
            energy: 0,
            learned: Vec::new(),
            last_used: BTreeMap::new(),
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

    /// The side that an effect or a script has put the actor on, if any.
    fn given_side(&self, content: &Content) -> Option<Side> {
        let of_effects = self.effects.iter().rev().filter_map(|it| content[&it.effect].faction.as_ref());
        of_effects.chain(&self.faction).find_map(|faction| content.side_of_faction(faction))
    }

    #[inline]
    pub fn side(&self, content: &Content) -> Side {
        self.given_side(content).unwrap_or_else(|| content.side_of_kind(&content[&self.def], self.id == ActorId::HERO))
    }

    /// Whether the actor has been put in a faction, as opposed to having a default one.
    pub fn has_own_faction(&self, content: &Content) -> bool {
        content[&self.def].faction.is_some() || self.given_side(content).is_some()
    }

    /// The cells that the actor fills.
    pub fn body(&self, content: &Content) -> Rect {
        Rect::square(self.at, if self.id == ActorId::HERO { 1 } else { content[&self.def].size.get() })
    }

    /// The actor's speed, with its phase, equipment and effects.
    pub fn speed(&self, content: &Content) -> Speed {
        let items = self.equipment().map(|(_, stack)| &stack.item);
        let of_items =
            items.flat_map(|it| it.affixes(content).map(|affix| content[affix].speed).chain([content[it].speed]));
        let of_effects = self.effects.iter().map(|it| content[&it.effect].speed);
        let own = self.phase_def(content).map(|phase| phase.speed).into_iter().chain([content[&self.def].speed]);
        Speed::product(own.chain(of_items).chain(of_effects))
    }

    /// The actor's abilities, each once: its phase's, its own, those it has learned, its equipment's and its effects'.
    pub fn abilities<'a>(&'a self, content: &'a Content) -> Vec<&'a Ref<AbilityDef>> {
        if content.all::<AbilityDef>().is_empty() {
            return Vec::new();
        }
        let mut all = indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::default();
        all.extend(self.phase_def(content).into_iter().flat_map(|phase| &phase.abilities));
        all.extend(&content[&self.def].abilities);
        all.extend(self.learned.iter().filter(|ability| content.has(ability)));
        for (_, Stack { item, .. }) in self.equipment() {
            all.extend(
                content[item].abilities.iter().chain(item.affixes(content).flat_map(|it| &content[it].abilities)),
            );
        }
        all.extend(self.effects.iter().flat_map(|it| &content[&it.effect].abilities));
        all.into_iter().collect()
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
        let of_equipment: i64 = self.equipment().map(|(_, stack)| stack.item.stat(stat, content)).sum();
        let of_effects: i64 =
            self.effects.iter().map(|it| content[&it.effect].stats.get(stat) * i64::from(it.strength)).sum();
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

    /// The key of one of the actor's stacks.
    pub fn key_of(&self, stack: &Stack) -> ItemKey {
        ItemKey { def: stack.item.def.clone(), number: Some(self.inventory.number_of(stack)) }
    }

    /// Like [`Actor::key_of`], but only the item's id if all the actor's copies of the item are alike.
    pub fn short_key_of(&self, stack: &Stack) -> ItemKey {
        let differs = |other: &Stack| other.item.def == stack.item.def && other.item != stack.item;
        if self.stacks().any(differs) { self.key_of(stack) } else { stack.item.def.clone().into() }
    }

    /// The first of the stacks that a key may mean.
    pub fn stack_named<'a>(&'a self, key: &'a ItemKey) -> Option<&'a Stack> {
        self.inventory.named_by(key).next()
    }

    pub fn count(&self, item: &Ref<ItemDef>) -> i64 {
        self.inventory.count(item)
    }

    /// Whether at least one more of `item` would fit.
    pub fn has_room_for(&self, item: &Item, content: &Content) -> bool {
        self.inventory.has_room_for(item, content)
    }
}
