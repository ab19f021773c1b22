//! Joining the parts of a draft, so that the hero can walk everywhere on firm ground.

use crate::{Draft, Footing, Paint};
use delvers_grid::{Cell, Direction, Grid, Pos, flood};
use std::collections::VecDeque;

/// A cut-off scrap of floor with fewer cells than this is given up, since it would not be worth a way to it.
const SMALLEST_PART: usize = 5;

/// Makes a path firm: it is dug through rock, and `causeway`, or else plain ground, is laid across other terrain.
pub(crate) fn dig_tunnel(draft: &mut Draft, path: &[Pos], causeway: Option<Paint>) {
    for &pos in path {
        if draft.is_wall(pos) {
            let beside = pos.neighbours().map(|next| draft.cell(next));
            let is_by_a_room = beside.iter().any(|&cell| matches!(cell, Cell::Room(_)) && cell != Draft::OPEN);
            let through_rock = if beside.contains(&Draft::OPEN) { Draft::OPEN } else { Cell::Corridor };
            draft.force_cell(pos, if is_by_a_room { Cell::Doorway } else { through_rock });
        } else if draft.footing(pos) != Footing::Firm {
            draft.force_paint(pos, causeway.filter(|_| draft.footing(pos) == Footing::Barrier));
        }
    }
}

/// The separate stretches of safe ground that the hero must be able to reach. Scraps are filled in.
fn parts(draft: &mut Draft) -> Vec<Vec<Pos>> {
    let (mut unclaimed, mut parts) = (draft.safe_cells(true), Vec::new());
    for first in unclaimed.positions() {
        if !unclaimed.at(first) {
            continue;
        }
        let part = flood(first, |pos| unclaimed.take(pos));
        let has = |is_wanted: &dyn Fn(Pos) -> bool| part.iter().any(|&pos| is_wanted(pos));
        let is_needed = has(&|pos| {
            draft.marks.get(&pos).is_some_and(|it| it.must_be_reached)
                || draft.start == Some(pos)
                || draft.cell(pos) == Cell::Doorway
        });
        // An island inside a set piece is there by design.
        if !is_needed && !has(&|pos| !draft.is_protected(pos)) {
            continue;
        }
        if is_needed
            || part.len() >= SMALLEST_PART
            || has(&|pos| draft.is_protected(pos) || draft.marks.contains_key(&pos))
        {
            parts.push(part);
            continue;
        }
        let around = part.iter().flat_map(|pos| pos.neighbours());
        let paint = around.filter_map(|next| draft.paint_at(next)).find(|paint| paint.footing != Footing::Firm);
        for pos in part {
            if paint.is_some() { draft.paint(pos, paint) } else { draft.set_cell(pos, Cell::Wall) }
        }
    }
    parts
}

/// Joins all the parts of a draft by the shortest ways. Rock is dug only if crossing terrain is not enough.
/// Returns a cell that is still cut off, if there is one.
pub fn join(draft: &mut Draft, causeway: Option<Paint>) -> Option<Pos> {
    let mut cut_off = None;
    for digs in [false, true] {
        let parts = parts(draft);
        if parts.len() < 2 {
            return None;
        }
        cut_off = join_parts(draft, &parts, digs, causeway);
        cut_off?;
    }
    cut_off
}

/// Grows all the parts outward at once. Where two that are still separate meet, the way between them is made firm.
fn join_parts(draft: &mut Draft, parts: &[Vec<Pos>], digs: bool, causeway: Option<Paint>) -> Option<Pos> {
    let mut owners: Grid<Option<u32>> = Grid::filled(draft.size(), None);
    let mut way_back: Grid<Option<Direction>> = Grid::filled(draft.size(), None);
    let mut queue = VecDeque::new();
    for (part, number) in parts.iter().zip(0..) {
        part.iter().for_each(|&pos| owners.set(pos, Some(number)));
        // No way may start at a locked door, or inside a locked room.
        queue.extend(part.iter().filter(|&&pos| !draft.locks.iter().any(|it| it.door == pos)));
    }
    let mut leaders: Vec<u32> = (0..parts.len() as u32).collect();
    let mut meetings = Vec::new();
    let can_cross = |pos: Pos| match draft.is_wall(pos) {
        true => digs && draft.can_change(pos),
        false => draft.marks.get(&pos).is_none_or(|mark| !mark.is_solid) && (draft.cell(pos) != Cell::Doorway || digs),
    };
    while let Some(pos) = queue.pop_front().filter(|_| meetings.len() + 1 < parts.len()) {
        let Some(own) = owners.at(pos) else { continue };
        for direction in Direction::SIDES {
            let next = pos.step(direction);
            match owners.at(next) {
                None if can_cross(next) => {
                    owners.set(next, Some(own));
                    way_back.set(next, Some(direction.opposite()));
                    queue.push_back(next);
                }
                Some(other) if other != own => {
                    let [own, other] = [own, other].map(|part| leader_of(part, &mut leaders));
                    leaders[own as usize] = other;
                    meetings.extend((own != other).then_some([pos, next]));
                }
                _ => {}
            }
        }
    }
    for end in meetings.into_iter().flatten() {
        let back = std::iter::successors(Some(end), |&pos| Some(pos.step(way_back.at(pos)?)));
        let mut path: Vec<Pos> = back.filter(|&pos| way_back.at(pos).is_some()).collect();
        path.reverse();
        dig_tunnel(draft, &path, causeway);
    }
    let largest = (0..parts.len()).max_by_key(|&part| parts[part].len())? as u32;
    let main = leader_of(largest, &mut leaders);
    parts.iter().zip(0..).find(|&(_, part)| leader_of(part, &mut leaders) != main).map(|(cells, _)| cells[0])
}

/// Returns the part that stands for all those joined to `part`, and shortens the way there.
pub(crate) fn leader_of(mut part: u32, leaders: &mut [u32]) -> u32 {
    while leaders[part as usize] != part {
        leaders[part as usize] = leaders[leaders[part as usize] as usize];
        part = leaders[part as usize];
    }
    part
}
