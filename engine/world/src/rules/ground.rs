//! Terrains, fields and reactions, numbered and matched with each other once, so that play compares no names.

use super::{Attachment, attach::Attacher};
use delvers_content::{
    Content, Name, Ref,
    defs::{FieldDef, ReactionDef, TerrainDef, WALK},
};
use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A set of ways of moving. The last bit stands for all the ways that no terrain names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ways(u16);

impl Ways {
    pub const ALL: Self = Self(u16::MAX);
    pub const WALK: Self = Self(1);

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// All that decides where an actor can go: its ways of moving, and the side of the square that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gait {
    pub ways: Ways,
    pub size: i32,
}

impl From<Ways> for Gait {
    fn from(ways: Ways) -> Self {
        Self { ways, size: 1 }
    }
}

/// A terrain's number in [`GroundRules`]. The default is plain ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TerrainSlot(u32);

impl TerrainSlot {
    /// The terrain's place among the content's terrains.
    #[inline]
    pub fn number(self) -> Option<u32> {
        self.0.checked_sub(1)
    }
}

pub(crate) struct Terrain {
    pub id: Ref<TerrainDef>,
    pub def: Arc<TerrainDef>,
    /// The ways of moving that can enter it as it is.
    pub passes: Ways,
    pub scripts: Vec<Attachment>,
}

/// How many steps a path would rather go than cross one cell that is to be avoided.
pub(crate) const AVOIDED: u8 = 8;

impl Terrain {
    /// What a path pays to cross the terrain. Opening it takes a turn more. 0 means that the path cannot cross it.
    pub fn toll(&self, ways: Ways, has_key: bool) -> u8 {
        let usual = self.def.cost.get() as u8 + if self.def.avoid { AVOIDED } else { 0 };
        match self.passes.overlaps(ways) {
            true => usual,
            false if self.def.opened.is_some() && (self.def.key.is_none() || has_key) => usual + 1,
            false => 0,
        }
    }
}

pub(crate) struct FieldRule {
    pub def: Arc<FieldDef>,
    pub scripts: Vec<Attachment>,
}

pub(crate) struct Reaction {
    /// Its place in the order of priority.
    pub number: usize,
    pub id: Ref<ReactionDef>,
    pub def: Arc<ReactionDef>,
    pub scripts: Vec<Attachment>,
    /// For each terrain's slot, whether it has a tag of `on`.
    on_terrains: Vec<bool>,
}

impl Reaction {
    #[inline]
    pub fn is_on(&self, terrain: TerrainSlot) -> bool {
        self.on_terrains[terrain.0 as usize]
    }
}

pub(crate) fn share_a_tag(these: &[Name], those: &[Name]) -> bool {
    these.iter().any(|tag| those.contains(tag))
}

#[derive(Default)]
pub(crate) struct GroundRules {
    way_names: IndexSet<Name>,
    terrains: Vec<Terrain>,
    slots: FxHashMap<Ref<TerrainDef>, TerrainSlot>,
    fields: FxHashMap<Ref<FieldDef>, Arc<FieldRule>>,
    /// The enabled ones, from the highest priority down.
    pub reactions: Vec<Reaction>,
    /// The numbers of the reactions that a blow, a step or a death sets off.
    pub of_events: Vec<usize>,
    /// Those of them that can happen when the cause is on a cell with nothing on it.
    pub of_bare_floor: Vec<usize>,
    /// The ways of moving that the game's hero has without any effect. They decide what counts as walkable.
    pub usual_ways: Ways,
}

impl GroundRules {
    pub(super) fn new(content: &Content, attach: &Attacher<'_>) -> Self {
        let named = content.all::<TerrainDef>().values().flat_map(|it| it.passable.iter().flatten().cloned());
        let mut rules = Self { way_names: [WALK.into()].into_iter().chain(named).collect(), ..Self::default() };
        rules.usual_ways = rules.ways(&content[&content.game().hero].moves);
        for (id, def) in content.all::<TerrainDef>() {
            let passes = match &def.passable {
                Some(ways) => rules.ways(ways),
                None if def.lets_pass(WALK) => Ways::ALL,
                None => Ways::default(),
            };
            let scripts = attach.plain(id, &def.script, &def.params, &def.traits).listed;
            rules.terrains.push(Terrain { id: id.clone(), def: def.clone(), passes, scripts });
            rules.slots.insert(id.clone(), TerrainSlot(rules.terrains.len() as u32));
        }
        for (id, def) in content.all::<FieldDef>() {
            let scripts = attach.plain(id, &def.script, &def.params, &def.traits).listed;
            rules.fields.insert(id.clone(), Arc::new(FieldRule { def: def.clone(), scripts }));
        }
        // Of two with the same priority the later comes first, so that a mod's reaction wins over the game's.
        let mut reactions: Vec<_> = content.all::<ReactionDef>().iter().filter(|(_, def)| def.enabled).rev().collect();
        reactions.sort_by_cached_key(|(_, def)| -def.priority.get());
        for (number, (id, def)) in reactions.into_iter().enumerate() {
            let matching = rules.terrains.iter().map(|terrain| share_a_tag(&terrain.def.tags, &def.on));
            let on_terrains = [false].into_iter().chain(matching).collect();
            let scripts = attach.plain(id, &def.script, &def.params, &Default::default()).listed;
            if !def.damage.is_empty() || !def.step.is_empty() || def.death {
                rules.of_events.push(number);
                rules.of_bare_floor.extend((def.on.is_empty() || def.spreads.get() > 0).then_some(number));
            }
            rules.reactions.push(Reaction { number, id: id.clone(), def: def.clone(), scripts, on_terrains });
        }
        rules
    }

    pub fn ways<'a>(&self, names: impl IntoIterator<Item = &'a Name>) -> Ways {
        let bit = |name: &Name| 1 << self.way_names.get_index_of(name).unwrap_or(usize::MAX).min(15);
        Ways(names.into_iter().fold(0, |ways, name| ways | bit(name)))
    }

    pub fn slot(&self, id: Option<&Ref<TerrainDef>>) -> TerrainSlot {
        id.and_then(|id| self.slots.get(id)).copied().unwrap_or_default()
    }

    #[inline]
    pub fn terrain(&self, slot: TerrainSlot) -> Option<&Terrain> {
        self.terrains.get((slot.0 as usize).wrapping_sub(1))
    }

    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    pub fn field(&self, id: &Ref<FieldDef>) -> &Arc<FieldRule> {
        &self.fields[id]
    }

    pub fn fields(&self) -> impl Iterator<Item = &Arc<FieldRule>> {
        self.fields.values()
    }
}
