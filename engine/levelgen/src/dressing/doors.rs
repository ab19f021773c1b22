//! Doors in doorways, and secret doors in walls.

use crate::{Draft, Footing, Paint};
use delvers_grid::{Cell, Compass, FlowMap, Pos, Random, Rect};

/// A secret door is dug only where it saves at least this many steps.
const LEAST_SAVING: u32 = 10;

/// Hangs a door in `percent` of the bare doorways that have a wall on each side. No door is next to another.
pub fn add_doors(draft: &mut Draft, area: Rect, door: Paint, percent: i32, random: &mut Random) {
    for pos in area.cells() {
        let is_bare = || draft.paint_at(pos).is_none() && !draft.marks.contains_key(&pos);
        let is_alone = || pos.neighbours().into_iter().all(|next| draft.paint_at(next) != Some(door));
        if draft.cell(pos) == Cell::Doorway && is_bare() && draft.is_a_gap(pos) && is_alone() && random.chance(percent)
        {
            draft.force_paint(pos, Some(door));
        }
    }
}

/// Digs up to `count` shortcuts through thin walls, each hidden by `door`. The level never depends on them.
pub fn add_secret_doors(draft: &mut Draft, area: Rect, door: Paint, count: i32, random: &mut Random) {
    let safe = draft.safe_cells(false);
    let sides = |pos: Pos| pos.neighbours().into_iter().filter(|&next| safe.at(next));
    let is_thin =
        |&pos: &Pos| draft.is_wall(pos) && draft.can_change(pos) && draft.is_a_gap(pos) && sides(pos).count() == 2;
    let mut walls: Vec<Pos> = area.cells().filter(is_thin).collect();
    random.shuffle(&mut walls);
    // Each try searches the whole level.
    walls.truncate(4 * count.max(0) as usize + 8);
    let mut dug: Vec<Pos> = Vec::new();
    for pos in walls {
        let is_apart = dug.len() < count as usize && dug.iter().all(|other| other.steps_to(pos) > LEAST_SAVING / 2);
        let detour =
            || FlowMap::over(Compass::Four, sides(pos).next()?.into(), &safe).distance(sides(pos).next_back()?);
        if is_apart && detour().is_some_and(|steps| steps >= LEAST_SAVING) {
            draft.set_cell(pos, Cell::Doorway);
            draft.paint(pos, Some(Paint { footing: Footing::Barrier, ..door }));
            dug.push(pos);
        }
    }
}
