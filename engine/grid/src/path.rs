//! Paths for one walker.

use crate::{Direction, FlowMap, Grid, Pos, Size};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

/// The first step of a shortest path to the flow map's goal that avoids `blocked` cells, such as other walkers.
///
/// The flow map is an exact estimate when nothing is in the way, so the search then only walks the path. It gives
/// up after `patience` cells, which keeps a crowd that is shut out from flooding a large map once each.
pub fn first_step_around(flow: &FlowMap, from: Pos, blocked: impl Fn(Pos) -> bool, patience: usize) -> Option<Pos> {
    let goal = flow.goal();
    let mut settled = HashSet::new();
    let mut open = BinaryHeap::new();
    let mut found = 0_u32;
    let left = flow.distance(from)?;
    open.push(Reverse((left, left, found, from, None)));
    while let Some(Reverse((estimate, left, _, pos, first))) = open.pop() {
        if pos == goal {
            return first;
        }
        if !settled.insert(pos) {
            continue;
        }
        if settled.len() > patience {
            break;
        }
        let walked = estimate - left + 1;
        for next in pos.directions_toward(goal).map(|direction| pos.step(direction)) {
            let Some(left) = flow.distance(next) else { continue };
            if next == goal || !blocked(next) {
                // `found` breaks ties in favour of the most direct step.
                found += 1;
                open.push(Reverse((walked + left, left, found, next, first.or(Some(next)))));
            }
        }
    }
    None
}

/// A shortest path to the nearest cell that `is_goal` accepts: without `from`, and so empty if that is a goal.
pub fn path_to_nearest(
    from: Pos,
    size: Size,
    passable: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let mut way_back: Grid<Option<Direction>> = Grid::filled(size, None);
    let mut queue = vec![from];
    let mut head = 0;
    while let Some(&pos) = queue.get(head) {
        head += 1;
        if is_goal(pos) {
            let mut path: Vec<Pos> =
                std::iter::successors(Some(pos), |&cell| Some(cell.step(way_back.at(cell)?))).collect();
            path.pop();
            path.reverse();
            return Some(path);
        }
        for direction in Direction::ALL {
            let next = pos.step(direction);
            if next != from && way_back.get(next) == Some(&None) && passable(next) {
                way_back.set(next, Some(direction.opposite()));
                queue.push(next);
            }
        }
    }
    None
}
