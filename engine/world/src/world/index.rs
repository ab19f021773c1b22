//! Per-cell lookup tables, derived from the state and cached for speed.

use crate::{
    ActorId, Area, World,
    rules::{FieldRule, Gait, Terrain, TerrainSlot, Ways},
    state::Life,
};
use delvers_content::defs::{PropDef, TerrainDef};
use delvers_grid::{FlowMap, Grid, Pos, Rect};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Clone, Default)]
pub(crate) struct Index {
    pub occupants: Grid<Option<ActorId>>,
    /// Shared with forks of the world, until one of them changes a cell.
    pub cells: Arc<CellIndex>,
    /// The rules of the level's fields, in the same order as those.
    pub fields: Vec<Arc<FieldRule>>,
    /// The cells that the hero could see when the last command ended.
    pub visible: Grid<bool>,
    /// The visible cells on which a hidden actor stood.
    pub hidden_actor_cells: Vec<Pos>,
    /// What paths have been worked out since the ground last changed, for each gait.
    pub paths: Vec<Paths>,
}

#[derive(Clone, Default)]
pub(crate) struct CellIndex {
    pub terrain: Grid<TerrainSlot>,
    /// The cells with neither a wall nor a solid prop, whatever their terrain.
    pub clear: Grid<bool>,
    /// The clear cells whose terrain lets the game's hero in.
    pub walkable: Grid<bool>,
    /// What a path of the game's hero pays for each cell, without a key and not counting fields. 0 is impassable.
    pub costs: Grid<u8>,
    /// The cells that block sight, not counting fields.
    pub opaque: Grid<bool>,
    /// The cells that fields can fill.
    pub airy: Grid<bool>,
    /// The cells whose terrain gives off a field.
    pub emitters: BTreeSet<Pos>,
    /// The cells whose terrain gives light.
    pub lights: BTreeSet<Pos>,
    /// The cells whose terrain is to be avoided, or takes a key.
    pub obstacles: BTreeSet<Pos>,
    /// The props that have hints, lead somewhere or are to be avoided. Most others are decoration.
    pub notable_props: BTreeMap<Pos, Arc<PropDef>>,
}

#[derive(Clone)]
pub(crate) struct Paths {
    /// `None` is for distances on foot, which count every walkable cell as one step.
    pub gait: Option<Gait>,
    pub costs: Option<Arc<Grid<u8>>>,
    /// The latest flow maps, oldest first. All who chase one target share its map until it moves.
    pub flows: Vec<Arc<FlowMap>>,
}

impl Index {
    pub fn occupy(&mut self, body: Rect, id: ActorId) {
        body.cells().for_each(|pos| self.occupants.set(pos, Some(id)));
    }

    /// Frees those of the cells that the actor still holds. In a swap, another has already taken its place.
    pub fn vacate(&mut self, body: Rect, id: ActorId) {
        for pos in body.cells() {
            self.occupants.set(pos, self.occupants.at(pos).filter(|&other| other != id));
        }
    }
}

impl World {
    pub(crate) fn index_level(&mut self) {
        let (level, content) = (&self.state.level, self.rules.content());
        let size = level.layout().size();
        self.index.occupants = Grid::filled(size, None);
        let mut large = Vec::new();
        for actor in level.actors.values().filter(|actor| actor.life != Life::Dead) {
            match actor.body(content).w {
                1 => self.index.occupants.set(actor.at, Some(actor.id)),
                _ => large.push(actor.id),
            }
        }
        let open = level.layout().cells().map(|&cell| cell != delvers_grid::Cell::Wall);
        self.index.cells = Arc::new(CellIndex {
            terrain: Grid::filled(size, TerrainSlot::default()),
            opaque: open.map(|is_open| !is_open),
            costs: open.map(|&is_open| is_open.into()),
            clear: open.clone(),
            walkable: open.clone(),
            airy: open,
            ..CellIndex::default()
        });
        let clouds = level.areas().iter().filter(|area| content[&area.effect].opaque).flat_map(|area| &area.cells);
        let special: Vec<Pos> =
            level.things.props.keys().chain(level.terrains.cells.keys()).chain(clouds).copied().collect();
        special.into_iter().for_each(|pos| self.index_cell(pos));
        self.index.paths.clear();
        self.index_fields();
        // Each large actor goes where it fits: a level is drafted cell by cell, and an edit may change a size.
        for actor in large.into_iter().filter_map(|id| self.state.level.actors.remove(&id)).collect::<Vec<_>>() {
            self.seat(actor);
        }
    }

