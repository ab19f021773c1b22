//! The nearest of many goals from every cell, which a crowd with many targets can share.

use crate::{Compass, Grid, Pos, Rect, compass::indices_around, frontier::Frontier};

/// For each cell, which goal is the cheapest to walk to, and how far it is.
#[derive(Clone, Debug)]
pub struct NearestMap {
    compass: Compass,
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
    pub fn of(compass: Compass, goals: impl IntoIterator<Item = Rect>, costs: &Grid<u8>) -> Self {
        let bounds = Rect::of_size(costs.size());
        let mut unreached = costs.bordered();
        let mut map = Self { compass, stride: bounds.w + 2, bounds, cells: vec![UNREACHED; unreached.len()] };
        let mut starts = Vec::new();
        for (area, goal) in goals.into_iter().zip(0..) {
            for at in area.overlap(bounds).cells().filter_map(|pos| map.index(pos)).collect::<Vec<_>>() {
                (map.cells[at], unreached[at]) = (Reach { distance: 0, goal }, 0);
                starts.push(at as u32);
            }
        }
        let spread = match (costs.values().fold(0, |most, &cost| most.max(cost)) <= 1, compass) {
            (true, Compass::Four) => Self::spread_evenly::<4>,
            (true, Compass::Eight) => Self::spread_evenly::<8>,
            (false, Compass::Four) => Self::spread_by_cost::<4>,
            (false, Compass::Eight) => Self::spread_by_cost::<8>,
        };
        spread(&mut map, starts, unreached);
        map
    }

    fn spread_by_cost<const N: usize>(&mut self, starts: Vec<u32>, mut unreached: Vec<u8>) {
        let mut frontier = Frontier::starting_at(starts);
        while let Some(at) = frontier.pop() {
            let Reach { distance, goal } = self.cells[at as usize];
            for next in indices_around::<N>(at as usize, self.stride as usize) {
                let cost = std::mem::take(&mut unreached[next]);
                if cost != 0 {
                    self.cells[next] = Reach { distance: distance + u32::from(cost), goal };
                    frontier.push(next as u32, cost);
                }
            }
        }
    }

    /// The same search where every step costs 1. Like a flow map's, it has no branch for the processor to mispredict.
    fn spread_evenly<const N: usize>(&mut self, mut queue: Vec<u32>, mut unreached: Vec<u8>) {
        let (stride, mut head, mut tail) = (self.stride as usize, 0, queue.len());
        queue.resize(tail + self.cells.len(), 0);
        while head < tail {
            let at = queue[head] as usize;
            let further = Reach { distance: self.cells[at].distance + 1, ..self.cells[at] };
            head += 1;
            for next in indices_around::<N>(at, stride) {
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
        self.compass.neighbours(from).filter(move |&next| self.reach(next).distance < here)
    }
}
