//! Walking distances from every cell to one goal, which any number of walkers can share.

use crate::{Grid, Pos, Rect, Size};

/// A cell holds its distance plus one, so that taking the lesser of two values never opens a wall.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// The walking distance from every cell to one goal.
#[derive(Clone, Debug)]
pub struct FlowMap {
    goal: Pos,
    size: Size,
    /// The cells, with a border of wall so that the search needs no bounds checks.
    cells: Vec<u32>,
}

impl FlowMap {
    /// Computes the walking distance from every cell to `goal`. The goal itself need not be passable.
    pub fn toward(goal: Pos, size: Size, passable: impl Fn(Pos) -> bool) -> Self {
        Self::from_rows(goal, size, |y| (0..size.w).map(move |x| Pos::new(x, y)).map(&passable))
    }

    /// Like [`FlowMap::toward`], and faster, for a caller that has the passable cells as a grid.
    pub fn over(goal: Pos, passable: &Grid<bool>) -> Self {
        Self::from_rows(goal, passable.size(), |y| passable.row(y).iter().copied())
    }

    fn from_rows<Row: Iterator<Item = bool>>(goal: Pos, size: Size, passable_in_row: impl Fn(i32) -> Row) -> Self {
        let (width, height) = (size.w.max(0) as usize, size.h.max(0) as usize);
        let stride = width + 2;
        let mut flow = Self { goal, size, cells: vec![WALL; stride * (height + 2)] };
        for (row, y) in flow.cells.chunks_exact_mut(stride).skip(1).zip(0..size.h) {
            for (cell, is_passable) in row[1..=width].iter_mut().zip(passable_in_row(y)) {
                *cell = if is_passable { UNREACHED } else { WALL };
            }
        }
        flow.index(goal).inspect(|&start| spread(&mut flow.cells, stride, start));
        flow
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        Rect::of_size(self.size).contains(pos).then(|| ((pos.y + 1) * (self.size.w + 2) + pos.x + 1) as usize)
    }

    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Returns the number of steps to the goal, or `None` if it cannot be reached from `from`.
    #[inline]
    pub fn distance(&self, from: Pos) -> Option<u32> {
        self.cells.get(self.index(from)?).filter(|&&cell| cell != UNREACHED)?.checked_sub(1)
    }

    /// The neighbours of `from` that lie on a shortest path, the most direct first.
    pub fn steps_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let here = self.distance(from).unwrap_or(UNREACHED);
        let cells = from.directions_toward(self.goal).map(|direction| from.step(direction));
        cells.into_iter().filter(move |&next| self.distance(next).is_some_and(|distance| distance < here))
    }
}

/// Fills in distances by breadth-first search. Each neighbour is written to the queue, and kept only if it is new:
/// a branch there would be mispredicted often enough to double the time.
fn spread(cells: &mut [u32], stride: usize, start: usize) {
    let mut queue = vec![0_u32; cells.len()];
    (cells[start], queue[0]) = (1, start as u32);
    let (mut head, mut tail) = (0, 1);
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
