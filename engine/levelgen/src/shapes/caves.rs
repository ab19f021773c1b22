//! The shape `caves`: random rock, smoothed by a cellular automaton.

use crate::Draft;
use delvers_grid::{Grid, Pos, Random, Rect, flood};

/// A hollow of fewer cells than this is filled in, since it would not be worth a tunnel.
const SMALLEST_HOLLOW: usize = 16;

#[derive(Clone, Debug)]
pub struct Caves {
    /// The percentage of cells that start as floor.
    pub floor_percent: i32,
    pub smoothing: i32,
}

impl Caves {
    pub fn dig(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let mut is_floor = Grid::from_fn(area.size(), |_| random.chance(self.floor_percent));
        for _ in 0..self.smoothing {
            let in_row = |pos: Pos| (-1..=1).map(|dx| u8::from(is_floor.at(pos.offset(dx, 0)))).sum::<u8>();
            let rows = Grid::from_fn(area.size(), in_row);
            is_floor = Grid::from_fn(area.size(), |pos| (-1..=1).map(|dy| rows.at(pos.offset(0, dy))).sum::<u8>() >= 5);
        }
        for first in is_floor.positions() {
            if is_floor.at(first) {
                let hollow = flood(first, |pos| is_floor.take(pos));
                let kept = hollow.iter().filter(|_| hollow.len() >= SMALLEST_HOLLOW);
                kept.for_each(|pos| draft.dig(pos.offset(area.x, area.y)));
            }
        }
    }
}
