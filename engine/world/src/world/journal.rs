//! Undoing a script that fails halfway.
//!
//! Every change that a script can make goes through a method here, which records how to undo it. So the cost of a call,
//! and of undoing it, depends on what the call did and not on the size of the level.

use crate::{
    Actor, ActorId, Area, Data, Item, Level, Prop, Stack, State, World,
    script::{charge, weigh_data},
    state::{AreaId, Fields, Ground, Life, Memory, Run, Store, Things},
};
use delvers_content::{Ref, defs::TerrainDef};
use delvers_grid::{Cell, Pos, Rect, RoomId};
use std::sync::Arc;

/// How many of the latest entries are searched for one that makes a new entry redundant.
const LOOK_BACK: usize = 8;

#[derive(Default)]
pub(crate) struct Journal {
    entries: Vec<Undo>,
    /// The length of `entries` as each open attempt began.
    marks: Vec<usize>,
}

/// What something was before a change. `None` means that it did not exist.
enum Undo {
    Actor(ActorId, Option<Box<Actor>>),
    /// The cell that an actor left. Moves are frequent, so they do not copy the whole actor.
    Move(ActorId, Pos),
    Prop(Pos, Option<Prop>),
    Pile(Pos, Option<Vec<Stack>>),
    Cell(Pos, Cell),
    Terrain(Pos, Option<Ref<TerrainDef>>),
    Fields(Fields),
    Memory(Store, String, Option<Data>),
    /// The run without `memory` and `profile`, whose keys are recorded one by one.
    Run(Box<Run>),
    AreaAdded,
    AreaRemoved(usize, Area),
    AreaMemory(usize, Memory),
    RoomEntered(RoomId),
    JoinedOrder,
    CellSeen(Pos),
}

impl Journal {
    fn note(&mut self, undo: impl FnOnce() -> Undo) {
        if !self.marks.is_empty() {
            self.entries.push(undo());
        }
    }

    /// Whether an attempt is open and none of its latest entries matches `is_wanted`.
    fn needs_entry(&self, is_wanted: impl Fn(&Undo) -> bool) -> bool {
        self.marks.last().is_some_and(|&mark| !self.entries[mark..].iter().rev().take(LOOK_BACK).any(is_wanted))
    }
}

/// Sets or removes an entry, and returns what was there.
fn put<K: Ord, V>(map: &mut std::collections::BTreeMap<K, V>, key: K, value: Option<V>) -> Option<V> {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    }
}

/// Charges the running script's budget for copying a memory, which may be large.
fn charge_for_copy(memory: Option<&Memory>) {
    charge(memory.into_iter().flat_map(Memory::values).map(weigh_data).sum::<usize>() / 16);
}

