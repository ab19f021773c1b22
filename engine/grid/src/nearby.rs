//! Short searches on a large map, whose cost follows the cells that they try and not the size of the map.

use crate::{Compass, Grid, Pos, Size, frontier::Frontier};

/// Finds goals near one place after another.
pub struct NearbySearch {
    compass: Compass,
    /// For each cell, the number of the last search that tried it.
    tried_by: Grid<u32>,
    searches: u32,
    /// How many cells all the searches have tried.
    pub effort: usize,
}

impl NearbySearch {
    pub fn new(compass: Compass, size: Size) -> Self {
        Self { compass, tried_by: Grid::filled(size, 0), searches: 0, effort: 0 }
    }

    /// Returns the goal that is cheapest to walk to, and the first step toward it. A cost of 0 is impassable, but a goal
    /// can be entered at any cost. The search gives up after `patience` cells.
    pub fn find(
        &mut self,
        from: Pos,
        patience: usize,
        cost_of: impl Fn(Pos) -> u8,
        mut is_goal: impl FnMut(Pos) -> bool,
    ) -> Option<(Pos, Pos)> {
        self.searches += 1;
        self.tried_by.set(from, self.searches);
        let (mut frontier, most_effort) = (Frontier::starting_at([(from, from)]), self.effort + patience);
        while let Some((pos, first)) = frontier.pop().filter(|_| self.effort < most_effort) {
            self.effort += 1;
            for next in self.compass.neighbours(pos) {
                if self.tried_by.get(next).is_none_or(|&search| search == self.searches) {
                    continue;
                }
                self.tried_by.set(next, self.searches);
                let first = if pos == from { next } else { first };
                if is_goal(next) {
                    return Some((next, first));
                }
                if let cost @ 1.. = cost_of(next) {
                    frontier.push((next, first), cost);
                }
            }
        }
        None
    }
}
