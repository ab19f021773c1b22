//! Cutting open floor into regions, which serve as rooms.

use crate::Draft;
use delvers_grid::{Cell, Grid, Rect, RoomId, flood};

/// A scrap of fewer cells than this joins the region beside it.
const SMALLEST: usize = 20;

/// Cuts the draft's open floor into regions of about `size` cells. Each grows from the most open cell that is left,
/// so that chambers stay whole and borders fall in the narrows. Returns the cell that each region is made of.
pub(crate) fn cut_into_regions(draft: &mut Draft, size: usize) -> Vec<Cell> {
    let mut unclaimed = Grid::from_fn(draft.size(), |pos| draft.cell(pos) == Draft::OPEN);
    let mut by_openness = [const { Vec::new() }; 4];
    for pos in unclaimed.cells_set() {
        let is_clear = |radius: i32| {
            let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1)];
            corners.into_iter().all(|(dx, dy)| unclaimed.at(pos.offset(dx * radius, dy * radius)))
        };
        by_openness[(1..=3).take_while(|&radius| is_clear(radius)).count()].push(pos);
    }
    let (mut regions, mut is_region) = (Vec::new(), Grid::filled(draft.size(), false));
    for seed in by_openness.into_iter().rev().flatten() {
        if !unclaimed.at(seed) {
            continue;
        }
        let mut room_left = size;
        let cells = flood(seed, |pos| (room_left > 0 && unclaimed.take(pos)).then(|| room_left -= 1).is_some());
        let beside =
            cells.iter().flat_map(|pos| pos.neighbours()).find(|&next| cells.len() < SMALLEST && is_region.at(next));
        let region = beside.map(|next| draft.cell(next)).unwrap_or_else(|| *regions.push_mut(draft.new_room()));
        for pos in cells {
            draft.force_cell(pos, region);
            is_region.set(pos, true);
        }
    }
    regions
}

/// Numbers the rooms that still have floor, without gaps. Returns their boxes, and the new cell for each old number.
pub(crate) fn renumber(cells: &mut Grid<Cell>) -> (Vec<Rect>, impl Fn(Cell) -> Cell + use<>) {
    let mut boxes: Vec<Rect> = Vec::new();
    for (pos, cell) in cells.iter() {
        if let Cell::Room(room) = cell {
            let index = usize::from(room.0);
            boxes.resize(boxes.len().max(index + 1), Rect::default());
            boxes[index] = boxes[index].union(Rect::around(pos, 0));
        }
    }
    let count_before = |count: &mut u16, bounds: &Rect| {
        Some(std::mem::replace(count, count.saturating_add((!bounds.is_empty()).into())))
    };
    let numbers: Vec<u16> = boxes.iter().scan(0, count_before).collect();
    let renumbered = move |cell| match cell {
        Cell::Room(room) => numbers.get(usize::from(room.0)).map_or(cell, |&number| Cell::Room(RoomId(number))),
        other => other,
    };
    *cells = cells.map(|&cell| renumbered(cell));
    boxes.retain(|bounds| !bounds.is_empty());
    (boxes, renumbered)
}
