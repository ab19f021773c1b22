//! Walking distances from every cell to one goal, which any number of walkers can share.

use crate::{Compass, Grid, Pos, Rect, Size, compass::indices_around, frontier::Frontier};

/// A cell holds its distance plus one, so that taking the lesser of two values never opens a wall.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// The walking distance from every cell to one goal.
#[derive(Clone, Debug)]
pub struct FlowMap {
    compass: Compass,
    /// The cells at distance 0.
    goal: Rect,
    size: Size,
    /// The cells, with a border of wall so that the search needs no bounds checks.
    cells: Vec<u32>,
}

impl FlowMap {
    /// Computes the walking distance from every cell to `goal`. The goal itself need not be passable.
    pub fn toward(compass: Compass, goal: Pos, size: Size, passable: impl Fn(Pos) -> bool) -> Self {
        Self::from_rows(compass, goal.into(), size, |y| (0..size.w).map(move |x| Pos::new(x, y)).map(&passable))
    }

    /// Like [`FlowMap::toward`], and faster, for a caller that has the passable cells as a grid.
    pub fn over(compass: Compass, goal: Rect, passable: &Grid<bool>) -> Self {
        Self::from_rows(compass, goal, passable.size(), |y| passable.row(y).iter().copied())
    }

    /// Like [`FlowMap::over`], where crossing a cell costs its number in `costs`, and 0 means that it is impassable.
    pub fn weighted(compass: Compass, goal: Rect, costs: &Grid<u8>) -> Self {
        let (size, unreached) = (costs.size(), costs.bordered());
        let cells = unreached.iter().map(|&cost| if cost == 0 { WALL } else { UNREACHED }).collect();
        let mut flow = Self { compass, goal, size, cells };
        let starts = flow.starts();
        let spread = if compass == Compass::Four { spread_by_cost::<4> } else { spread_by_cost::<8> };
        spread(&mut flow.cells, unreached, size.w as usize + 2, starts);
        flow
    }

    fn from_rows<Row: Iterator<Item = bool>>(
        compass: Compass,
        goal: Rect,
        size: Size,
        passable_in_row: impl Fn(i32) -> Row,
    ) -> Self {
        let (width, height) = (size.w.max(0) as usize, size.h.max(0) as usize);
        let stride = width + 2;
        let mut flow = Self { compass, goal, size, cells: vec![WALL; stride * (height + 2)] };
        for (row, y) in flow.cells.chunks_exact_mut(stride).skip(1).zip(0..size.h) {
            for (cell, is_passable) in row[1..=width].iter_mut().zip(passable_in_row(y)) {
                *cell = if is_passable { UNREACHED } else { WALL };
            }
        }
        let starts = flow.starts();
        let spread = if compass == Compass::Four { spread::<4> } else { spread::<8> };
        spread(&mut flow.cells, stride, &starts);
        flow
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        Rect::of_size(self.size).contains(pos).then(|| ((pos.y + 1) * (self.size.w + 2) + pos.x + 1) as usize)
    }

    fn starts(&self) -> Vec<u32> {
        self.goal.cells().filter_map(|pos| self.index(pos)).map(|index| index as u32).collect()
    }

    pub fn goal(&self) -> Rect {
        self.goal
    }

    /// Returns the cost of the way to the goal, which is its steps on even ground, or `None` if it cannot be reached from `from`.
    #[inline]
    pub fn distance(&self, from: Pos) -> Option<u32> {
        self.cells.get(self.index(from)?).filter(|&&cell| cell != UNREACHED)?.checked_sub(1)
    }

    /// The neighbours of `from` that lie on a shortest path, the most direct first.
    pub fn steps_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let least = self.compass.neighbours(from).filter_map(|next| self.distance(next)).min().unwrap_or(UNREACHED);
        let least = Some(least).filter(|&least| least < self.distance(from).unwrap_or(UNREACHED));
        self.neighbours_of(from).filter(move |&next| least.is_some() && self.distance(next) == least)
    }

    /// The cells that are a step from `pos`, the one that points most nearly at the goal first.
    #[inline]
    pub(crate) fn neighbours_of(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.compass.directions_toward(pos, self.goal.nearest_to(pos)).map(move |direction| pos.step(direction))
    }

    /// What crossing a cell that the search has reached costs.
    pub(crate) fn cost_of(&self, pos: Pos) -> u32 {
        let onward = self.compass.neighbours(pos).filter_map(|next| self.distance(next)).min();
        self.distance(pos).zip(onward).map_or(1, |(here, onward)| here.saturating_sub(onward).max(1))
    }
}

/// Fills in distances by breadth-first search. Each neighbour is written to the queue, and kept only if it is new:
/// a branch there would be mispredicted often enough to double the time.
fn spread<const N: usize>(cells: &mut [u32], stride: usize, starts: &[u32]) {
    let mut queue = vec![0_u32; cells.len()];
    starts.iter().for_each(|&start| cells[start as usize] = 1);
    queue[..starts.len()].copy_from_slice(starts);
    let (mut head, mut tail) = (0, starts.len());
    while head < tail {
        let at = queue[head] as usize;
        let further = cells[at] + 1;
        head += 1;
        for next in indices_around::<N>(at, stride) {
            let before = cells[next];
            (cells[next], queue[tail]) = (before.min(further), next as u32);
            tail += usize::from(before == UNREACHED);
        }
    }
}

/// Fills in distances by Dijkstra's search. A cell costs the same from every side, so the first way to it is the best.
fn spread_by_cost<const N: usize>(cells: &mut [u32], mut unreached: Vec<u8>, stride: usize, starts: Vec<u32>) {
    starts.iter().for_each(|&start| (cells[start as usize], unreached[start as usize]) = (1, 0));
    let mut frontier = Frontier::starting_at(starts);
    while let Some(at) = frontier.pop() {
        let at = at as usize;
        for next in indices_around::<N>(at, stride) {
            let cost = std::mem::take(&mut unreached[next]);
            if cost != 0 {
                cells[next] = cells[at] + u32::from(cost);
                frontier.push(next as u32, cost);
            }
        }
    }
}
