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
        let rows = Pos::new(area.x, area.y)..Pos::new(area.x, area.bottom().max(area.y));
        let of_terrain = self.index.cells.lights.range(rows).filter(|&&at| area.contains(at));
        let mut glows: Vec<Glow> =
            of_terrain.filter_map(|&at| Some(Glow { at, light: self.terrain_def(at)?.light? })).collect();
        for (field, light) in self.fields_with_rules().filter_map(|(field, rule)| Some((field, rule.def.light?))) {
            let cells = field.amounts.area().overlap(area).cells().filter(|&at| field.amounts.at(at) > 0);
            glows.extend(cells.map(|at| Glow { at, light }));
        }
        glows.retain(|glow| !self.level().is_unexplored(glow.at));
        glows
    }

    /// The lights that may show a cell to a hero at `origin`.
    pub(crate) fn glows_seen_from(&self, origin: Pos) -> Vec<Glow> {
        let mut glows = self.glows_in(Rect::around(origin, LIT_SIGHT + WIDEST));
        glows.retain(|it| it.at.distance_squared(origin) <= (LIT_SIGHT + it.light.radius.get() + 1).pow(2) as u32);
        glows
    }

    pub(crate) fn is_lit_for(&self, viewer: Pos, pos: Pos) -> bool {
        viewer.distance_squared(pos) <= Glow::SIGHT_SQUARED
            && self.glows_in(Rect::around(pos, WIDEST)).iter().any(|glow| glow.shows(pos))
    }
}
