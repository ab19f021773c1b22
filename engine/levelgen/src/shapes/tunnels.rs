//! The shape `tunnels`: diggers that wander through the rock, each setting out from what is already dug.

use crate::Draft;
use delvers_grid::{Direction, Pos, Random, Rect};
use std::ops::RangeInclusive;

const LENGTH: RangeInclusive<i32> = 12..=40;
/// How many steps the diggers may take for each cell of the area. It only matters when the area is nearly all dug.
const PATIENCE: i32 = 4;

#[derive(Clone, Debug)]
pub struct Tunnels {
    /// The percentage of the area to dig.
    pub floor_percent: i32,
    pub width: RangeInclusive<i32>,
    /// The chance, in percent, that a digger turns at each step.
    pub winding: i32,
    /// The percentage of tunnels that end in a chamber.
    pub chamber_percent: i32,
}

impl Tunnels {
    pub fn dig(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let (mut to_dig, mut steps_left) = (area.w * area.h * self.floor_percent / 100, area.w * area.h * PATIENCE);
        let mut ends = vec![area.centre()];
        let mut dig = |cells: &mut dyn Iterator<Item = Pos>| {
            let dug = cells.filter(|&pos| area.contains(pos) && draft.is_wall(pos) && draft.can_change(pos));
            let dug: Vec<Pos> = dug.collect();
            dug.iter().for_each(|&pos| draft.dig(pos));
            dug.len() as i32
        };
        while to_dig > 0 && steps_left > 0 {
            // A digger makes for a random cell, so that the tunnels reach every part of the area.
            let goal = Pos::new(random.within(area.x..=area.right() - 1), random.within(area.y..=area.bottom() - 1));
            let some_ends = (0..12).filter_map(|_| random.pick(&ends).copied());
            let mut at = some_ends.min_by_key(|end| end.steps_to(goal)).unwrap_or(goal);
            let (width, mut heading) = (random.within(self.width.clone()), at.directions_toward(goal)[0]);
            for step in 0..random.within(LENGTH) {
                to_dig -= dig(&mut Rect::new(at.x, at.y, width, width).cells());
                steps_left -= 1;
                if random.chance(self.winding) || !area.contains(at.step(heading)) {
                    let ways: [Direction; 4] = at.directions_toward(goal);
                    heading = ways[[0, 0, 1, 1, 2][random.within(0..=4) as usize]];
                }
                at = Some(at.step(heading)).filter(|&next| area.contains(next)).unwrap_or(at);
                ends.extend((step % 8 == 7).then_some(at));
            }
            let radius = if random.chance(self.chamber_percent) { random.within(2..=3) } else { 0 };
            let is_within = |pos: &Pos| pos.distance_squared(at) <= (radius * radius + radius) as u32;
            to_dig -= dig(&mut Rect::around(at, radius).cells().filter(is_within));
            ends.push(at);
        }
    }
}