impl World {
    /// Keeps what `change` did only if it succeeds. Attempts may nest.
    pub(crate) fn attempt<T, E>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        // No `..` in this file's patterns, so that a new field of the state fails to compile until it can be undone.
        // The run and the level are noted piece by piece. Scripts cannot change the seed, the turn or other levels.
        let State { random, next_id, run: _, level: _, seed: _, turn: _, away: _ } = &self.state;
        let (random, next_id) = (random.clone(), *next_id);
        let (events, queued, mark) = (self.events.len(), self.dispatch.queue.len(), self.journal.entries.len());
        let causes = self.dispatch.causes.len();
        self.journal.marks.push(mark);
        let result = change(self);
        self.journal.marks.pop();
        if result.is_err() {
            self.journal.entries.split_off(mark).into_iter().rev().for_each(|entry| self.undo(entry));
            (self.state.random, self.state.next_id) = (random, next_id);
            self.events.truncate(events);
            self.dispatch.queue.truncate(queued);
            self.dispatch.causes.truncate(causes);
        }
        if self.journal.marks.is_empty() {
            self.journal.entries.clear();
        }
        result
    }

    /// Puts a cell and the walls around it on the hero's map.
    pub(crate) fn chart(&mut self, cell: Pos) {
        let (ground, seen) = (&self.state.level.ground, &mut self.state.level.seen);
        let is_wanted =
            |&pos: &Pos| ground.layout.bounds().contains(pos) && (pos == cell || !ground.layout.is_open(pos));
        for pos in Rect::around(cell, 1).cells().filter(is_wanted) {
            if !seen.at(pos) {
                self.journal.note(|| Undo::CellSeen(pos));
                seen.set(pos, true);
            }
        }
    }

    fn undo(&mut self, entry: Undo) {
        // `Undo::Memory` covers the level's memory. Scripts cannot change the other two fields.
        let Level { actors, order, ground, terrains, fields, things, memory: _, id: _, seen, set_aside: _ } =
            &mut self.state.level;
        match entry {
            Undo::CellSeen(at) => seen.set(at, false),
            Undo::Actor(id, before) => {
                let content = self.rules.content();
                let stood = before.as_ref().filter(|actor| actor.life != Life::Dead).map(|actor| actor.body(content));
                let replaced = match before {
                    Some(actor) => actors.insert(*actor),
                    None => actors.remove(&id),
                };
                replaced.inspect(|now| self.index.vacate(now.body(content), id));
                stood.inspect(|&body| self.index.occupy(body, id));
            }
            Undo::Move(id, from) => _ = self.set_position(id, from),
            Undo::Prop(at, before) => {
                let Things { props, items: _, areas: _ } = Arc::make_mut(things);
                put(props, at, before);
                self.index_cell(at);
            }
            Undo::Pile(at, before) => _ = put(&mut Arc::make_mut(things).items, at, before),
            Undo::Cell(at, before) => {
                // `Undo::RoomEntered` covers `entered`. Scripts cannot change the rest.
                let Ground {
                    layout,
                    entered: _,
                    start: _,
                    is_charted: _,
                    paintings: _,
                    spent_marks: _,
                    regions: _,
                    seed: _,
                } = Arc::make_mut(ground);
                layout.set_cell(at, before);
                self.index_cell(at);
            }
            Undo::Terrain(at, before) => {
                put(&mut Arc::make_mut(terrains).cells, at, before);
                self.index_cell(at);
            }
            Undo::Fields(before) => {
                *fields = before;
                self.index_fields();
            }
            Undo::Memory(store, key, before) => _ = put(self.state.memory_mut(store), key, before),
            Undo::Run(mut before) => {
                let run = self.state.run_mut();
                (before.memory, before.profile) = (std::mem::take(&mut run.memory), std::mem::take(&mut run.profile));
                *run = *before;
            }
            Undo::AreaAdded => _ = Arc::make_mut(things).areas.pop().inspect(|area| self.index_area(area)),
            Undo::AreaRemoved(place, area) => {
                Arc::make_mut(things).areas.insert(place, area.clone());
                self.index_area(&area);
            }
            Undo::AreaMemory(place, before) => Arc::make_mut(things).areas[place].memory = before,
            Undo::RoomEntered(room) => _ = Arc::make_mut(ground).entered.remove(&room),
            Undo::JoinedOrder => _ = Arc::make_mut(order).pop(),
        }
    }

    fn note_actor(&mut self, id: ActorId) {
        if self.journal.needs_entry(|entry| matches!(entry, Undo::Actor(noted, _) if *noted == id)) {
            let before = self.state.level.actors.get(&id).cloned().map(Box::new);
            charge_for_copy(before.as_ref().map(|actor| &actor.memory));
            self.journal.entries.push(Undo::Actor(id, before));
        }
    }

    /// Returns an actor for an undoable change. Panics if the actor does not exist.
    pub(crate) fn actor_mut(&mut self, id: ActorId) -> &mut Actor {
        self.note_actor(id);
        self.state.level.actors.get_mut(&id).expect("the actor was looked up first")
    }

    /// Moves an actor without events or hooks, and returns its previous cell. Panics if the actor does not exist.
    pub(crate) fn relocate_actor(&mut self, id: ActorId, to: Pos) -> Pos {
        let from = self.set_position(id, to);
        self.journal.note(|| Undo::Move(id, from));
        from
    }

    fn set_position(&mut self, id: ActorId, to: Pos) -> Pos {
        let actor = self.state.level.actors.get_mut(&id).expect("the actor was looked up first");
        let body = actor.body(self.rules.content());
        actor.at = to;
        self.index.vacate(body, id);
        self.index.occupy(Rect::square(to, body.w), id);
        body.corner()
    }

    pub(crate) fn insert_actor(&mut self, actor: Actor) {
        self.note_actor(actor.id);
        self.index.occupy(actor.body(self.rules.content()), actor.id);
        self.state.level.actors.insert(actor);
    }

    pub(crate) fn add_to_order(&mut self, id: ActorId) {
        self.journal.note(|| Undo::JoinedOrder);
        Arc::make_mut(&mut self.state.level.order).push(id);
    }

    /// Returns the run for an undoable change. Its two memories are not covered: use [`World::set_memory`] for those.
    pub(crate) fn run_mut(&mut self) -> &mut Run {
        let run = self.state.run_mut();
        if self.journal.needs_entry(|entry| matches!(entry, Undo::Run(_))) {
            let memory = std::mem::take(&mut run.memory);
            let mut before = Box::new(run.clone());
            // Sharing the profile would make the next write to it copy all of it.
            before.profile = Arc::default();
            self.journal.entries.push(Undo::Run(before));
            run.memory = memory;
        }
        run
    }

    /// Sets a key in a memory, or removes the key if `data` is `None`.
    pub(crate) fn set_memory(&mut self, store: Store, key: &str, data: Option<Data>) {
        let memory = self.state.memory_mut(store);
        let before = match (memory.get_mut(key), data) {
            (Some(old), Some(data)) => Some(std::mem::replace(old, data)),
            (_, data) => put(memory, key.into(), data),
        };
        self.journal.note(|| Undo::Memory(store, key.into(), before));
    }

    /// Returns a prop for an undoable change to its name or memory.
    pub(crate) fn prop_mut(&mut self, at: Pos) -> Option<&mut Prop> {
        if self.journal.needs_entry(|entry| matches!(entry, Undo::Prop(noted, _) if *noted == at)) {
            let before = self.level().prop_at(at).cloned();
            charge_for_copy(before.as_ref().map(|prop| &prop.memory));
            self.journal.entries.push(Undo::Prop(at, before));
        }
        self.state.level.things_mut().props.get_mut(&at)
    }

    /// Puts a prop on a cell, or removes the cell's prop if `prop` is `None`.
    pub(crate) fn set_prop(&mut self, at: Pos, prop: Option<Prop>) {
        let before = put(&mut self.state.level.things_mut().props, at, prop);
        self.journal.note(|| Undo::Prop(at, before));
        self.index_cell(at);
        self.note_footing(at);
    }

    pub(crate) fn set_cell(&mut self, at: Pos, cell: Cell) {
        let layout = &mut Arc::make_mut(&mut self.state.level.ground).layout;
        self.journal.note(|| Undo::Cell(at, layout.cell(at)));
        layout.set_cell(at, cell);
        self.index_cell(at);
    }

    /// Gives a cell a terrain, or with `None` plain ground. Nothing else on the cell is touched.
    pub(crate) fn store_terrain(&mut self, at: Pos, terrain: Option<Ref<TerrainDef>>) {
        let before = put(&mut Arc::make_mut(&mut self.state.level.terrains).cells, at, terrain);
        self.journal.note(|| Undo::Terrain(at, before));
        self.index_cell(at);
    }

    /// Returns the level's fields for an undoable change.
    pub(crate) fn fields_mut(&mut self) -> &mut Fields {
        if self.journal.needs_entry(|entry| matches!(entry, Undo::Fields(_))) {
            // The next change copies a field's whole box.
            let boxes = self.level().fields().iter().map(|field| field.amounts.area());
            charge(boxes.map(|area| (area.w * area.h) as usize).sum::<usize>() / 512);
            self.journal.entries.push(Undo::Fields(self.level().fields.clone()));
        }
        &mut self.state.level.fields
    }

    pub(crate) fn enter_room(&mut self, room: RoomId) {
        if Arc::make_mut(&mut self.state.level.ground).entered.insert(room) {
            self.journal.note(|| Undo::RoomEntered(room));
        }
    }

    pub(crate) fn put_down(&mut self, at: Pos, item: &Item, count: i64) {
        let things = self.state.level.things_mut();
        self.journal.note(|| Undo::Pile(at, things.items.get(&at).cloned()));
        things.put_down(at, item, count);
        self.note_footing(at);
    }

    /// Returns the items on a cell for an undoable change.
    pub(crate) fn pile_mut(&mut self, at: Pos) -> &mut [Stack] {
        let piles = &mut self.state.level.things_mut().items;
        self.journal.note(|| Undo::Pile(at, piles.get(&at).cloned()));
        piles.get_mut(&at).map_or(&mut [], |pile| pile)
    }

    /// Returns an area's memory for an undoable change.
    pub(crate) fn area_memory_mut(&mut self, id: AreaId) -> Option<&mut Memory> {
        let (place, area) = self.state.level.things_mut().areas.iter_mut().enumerate().find(|(_, it)| it.id == id)?;
        charge_for_copy(Some(&area.memory));
        self.journal.note(|| Undo::AreaMemory(place, area.memory.clone()));
        Some(&mut area.memory)
    }

    pub(crate) fn take_pile(&mut self, at: Pos) -> Vec<Stack> {
        let pile = self.state.level.things_mut().items.remove(&at);
        self.journal.note(|| Undo::Pile(at, pile.clone()));
        pile.unwrap_or_default()
    }

    pub(crate) fn add_area(&mut self, area: Area) {
        self.journal.note(|| Undo::AreaAdded);
        self.state.level.things_mut().areas.push(area.clone());
        self.index_area(&area);
    }

    pub(crate) fn remove_areas(&mut self, is_over: impl Fn(&Area) -> bool) {
        while let Some(place) = self.level().areas().iter().rposition(&is_over) {
            let area = self.state.level.things_mut().areas.remove(place);
            self.index_area(&area);
            self.journal.note(|| Undo::AreaRemoved(place, area));
        }
    }
}
