//! The nearest of many goals from every cell, which a crowd with many targets can share.

use crate::{Direction, Grid, Pos, Rect, frontier::Frontier};

/// For each cell, which goal is the cheapest to walk to, and how far it is.
#[derive(Clone, Debug)]
pub struct NearestMap {
    stride: i32,
    bounds: Rect,
    /// The cells, with a border so that the search needs no bounds checks.
    cells: Vec<Reach>,
}

#[derive(Clone, Copy, Debug)]
struct Reach {
    distance: u32,
    goal: u32,
}

const UNREACHED: Reach = Reach { distance: u32::MAX, goal: u32::MAX };

impl NearestMap {
    /// Searches from all goals at once. Crossing a cell costs its number in `costs`, and 0 means that it is impassable.
    pub fn of(goals: impl IntoIterator<Item = Rect>, costs: &Grid<u8>) -> Self {
        let bounds = Rect::of_size(costs.size());
        let mut unreached = costs.bordered();
        let mut map = Self { stride: bounds.w + 2, bounds, cells: vec![UNREACHED; unreached.len()] };
        let mut starts = Vec::new();
        for (area, goal) in goals.into_iter().zip(0..) {
            for at in area.overlap(bounds).cells().filter_map(|pos| map.index(pos)).collect::<Vec<_>>() {
                (map.cells[at], unreached[at]) = (Reach { distance: 0, goal }, 0);
                starts.push(at as u32);
            }
        }
        let stride = map.stride as usize;
        if costs.values().fold(0, |most, &cost| most.max(cost)) <= 1 {
            map.spread_evenly(starts, unreached);
            return map;
        }
        let mut frontier = Frontier::starting_at(starts);
        while let Some(at) = frontier.pop() {
            let (at, Reach { distance, goal }) = (at as usize, map.cells[at as usize]);
            for next in [at - stride, at - 1, at + 1, at + stride] {
                let cost = std::mem::take(&mut unreached[next]);
                if cost != 0 {
                    map.cells[next] = Reach { distance: distance + u32::from(cost), goal };
                    frontier.push(next as u32, cost);
                }
            }
        }
        map
    }

    /// The same search where every step costs 1. Like a flow map's, it has no branch for the processor to mispredict.
    fn spread_evenly(&mut self, mut queue: Vec<u32>, mut unreached: Vec<u8>) {
        let (stride, mut head, mut tail) = (self.stride as usize, 0, queue.len());
        queue.resize(tail + self.cells.len(), 0);
        while head < tail {
            let at = queue[head] as usize;
            let further = Reach { distance: self.cells[at].distance + 1, ..self.cells[at] };
            head += 1;
            for next in [at - stride, at - 1, at + 1, at + stride] {
                let is_new = std::mem::take(&mut unreached[next]);
                queue[tail] = next as u32;
                // A cell that is not new is written to the border's corner, which nothing reads.
                self.cells[next * usize::from(is_new)] = further;
                tail += usize::from(is_new);
            }
        }
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        self.bounds.contains(pos).then(|| ((pos.y + 1) * self.stride + pos.x + 1) as usize)
    }

    #[inline]
    fn reach(&self, pos: Pos) -> Reach {
        self.index(pos).map_or(UNREACHED, |at| self.cells[at])
    }

    /// The number of the goal that is nearest to `from`, or `None` if none can be reached.
    pub fn goal_from(&self, from: Pos) -> Option<usize> {
        Some(self.reach(from).goal).filter(|&goal| goal != UNREACHED.goal).map(|goal| goal as usize)
    }

    /// The neighbours of `from` that are nearer to a goal than it is.
    pub fn steps_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let here = self.reach(from).distance;
        Direction::ALL.into_iter().map(move |way| from.step(way)).filter(move |&next| self.reach(next).distance < here)
    }
}
