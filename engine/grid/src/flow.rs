//! Walking distances from every cell to one goal, which any number of walkers can share.

use crate::{Grid, Pos, Size};

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct FlowMap {
    goal: Pos,
    distances: Grid<u32>,
}

impl FlowMap {
    /// The goal itself need not be passable.
    pub fn toward(goal: Pos, size: Size, passable: impl Fn(Pos) -> bool) -> Self {
        let mut distances = Grid::filled(size, UNREACHED);
        distances.set(goal, 0);
        let mut queue = vec![(goal, 0)];
        let mut head = 0;
        while let Some(&(pos, distance)) = queue.get(head) {
            head += 1;
            for next in pos.neighbours() {
                if distances.get(next) == Some(&UNREACHED) && passable(next) {
                    distances.set(next, distance + 1);
                    queue.push((next, distance + 1));
                }
            }
        }
        Self { goal, distances }
    }

    pub fn goal(&self) -> Pos {
        self.goal
    }

    #[inline]
    pub fn distance(&self, from: Pos) -> Option<u32> {
        self.distances.get(from).copied().filter(|&distance| distance != UNREACHED)
    }

    /// The neighbours of `from` that lie on a shortest path, the most direct first.
    pub fn steps_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let here = self.distance(from).unwrap_or(UNREACHED);
        let cells = from.directions_toward(self.goal).map(|direction| from.step(direction));
        cells.into_iter().filter(move |&next| self.distance(next).is_some_and(|distance| distance < here))
    }
}
