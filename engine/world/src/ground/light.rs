//! Light from terrain and fields, which shows the hero what is beyond the range of sight.

use crate::World;
use delvers_content::defs::Light;
use delvers_grid::{Pos, Rect};

/// How far off, in cells, the hero can see what a light shows.
const LIT_SIGHT: i32 = 9;
/// The largest `radius` of a light.
const WIDEST: i32 = 4;

/// A cell that gives light.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub at: Pos,
    pub light: Light,
}

impl Glow {
    pub(crate) const SIGHT_SQUARED: u32 = (LIT_SIGHT * LIT_SIGHT) as u32;

    pub(crate) fn shows(&self, pos: Pos) -> bool {
        let radius = self.light.radius.get() as u32;
        self.at.distance_squared(pos) <= radius * (radius + 1)
    }
}

impl World {
    /// The lights in `area`, except those in rooms that the hero has not entered.
    pub fn glows_in(&self, area: Rect) -> Vec<Glow> {
        if !self.index.cells.has_lights && self.index.fields.iter().all(|it| it.def.light.is_none()) {
            return Vec::new();
        }
        let light_at =
            |pos| self.fields_at(pos).find_map(|(_, def, _)| def.light).or_else(|| self.terrain_def(pos)?.light);
        let glows = area.cells().filter_map(|at| Some(Glow { at, light: light_at(at)? }));
        glows.filter(|glow| !self.level().is_unexplored(glow.at)).collect()
    }

    /// The lights that may show a cell to a hero at `origin`.
    pub(crate) fn glows_seen_from(&self, origin: Pos) -> Vec<Glow> {
        self.glows_in(Rect::around(origin, LIT_SIGHT + WIDEST))
    }

    pub(crate) fn is_lit_for(&self, viewer: Pos, pos: Pos) -> bool {
        viewer.distance_squared(pos) <= Glow::SIGHT_SQUARED
            && self.glows_in(Rect::around(pos, WIDEST)).iter().any(|glow| glow.shows(pos))
    }
}
