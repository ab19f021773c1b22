//! Paths for one walker.

use crate::{Compass, Direction, FlowMap, Grid, Pos, Size, frontier::Frontier};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The first step of a shortest path to the flow map's goal that avoids `blocked` cells, such as other walkers.
///
/// Gives up after visiting `patience` cells, so that each walker in a blocked crowd does not search the whole map.
pub fn first_step_around(flow: &FlowMap, from: Pos, blocked: impl Fn(Pos) -> bool, patience: usize) -> Option<Pos> {
    let (goal, left) = (flow.goal(), flow.distance(from).filter(|&left| left as usize <= patience)?);
    // Fast path: usually nothing is in the way, and following the flow map gives the same step as the search.
    let onward = |&pos: &Pos| flow.steps_from(pos).find(|&next| goal.contains(next) || !blocked(next));
    if std::iter::successors(Some(from), onward).last().is_some_and(|end| goal.contains(end)) {
        return onward(&from);
    }
    // A cell is queued again only by a shorter way, since a later entry of the same length could never win.
    let mut shortest = FxHashMap::with_capacity_and_hasher(patience.min(256), FxBuildHasher);
    let (mut open, mut found, mut settled) = (BinaryHeap::new(), Vec::from([(from, None)]), 0);
    shortest.insert(from, 0);
    // The last part of an entry is its place in `found`, which breaks ties in favour of the most direct step.
    open.push(Reverse((left, left, 0_u32)));
    while let Some(Reverse((estimate, left, place))) = open.pop() {
        let (pos, first) = found[place as usize];
        if goal.contains(pos) {
            return first;
        }
        // A settled cell is marked with 0, so that nothing improves on it.
        if shortest.insert(pos, 0) == Some(0) && place > 0 {
            continue;
        }
        settled += 1;
        if settled > patience {
            break;
        }
        let walked = estimate - left + flow.cost_of(pos);
        for next in flow.neighbours_of(pos) {
            let Some(left) = flow.distance(next) else { continue };
            let known = shortest.entry(next).or_insert(u32::MAX);
            if walked < *known && (goal.contains(next) || !blocked(next)) {
                *known = walked;
                open.push(Reverse((walked + left, left, found.len() as u32)));
                found.push((next, first.or(Some(next))));
            }
        }
    }
    None
}

/// Returns a shortest path to the nearest cell that `is_goal` accepts. It excludes `from`, so it may be empty.
pub fn path_to_nearest(
    compass: Compass,
    from: Pos,
    size: Size,
    passable: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    cheapest_path(compass, from, size, |pos| passable(pos).into(), is_goal)
}

/// Like [`path_to_nearest`], where stepping on a cell costs `cost_of` it, and 0 means that it is impassable.
pub fn cheapest_path(
    compass: Compass,
    from: Pos,
    size: Size,
    cost_of: impl Fn(Pos) -> u8,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    if is_goal(from) {
        return Some(Vec::new());
    }
    let (mut way_back, mut is_tried) = (Grid::<Option<Direction>>::filled(size, None), Grid::filled(size, false));
    is_tried.set(from, true);
    let mut frontier = Frontier::starting_at([from]);
    while let Some(pos) = frontier.pop() {
        for &direction in compass.directions() {
            let next = pos.step(direction);
            if is_tried.get(next) != Some(&false) {
                continue;
            }
            is_tried.set(next, true);
            let cost = cost_of(next);
            if cost == 0 {
                continue;
            }
            way_back.set(next, Some(direction.opposite()));
            if is_goal(next) {
                let back = std::iter::successors(Some(next), |&cell| Some(cell.step(way_back.at(cell)?)));
                let mut path: Vec<Pos> = back.take_while(|&cell| cell != from).collect();
                path.reverse();
                return Some(path);
            }
            frontier.push(next, cost);
        }
    }
    None
}

/// Returns the cells that `claim` accepts and that are joined to `from`, nearest first, starting with `from` itself.
/// `claim` must remember the cells that it has accepted, and refuse them after that.
pub fn flood(from: Pos, mut claim: impl FnMut(Pos) -> bool) -> Vec<Pos> {
    claim(from);
    let (mut cells, mut head) = (vec![from], 0);
    while let Some(&pos) = cells.get(head) {
        head += 1;
        for next in pos.neighbours() {
            if claim(next) {
                cells.push(next);
            }
        }
    }
    cells
}