    /// Puts an actor on the level as near to its own cell as it fits. If it fits nowhere, it is set aside.
    pub(crate) fn seat(&mut self, mut actor: crate::Actor) {
        let (gait, is_vacant) = (self.gait_of(&actor), |pos| self.index.occupants.at(pos).is_none());
        let own = self.nearest_place(actor.at, gait, is_vacant);
        // One that has to move stays where the hero can walk up to it, even if it can fly.
        let on_foot = || {
            self.nearest_place(actor.at, Gait { ways: self.rules.ground().usual_ways, ..gait }, |pos| {
                is_vacant(pos) && self.admits(pos, gait.ways)
            })
        };
        match own.filter(|&at| at == actor.at).or_else(on_foot).or(own) {
            Some(at) => {
                actor.at = at;
                self.insert_actor(actor);
            }
            None => self.state.level.set_aside.actors.push(actor),
        }
    }

    /// Updates the index for one cell. Call it when the cell's wall, terrain, prop or areas have changed.
    pub(crate) fn index_cell(&mut self, pos: Pos) {
        let (level, content, ground) = (&self.state.level, self.rules.content(), self.rules.ground());
        let (is_open, prop) = (level.layout().is_open(pos), level.prop_at(pos).map(|prop| &content.all()[&prop.def]));
        let slot = ground.slot(level.terrains.cells.get(&pos).filter(|_| is_open));
        let (terrain, cells) = (ground.terrain(slot), Arc::make_mut(&mut self.index.cells));
        let is_clear = is_open && !prop.is_some_and(|prop| prop.solid);
        let before = ground.terrain(cells.terrain.at(pos));
        let is_plain =
            |it: Option<&Terrain>| it.is_none_or(|it| it.passes == Ways::ALL && it.toll(Ways::ALL, false) == 1);
        if cells.clear.at(pos) != is_clear || !(is_plain(before) && is_plain(terrain)) {
            self.index.paths.clear();
        }
        let is_clouded = || level.areas().iter().any(|area| area.covers(pos) && content[&area.effect].opaque);
        let is_screened = prop.is_some_and(|prop| prop.opaque) || terrain.is_some_and(|it| it.def.opaque);
        cells.opaque.set(pos, !is_open || is_screened || is_clouded());
        match prop.filter(|it| it.avoid || it.leads_to.is_some() || !it.hints.is_empty()) {
            Some(prop) => cells.notable_props.insert(pos, prop.clone()),
            None => cells.notable_props.remove(&pos),
        };
        cells.terrain.set(pos, slot);
        cells.clear.set(pos, is_clear);
        cells.walkable.set(pos, is_clear && terrain.is_none_or(|it| it.passes.overlaps(ground.usual_ways)));
        cells.airy.set(pos, is_open && terrain.is_none_or(|it| !it.def.airtight));
        cells.costs.set(pos, u8::from(is_clear) * terrain.map_or(1, |it| it.toll(ground.usual_ways, false)));
        let list = |set: &mut BTreeSet<Pos>, belongs: fn(&TerrainDef) -> bool| match terrain
            .is_some_and(|it| belongs(&it.def))
        {
            true => set.insert(pos),
            false => before.is_some() && set.remove(&pos),
        };
        list(&mut cells.emitters, |def| !def.emits.is_empty());
        list(&mut cells.lights, |def| def.light.is_some());
        list(&mut cells.obstacles, |def| def.avoid || def.key.is_some());
    }

    /// Updates the index for an area's cells. Call it when the area has been added or removed.
    pub(crate) fn index_area(&mut self, area: &Area) {
        if self.content()[&area.effect].opaque {
            area.cells.iter().for_each(|&pos| self.index_cell(pos));
        }
    }

    /// Call it when a field has been added to the level, has spread, or has been removed.
    pub(crate) fn index_fields(&mut self) {
        let rules = self.level().fields().iter().map(|field| self.rules.ground().field(&field.def).clone()).collect();
        let before = std::mem::replace(&mut self.index.fields, rules);
        if before.iter().chain(&self.index.fields).any(|rule| rule.def.avoid) {
            self.index.paths.clear();
        }
    }
}
