//! A level in play.

use super::actors::Actors;
use super::{Actor, ActorId, Field, Fields, Item, Memory, Prompt, Stack, Terrains};
use delvers_content::{
    Content, Id, Name, Ref,
    defs::{EffectDef, Kind, LevelDef, PropDef, TerrainDef},
};
use delvers_grid::{Grid, Layout, Pos, Rect, RoomId};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// The state of one level. The fields behind an `Arc` are copied on write, which makes cloning the state cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub(crate) id: Ref<LevelDef>,
    pub(crate) ground: Arc<Ground>,
    #[serde(default, skip_serializing_if = "Terrains::is_empty")]
    pub(crate) terrains: Arc<Terrains>,
    #[serde(default, skip_serializing_if = "Fields::is_empty")]
    pub(crate) fields: Fields,
    pub(crate) things: Arc<Things>,
    pub(crate) actors: Actors,
    /// The awake actors, in the order in which they act.
    pub(crate) order: Arc<Vec<ActorId>>,
    pub(crate) memory: Arc<Memory>,
    pub(crate) seen: Grid<bool>,
    pub(crate) set_aside: SetAside,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ground {
    pub layout: Layout,
    pub start: Pos,
    pub entered: BTreeSet<RoomId>,
    /// The rooms that were cut from open floor. They have no doorways, so the hero enters one by seeing into it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub regions: BTreeSet<RoomId>,
    /// The seed that the level was built from, if that is not the run's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Whether the whole map is known from the start, so that no room is hidden until entered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_charted: bool,
    /// The Tiled maps that the level is made of, each with the cell of its top left corner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paintings: Vec<(Id, Pos)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spent_marks: Vec<SpentMark>,
}

/// An actor, prop or item that an edit removed from the level's map after it had been taken, killed or woken in play.
/// It is recorded so that putting it back on the map does not create a duplicate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpentMark {
    pub kind: Kind,
    pub id: Id,
    pub at: Pos,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Things {
    #[serde(with = "pairs")]
    pub props: BTreeMap<Pos, Prop>,
    #[serde(with = "pairs")]
    pub items: BTreeMap<Pos, Vec<Stack>>,
    pub areas: Vec<Area>,
}

impl Things {
    /// The nearest open cell that has no prop. The distance ignores walls.
    pub fn nearest_vacant(&self, pos: Pos, layout: &Layout) -> Option<Pos> {
        layout.open_cells().filter(|cell| !self.props.contains_key(cell)).min_by_key(|cell| cell.steps_to(pos))
    }

    pub fn put_down(&mut self, at: Pos, item: &Item, count: i64) {
        let pile = self.items.entry(at).or_default();
        match pile.iter_mut().find(|stack| stack.item == *item) {
            Some(stack) => stack.count = stack.count.saturating_add(count),
            None => pile.push(Stack::new(item.clone(), count)),
        }
    }
}

/// The parts of a level whose definitions are missing. They are kept until the definitions return.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetAside {
    pub actors: Vec<Actor>,
    pub props: Vec<(Pos, Prop)>,
    pub items: Vec<(Pos, Stack)>,
    pub areas: Vec<Area>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrains: Vec<(Pos, Ref<TerrainDef>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Field>,
    /// The run's set-aside prompts as of when the hero left this level. They would make no sense on another level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prompts: Vec<Prompt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub def: Ref<PropDef>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_name: Option<Name>,
    /// Distinguishes this prop from a later one on the same cell.
    pub(crate) serial: u64,
    pub(crate) memory: Memory,
}

impl Prop {
    pub(crate) fn new(def: Ref<PropDef>, serial: u64) -> Self {
        Self { def, given_name: None, serial, memory: Memory::new() }
    }

