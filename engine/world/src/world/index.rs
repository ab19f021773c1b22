//! Per-cell lookup tables, derived from the state and cached for speed.

use crate::{
    ActorId, Area, World,
    rules::{FieldRule, TerrainSlot, Ways},
    state::Life,
};
use delvers_grid::{FlowMap, Grid, Pos};
use std::{collections::BTreeSet, sync::Arc};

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
    /// What paths have been worked out since the ground last changed, for each set of ways of moving.
    pub paths: Vec<Paths>,
}

#[derive(Clone, Default)]
pub(crate) struct CellIndex {
    pub terrain: Grid<TerrainSlot>,
    /// The cells with neither a wall nor a solid prop, whatever their terrain.
    pub clear: Grid<bool>,
    /// The clear cells whose terrain lets the game's hero in.
    pub walkable: Grid<bool>,
    /// The cells that block sight, not counting fields.
    pub opaque: Grid<bool>,
    /// The cells that fields can fill.
    pub airy: Grid<bool>,
    /// The cells whose terrain gives off a field.
    pub emitters: BTreeSet<Pos>,
    /// Whether any cell has had a terrain that gives light.
    pub has_lights: bool,
}

#[derive(Clone)]
pub(crate) struct Paths {
    /// `None` is for distances on foot, which count every walkable cell as one step.
    pub ways: Option<Ways>,
    pub costs: Option<Arc<Grid<u8>>>,
    /// The most recently requested flow map. Enemies chase the same target, so one map serves a whole round.
    pub flow: Option<Arc<FlowMap>>,
}

impl World {
    pub(crate) fn index_level(&mut self) {
        let (level, content) = (&self.state.level, self.rules.content());
        let size = level.layout().size();
        self.index.occupants = Grid::filled(size, None);
        for actor in level.actors.values().filter(|actor| actor.life != Life::Dead) {
            self.index.occupants.set(actor.at, Some(actor.id));
        }
        let open = level.layout().cells().map(|&cell| cell != delvers_grid::Cell::Wall);
        self.index.cells = Arc::new(CellIndex {
            terrain: Grid::filled(size, TerrainSlot::default()),
            opaque: open.map(|is_open| !is_open),
            clear: open.clone(),
            walkable: open.clone(),
            airy: open,
            ..CellIndex::default()
        });
        let clouds = level.areas().iter().filter(|area| content[&area.effect].opaque).flat_map(|area| &area.cells);
        let special: Vec<Pos> =
            level.things.props.keys().chain(level.terrains.cells.keys()).chain(clouds).copied().collect();
        special.into_iter().for_each(|pos| self.index_cell(pos));
        self.index_fields();
    }

    /// Updates the index for one cell. Call it when the cell's wall, terrain, prop or areas have changed.
    pub(crate) fn index_cell(&mut self, pos: Pos) {
        let (level, content, ground) = (&self.state.level, self.rules.content(), self.rules.ground());
        let (is_open, prop) = (level.layout().is_open(pos), level.prop_at(pos).map(|prop| &content[&prop.def]));
        let slot = ground.slot(level.terrains.cells.get(&pos).filter(|_| is_open));
        let (terrain, cells) = (ground.terrain(slot), Arc::make_mut(&mut self.index.cells));
        let is_clear = is_open && !prop.is_some_and(|prop| prop.solid);
        if (cells.clear.at(pos), cells.terrain.at(pos)) != (is_clear, slot) {
            self.index.paths.clear();
        }
        let is_clouded = || level.areas().iter().any(|area| area.covers(pos) && content[&area.effect].opaque);
        let is_screened = prop.is_some_and(|prop| prop.opaque) || terrain.is_some_and(|it| it.def.opaque);
        cells.opaque.set(pos, !is_open || is_screened || is_clouded());
        cells.terrain.set(pos, slot);
        cells.clear.set(pos, is_clear);
        cells.walkable.set(pos, is_clear && terrain.is_none_or(|it| it.passes.overlaps(ground.usual_ways)));
        cells.airy.set(pos, is_open && terrain.is_none_or(|it| !it.def.airtight));
        cells.has_lights |= terrain.is_some_and(|it| it.def.light.is_some());
        match terrain.is_some_and(|it| !it.def.emits.is_empty()) {
            true => cells.emitters.insert(pos),
            false => cells.emitters.remove(&pos),
        };
    }

    /// Updates the index for an area's cells. Call it when the area has been added or removed.
    pub(crate) fn index_area(&mut self, area: &Area) {
        if self.content()[&area.effect].opaque {
            area.cells.iter().for_each(|&pos| self.index_cell(pos));
        }
    }

    /// Call it when a field has been added to the level or removed from it.
    pub(crate) fn index_fields(&mut self) {
        self.index.fields =
            self.level().fields().iter().map(|field| self.rules.ground().field(&field.def).clone()).collect();
        self.index.paths.clear();
    }
}
