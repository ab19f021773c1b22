//! Living ground in play: who can go where, fields that spread, and the reactions between them and the terrain.

mod fields;
mod footing;
mod forecast;
mod light;
mod mending;
mod reactions;
mod ways;

pub use forecast::GroundForecast;
pub use light::Glow;
pub(crate) use reactions::{Cause, Trigger};

use crate::{World, rules::Terrain};
use delvers_content::{Ref, defs::TerrainDef};
use delvers_grid::Pos;

impl World {
    /// The cell's terrain. `None` is plain ground, or a wall.
    #[inline]
    pub fn terrain_at(&self, pos: Pos) -> Option<&Ref<TerrainDef>> {
        self.terrain_rule(pos).map(|terrain| &terrain.id)
    }

    /// The place of the cell's terrain among the content's terrains.
    #[inline]
    pub fn terrain_number(&self, pos: Pos) -> Option<u32> {
        self.index.cells.terrain.at(pos).number()
    }

    #[inline]
    pub fn terrain_def(&self, pos: Pos) -> Option<&TerrainDef> {
        self.terrain_rule(pos).map(|terrain| &*terrain.def)
    }

    /// Whether the cell is a wall, or has a terrain that passes for one.
    #[inline]
    pub fn looks_like_wall(&self, pos: Pos) -> bool {
        !self.level().layout().is_open(pos) || self.terrain_def(pos).is_some_and(|it| it.looks_like_wall)
    }

    #[inline]
    pub(crate) fn terrain_rule(&self, pos: Pos) -> Option<&Terrain> {
        self.rules.ground().terrain(self.index.cells.terrain.at(pos))
    }

    /// Whether the level has any terrain or field. Without them, nothing in this module costs anything.
    #[inline]
    pub(crate) fn has_living_ground(&self) -> bool {
        !self.level().terrains.is_empty() || !self.level().fields.is_empty()
    }

    /// Plays the ground's part of the end of a round.
    pub(crate) fn tick_ground(&mut self) {
        if !self.has_living_ground() {
            return;
        }
        self.dispatch.begin_action();
        let had_fields = !self.level().fields.is_empty();
        if had_fields {
            self.react_to_fields();
            self.spread_fields();
        }
        self.emit_fields();
        self.check_all_footing();
        self.mend_breach();
        // Grass that has burnt, or a cloud that has lifted, may have hidden a region.
        if had_fields {
            self.explore();
        }
        self.settle();
    }
}