    pub fn name(&self, content: &Content) -> String {
        let def = &content[&self.def];
        super::full_name(&def.name, def.named.as_deref(), self.given_name.as_deref())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AreaId(pub u64);

/// A timed effect on some cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub(crate) id: AreaId,
    pub effect: Ref<EffectDef>,
    /// Sorted by row, then by column.
    pub cells: Vec<Pos>,
    pub rounds_left: u32,
    pub source: Option<ActorId>,
    #[serde(default, skip_serializing_if = "Memory::is_empty")]
    pub(crate) memory: Memory,
}

impl Area {
    pub fn covers(&self, pos: Pos) -> bool {
        self.cells.binary_search(&pos).is_ok()
    }
}

impl Level {
    /// The actors that are out of play, because they have lost their definition or fit nowhere.
    pub fn set_aside_actors(&self) -> &[Actor] {
        &self.set_aside.actors
    }

    pub fn id(&self) -> &Ref<LevelDef> {
        &self.id
    }

    pub fn layout(&self) -> &Layout {
        &self.ground.layout
    }

    /// The living actors, including the hero, oldest first.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.actors.values().filter(|actor| actor.is_alive())
    }

    pub fn props(&self) -> impl Iterator<Item = (Pos, &Prop)> {
        self.things.props.iter().map(|(&pos, prop)| (pos, prop))
    }

    pub fn prop_at(&self, pos: Pos) -> Option<&Prop> {
        self.things.props.get(&pos)
    }

    pub fn piles(&self) -> impl Iterator<Item = (Pos, &[Stack])> {
        self.things.items.iter().map(|(&pos, pile)| (pos, &pile[..]))
    }

    pub fn items_at(&self, pos: Pos) -> &[Stack] {
        self.things.items.get(&pos).map_or(&[], |pile| pile)
    }

    /// Every cell that has a terrain, in reading order.
    pub fn terrains(&self) -> impl Iterator<Item = (Pos, &Ref<TerrainDef>)> {
        self.terrains.cells.iter().map(|(&pos, terrain)| (pos, terrain))
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields.all
    }

    pub fn areas(&self) -> &[Area] {
        &self.things.areas
    }

    /// The Tiled maps that this level is made of, each with the cell of its top left corner.
    pub fn paintings(&self) -> &[(Id, Pos)] {
        &self.ground.paintings
    }

    /// Whether the hero has ever seen the cell, or knows it because the level is charted.
    #[inline]
    pub fn is_seen(&self, pos: Pos) -> bool {
        self.seen.at(pos) || self.ground.is_charted && self.is_on_chart(pos)
    }

    fn is_on_chart(&self, pos: Pos) -> bool {
        self.layout().bounds().contains(pos) && Rect::around(pos, 1).cells().any(|next| self.layout().is_open(next))
    }

    pub fn cells_seen(&self) -> usize {
        // A sum of small numbers is vectorised, and a count is not.
        self.seen.values().map(|&is_seen| u32::from(is_seen)).sum::<u32>() as usize
    }

    /// Whether the cell is in a room that the hero has never entered.
    pub fn is_unexplored(&self, pos: Pos) -> bool {
        !self.ground.is_charted && self.layout().room_at(pos).is_some_and(|room| !self.ground.entered.contains(&room))
    }

    /// For each room, whether [`Level::is_unexplored`] holds for its cells.
    pub(crate) fn unexplored_rooms(&self) -> Vec<bool> {
        let mut rooms = vec![!self.ground.is_charted; self.layout().rooms().len()];
        self.ground
            .entered
            .iter()
            .for_each(|room| rooms.get_mut(usize::from(room.0)).into_iter().for_each(|it| *it = false));
        rooms
    }

    pub(crate) fn things_mut(&mut self) -> &mut Things {
        Arc::make_mut(&mut self.things)
    }
}

/// Serializes a map as a list of pairs, for formats whose keys must be text.
mod pairs {
    use delvers_grid::Pos;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::collections::BTreeMap;

    pub fn serialize<V: Serialize, S: Serializer>(map: &BTreeMap<Pos, V>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<'de, V: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Pos, V>, D::Error> {
        Vec::<(Pos, V)>::deserialize(from).map(BTreeMap::from_iter)
    }
}
