//! Finishing a draft: joining it, cutting it into regions, and picking the start.

use crate::{
    Draft, Lock, Paint,
    join::join,
    regions::{cut_into_regions, renumber},
};
use delvers_grid::{Cell, Grid, Layout, Pos, Random, Rect, RoomId, field_of_view, flood};
use std::collections::BTreeSet;

/// How a draft is finished.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    /// Whether the parts that are cut off are joined. If not, nothing is scattered in them.
    pub joins: bool,
    /// What a way across impassable terrain is made of. `None` is plain ground.
    pub causeway: Option<Paint>,
    /// The usual number of cells in a region.
    pub region_size: usize,
    /// The squared distance from which the hero enters a region by seeing into it.
    pub region_sight: u32,
}

/// Why a draft cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    NoFloor,
    /// No way can be made to this cell.
    CutOff(Pos),
}

/// A level's ground, ready for its contents.
#[derive(Clone, Debug)]
pub struct Finished {
    pub layout: Layout,
    pub start: Pos,
    /// The rooms that can be walked into without a doorway, as those can that were cut from open floor.
    pub regions: BTreeSet<RoomId>,
    pub locks: Vec<Lock>,
    /// The cells that the hero can get to without opening any lock.
    pub before_locks: Grid<bool>,
    /// The cells that the hero can safely cross.
    pub(crate) safe: Grid<bool>,
    /// The safe cells that the hero can get to, and that things may be scattered on.
    pub(crate) usable: Grid<bool>,
    /// The first room, and the regions that can be seen from the start.
    pub(crate) calm_rooms: Vec<RoomId>,
}

impl Finish {
    /// Joins the draft and picks its start. A step that needs to know the start calls this before the draft is finished.
    pub fn settle(&self, draft: &mut Draft, random: &mut Random) -> Result<Pos, Unfinished> {
        if let Some(cut_off) = self.joins.then(|| join(draft, self.causeway)).flatten() {
            return Err(Unfinished::CutOff(cut_off));
        }
        let start = pick_start(draft, random).ok_or(Unfinished::NoFloor)?;
        Ok(*draft.start.insert(start))
    }

    pub fn apply(&self, draft: &mut Draft, random: &mut Random) -> Result<Finished, Unfinished> {
        let start = self.settle(draft, random)?;
        let regions = cut_into_regions(draft, self.region_size);
        let mut cells = Grid::from_fn(draft.size(), |pos| draft.cell(pos));
        let (rooms, renumbered) = renumber(&mut cells);
        let layout = Layout::new(cells, rooms);
        let room_of = |cell| if let Cell::Room(room) = renumbered(cell) { Some(room) } else { None };
        let mut regions: BTreeSet<RoomId> = regions.into_iter().filter_map(room_of).collect();
        // Where shapes overlap, or a river has cut a wall, a room is open to the outside without a doorway.
        let leaks = |pos: Pos| {
            pos.neighbours()
                .into_iter()
                .any(|next| ![Cell::Wall, Cell::Doorway, layout.cell(pos)].contains(&layout.cell(next)))
        };
        regions.extend(layout.open_cells().filter_map(|pos| layout.room_at(pos).filter(|_| leaks(pos))));

        let reached = |safe: &Grid<bool>| {
            let (mut unreached, mut reached) = (safe.clone(), Grid::filled(draft.size(), false));
            flood(start, |pos| unreached.take(pos)).into_iter().for_each(|pos| reached.set(pos, true));
            reached
        };
        let safe = draft.safe_cells(true);
        let mut unlocked = draft.safe_cells(false);
        let before_locks = reached(&unlocked);
        // Nothing is scattered behind any other door, since it may have no solution.
        draft.locks.iter().filter(|lock| lock.is_guarded).for_each(|lock| unlocked.set(lock.door, true));
        let usable = reached(&unlocked);

        let mut calm_rooms: BTreeSet<RoomId> = layout.rooms_touched(start).into_iter().collect();
        // A pillar or tall grass is seen from further round a corner than the floor that it stands on.
        let see = |pos| {
            let near =
                Rect::around(pos, i32::from(layout.is_open(pos))).cells().filter_map(|next| layout.room_at(next));
            calm_rooms.extend(near.filter(|room| regions.contains(room)));
        };
        field_of_view(start, self.region_sight, |pos| !layout.is_open(pos), see);
        let (locks, calm_rooms) = (draft.locks.clone(), calm_rooms.into_iter().collect());
        Ok(Finished { layout, start, regions, locks, before_locks, safe, usable, calm_rooms })
    }
}

/// Picks the safe, bare cell nearest to the wished start, or else one with space round it, far out in the largest part.
fn pick_start(draft: &Draft, random: &mut Random) -> Option<Pos> {
    let safe = draft.safe_cells(false);
    let is_fit =
        |&pos: &Pos| safe.at(pos) && matches!(draft.cell(pos), Cell::Room(_)) && !draft.marks.contains_key(&pos);
    let is_free = |pos: &Pos| is_fit(pos) && !draft.is_protected(*pos);
    if let Some(wished) = draft.start {
        let is_beside_floor = |pos: &Pos| pos.neighbours().into_iter().any(|next| safe.at(next));
        let nearest = || {
            draft.open_cells().filter(is_free).filter(is_beside_floor).min_by_key(|pos| pos.distance_squared(wished))
        };
        return Some(wished).filter(is_fit).or_else(nearest);
    }
    let mut unclaimed = safe.clone();
    let parts = safe.cells_set().filter_map(|first| {
        unclaimed.take(first).then_some(first).map(|first| flood(first, |pos| unclaimed.take(pos)))
    });
    let mut cells = parts.max_by_key(Vec::len)?;
    cells.retain(is_free);
    let merit = |&pos: &Pos| {
        let is_plain = |&next: &Pos| safe.at(next) && draft.paint_at(next).is_none();
        (Rect::around(pos, 1).cells().filter(is_plain).count(), pos.distance_squared(draft.interior().centre()))
    };
    (0..12).filter_map(|_| random.pick(&cells).copied()).max_by_key(merit)
}
