//! Per-cell lookup tables, derived from the state and cached for speed.

use crate::{ActorId, Area, World, state::Life};
use delvers_grid::{FlowMap, Grid, Pos};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(crate) struct Index {
    pub occupants: Grid<Option<ActorId>>,
    pub walkable: Grid<bool>,
    pub opaque: Grid<bool>,
    /// The cells that the hero could see when the last command ended.
    pub visible: Grid<bool>,
    /// The visible cells on which a hidden actor stood.
    pub hidden_actor_cells: Vec<Pos>,
    /// The most recently requested flow map. Enemies chase the same target, so one map serves a whole round.
    pub flow: Option<Arc<FlowMap>>,
}

impl World {
    pub(crate) fn index_level(&mut self) {
        self.index.occupants = Grid::filled(self.level().layout().size(), None);
        for actor in self.state.level.actors.values().filter(|actor| actor.life != Life::Dead) {
            self.index.occupants.set(actor.at, Some(actor.id));
        }
        self.index_terrain();
    }

    /// Updates the index for one cell. Call it when the cell's wall, prop or areas have changed.
    pub(crate) fn index_cell(&mut self, pos: Pos) {
        let (level, content) = (&self.state.level, self.rules.content());
        let (is_open, prop) = (level.layout().is_open(pos), level.prop_at(pos).map(|prop| &content[&prop.def]));
        let is_walkable = is_open && !prop.is_some_and(|prop| prop.solid);
        let is_clouded = || level.areas().iter().any(|area| area.covers(pos) && content[&area.effect].opaque);
        self.index.opaque.set(pos, !is_open || prop.is_some_and(|prop| prop.opaque) || is_clouded());
        if self.index.walkable.at(pos) != is_walkable {
            self.index.walkable.set(pos, is_walkable);
            self.index.flow = None;
        }
    }

    /// Updates the index for an area's cells. Call it when the area has been added or removed.
    pub(crate) fn index_area(&mut self, area: &Area) {
        if self.content()[&area.effect].opaque {
            area.cells.iter().for_each(|&pos| self.index_cell(pos));
        }
    }

    fn index_terrain(&mut self) {
        let (level, content) = (&self.state.level, self.rules.content());
        let size = level.layout().size();
        let (mut walkable, mut opaque) = (Grid::filled(size, false), Grid::filled(size, true));
        for pos in level.layout().open_cells() {
            walkable.set(pos, true);
            opaque.set(pos, false);
        }
        for (pos, prop) in level.props().filter(|(pos, _)| level.layout().is_open(*pos)) {
            walkable.set(pos, !content[&prop.def].solid);
            opaque.set(pos, content[&prop.def].opaque);
        }
        for area in level.areas().iter().filter(|area| content[&area.effect].opaque) {
            area.cells.iter().for_each(|&pos| opaque.set(pos, true));
        }
        (self.index.walkable, self.index.opaque, self.index.flow) = (walkable, opaque, None);
    }
}
