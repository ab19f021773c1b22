//! Locking a room that is already there.

use crate::{Draft, Footing, Lock, Mark, Paint};
use delvers_grid::{Cell, Grid, Pos, Random, Rect, RoomId, flood};
use std::collections::BTreeMap;

/// How many rooms are tried. Each try searches the whole level.
const TRIES: usize = 12;

/// What closes a room.
#[derive(Clone, Copy, Debug)]
pub struct Seal {
    pub door: Paint,
    pub solution: Option<Mark>,
    /// Whether enemies may be scattered behind the door.
    pub is_guarded: bool,
}

impl Seal {
    pub(crate) fn close(self, draft: &mut Draft, door: Pos, behind: Vec<Pos>) {
        if self.door.footing == Footing::Firm {
            return draft.force_paint(door, Some(self.door));
        }
        draft.force_paint(door, Some(Paint { footing: Footing::Locked, ..self.door }));
        draft.protect(behind.iter().copied());
        draft.locks.push(Lock { door, behind, solution: self.solution, is_guarded: self.is_guarded });
    }
}

/// Locks one doorway of a room and walls up its others, if the rest of the level does not lead through that room.
/// `prize` goes at its far end, unless it is a set piece. Returns whether there was such a room. The draft must be joined, and have its start.
pub fn lock_a_room(draft: &mut Draft, area: Rect, seal: Seal, prize: Option<Mark>, random: &mut Random) -> bool {
    let mut floors: BTreeMap<RoomId, Vec<Pos>> = BTreeMap::new();
    for pos in draft.open_cells().filter(|&pos| draft.cell(pos) != Draft::OPEN) {
        if let Cell::Room(room) = draft.cell(pos) {
            floors.entry(room).or_default().push(pos);
        }
    }
    let (Some(start), safe) = (draft.start, draft.safe_cells(true)) else { return false };
    let holds_an_enemy =
        |floor: &[Pos]| floor.iter().any(|pos| draft.marks.get(pos).is_some_and(|it| it.must_be_reached));
    let is_free = |floor: &Vec<Pos>| {
        (seal.is_guarded || !holds_an_enemy(floor))
            && !floor.contains(&start)
            && floor.iter().all(|&pos| area.contains(pos))
            && draft.locks.iter().all(|it| !it.behind.contains(&floor[0]))
    };
    let mut rooms: Vec<(Vec<Pos>, Vec<Pos>)> =
        floors.into_values().filter(is_free).map(|floor| (ways_into(draft, &floor), floor)).collect();
    rooms.retain(|(ways, _)| {
        ways.iter().all(|&pos| draft.cell(pos) == Cell::Doorway && draft.footing(pos) != Footing::Locked)
    });
    random.shuffle(&mut rooms);
    // A dead end is best, since no doorway is lost.
    rooms.sort_by_key(|(ways, _)| ways.len());
    let reached = |closed: &mut dyn Iterator<Item = &Pos>| {
        let mut unreached = safe.clone();
        let count = closed.filter(|&&pos| unreached.take(pos)).count();
        count + flood(start, |pos| unreached.take(pos)).len()
    };
    let whole = reached(&mut [].iter());
    for (ways, floor) in rooms.into_iter().take(TRIES) {
        let is_usable = |&&pos: &&Pos| {
            safe.at(pos) && draft.is_a_gap(pos) && pos.neighbours().into_iter().filter(|&it| safe.at(it)).count() == 2
        };
        if let Some(&door) = ways.iter().find(is_usable).filter(|_| reached(&mut floor.iter().chain(&ways)) >= whole) {
            ways.iter().filter(|&&pos| pos != door).for_each(|&pos| draft.force_cell(pos, Cell::Wall));
            // The last cell that a walk from the door reaches is in nobody's way.
            let mut unreached =
                Grid::from_fn(draft.size(), |pos| safe.at(pos) && draft.cell(pos) == draft.cell(floor[0]));
            let furthest = flood(door, |pos| unreached.take(pos)).pop().filter(|_| !draft.is_protected(floor[0]));
            furthest.zip(prize).inspect(|&(pos, prize)| draft.mark(pos, prize));
            seal.close(draft, door, floor);
            return true;
        }
    }
    false
}

/// The open cells that touch a room's floor from outside.
fn ways_into(draft: &Draft, floor: &[Pos]) -> Vec<Pos> {
    let own = draft.cell(floor[0]);
    floor
        .iter()
        .flat_map(|pos| pos.neighbours())
        .filter(|&next| !draft.is_wall(next) && draft.cell(next) != own)
        .collect()
}
