//! Answers that follow from the state, kept by cell for speed.

use crate::{ActorId, World, state::Life};
use delvers_grid::{FlowMap, Grid, Pos};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Index {
    pub occupants: Grid<Option<ActorId>>,
    pub walkable: Grid<bool>,
    pub opaque: Grid<bool>,
    /// What the hero saw when the last command ended.
    pub visible: Grid<bool>,
    /// The cells among those on which someone stood unseen.
    pub hiding_places: Vec<Pos>,
    /// The flow map last asked for. Enemies chase the same target, so one serves a whole round.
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

    /// To be called whenever walls, props or areas change what blocks a step or a ray.
    pub(crate) fn index_terrain(&mut self) {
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
