//! Walking distances from every cell to one goal, which any number of walkers can share.

use crate::{Grid, Pos, Rect, Size, frontier::Frontier};

/// A cell holds its distance plus one, so that taking the lesser of two values never opens a wall.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// The walking distance from every cell to one goal.
#[derive(Clone, Debug)]
pub struct FlowMap {
    /// The cells at distance 0.
    goal: Rect,
    size: Size,
    /// The cells, with a border of wall so that the search needs no bounds checks.
    cells: Vec<u32>,
}

impl FlowMap {
    /// Computes the walking distance from every cell to `goal`. The goal itself need not be passable.
    pub fn toward(goal: Pos, size: Size, passable: impl Fn(Pos) -> bool) -> Self {
        Self::from_rows(goal.into(), size, |y| (0..size.w).map(move |x| Pos::new(x, y)).map(&passable))
    }

    /// Like [`FlowMap::toward`], and faster, for a caller that has the passable cells as a grid.
    pub fn over(goal: Rect, passable: &Grid<bool>) -> Self {
        Self::from_rows(goal, passable.size(), |y| passable.row(y).iter().copied())
    }

    /// Like [`FlowMap::over`], where crossing a cell costs its number in `costs`, and 0 means that it is impassable.
    pub fn weighted(goal: Rect, costs: &Grid<u8>) -> Self {
        let (size, unreached) = (costs.size(), costs.bordered());
        let cells = unreached.iter().map(|&cost| if cost == 0 { WALL } else { UNREACHED }).collect();
        let mut flow = Self { goal, size, cells };
        let starts = flow.starts();
        spread_by_cost(&mut flow.cells, unreached, size.w as usize + 2, starts);
        flow
    }

    fn from_rows<Row: Iterator<Item = bool>>(goal: Rect, size: Size, passable_in_row: impl Fn(i32) -> Row) -> Self {
        let (width, height) = (size.w.max(0) as usize, size.h.max(0) as usize);
        let stride = width + 2;
        let mut flow = Self { goal, size, cells: vec![WALL; stride * (height + 2)] };
        for (row, y) in flow.cells.chunks_exact_mut(stride).skip(1).zip(0..size.h) {
            for (cell, is_passable) in row[1..=width].iter_mut().zip(passable_in_row(y)) {
                *cell = if is_passable { UNREACHED } else { WALL };
            }
        }
        let starts = flow.starts();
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
        let steps = from.directions_toward(self.goal.nearest_to(from)).map(|direction| from.step(direction));
        let steps = steps.map(|next| (next, self.distance(next).unwrap_or(UNREACHED)));
        let least = steps.iter().fold(UNREACHED, |least, step| least.min(step.1));
        let is_closer = least < self.distance(from).unwrap_or(UNREACHED);
        steps.into_iter().filter(move |step| is_closer && step.1 == least).map(|(next, _)| next)
    }

    /// What crossing a cell that the search has reached costs.
    pub(crate) fn cost_of(&self, pos: Pos) -> u32 {
        let onward = pos.neighbours().into_iter().filter_map(|next| self.distance(next)).min();
        self.distance(pos).zip(onward).map_or(1, |(here, onward)| here.saturating_sub(onward).max(1))
    }
}

/// Fills in distances by breadth-first search. Each neighbour is written to the queue, and kept only if it is new:
/// a branch there would be mispredicted often enough to double the time.
fn spread(cells: &mut [u32], stride: usize, starts: &[u32]) {
    let mut queue = vec![0_u32; cells.len()];
    starts.iter().for_each(|&start| cells[start as usize] = 1);
    queue[..starts.len()].copy_from_slice(starts);
    let (mut head, mut tail) = (0, starts.len());
    while head < tail {
        let at = queue[head] as usize;
        let further = cells[at] + 1;
        head += 1;
        for next in [at - stride, at - 1, at + 1, at + stride] {
            let before = cells[next];
            (cells[next], queue[tail]) = (before.min(further), next as u32);
            tail += usize::from(before == UNREACHED);
        }
    }
}

/// Fills in distances by Dijkstra's search. A cell costs the same from every side, so the first way to it is the best.
fn spread_by_cost(cells: &mut [u32], mut unreached: Vec<u8>, stride: usize, starts: Vec<u32>) {
    starts.iter().for_each(|&start| (cells[start as usize], unreached[start as usize]) = (1, 0));
    let mut frontier = Frontier::starting_at(starts);
    while let Some(at) = frontier.pop() {
        let at = at as usize;
        for next in [at - stride, at - 1, at + 1, at + stride] {
            let cost = std::mem::take(&mut unreached[next]);
            if cost != 0 {
                cells[next] = cells[at] + u32::from(cost);
                frontier.push(next as u32, cost);
            }
        }
    }
}
