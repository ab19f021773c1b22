//! Which cells of the map a view shows, and at which pixels.

use crate::scene::{Ground, MapFocus};
use delvers_grid::{Grid, Pos, Rect, Size};

/// How many cells beyond the view have their surface computed, because drawing a cell depends on its neighbours.
const MARGIN: i32 = 2;

/// Returns the pixel position of cell `[0, 0]`'s corner when the cell `centred` is in the middle of the view.
pub(super) fn origin(view: Rect, centred: Pos, side: i32) -> Pos {
    view.centre().offset(-centred.x * side - side / 2, -centred.y * side - side / 2)
}

pub(crate) fn map_cells_in(view: Size, side: i32) -> Size {
    Size { w: view.w / side, h: view.h / side }
}

pub(crate) fn map_cell_at(focus: &MapFocus, view: Rect, point: Pos, side: i32) -> Pos {
    let origin = origin(view, focus.middle(map_cells_in(view.size(), side)), side);
    Pos::new((point.x - origin.x).div_euclid(side), (point.y - origin.y).div_euclid(side))
}

pub(super) struct Camera {
    /// The side of a cell, in pixels.
    pub side: i32,
    origin: Pos,
    cells: Rect,
    surfaces: Grid<Surface>,
}

impl Camera {
    pub fn new(ground: &Ground, view: Rect, origin: Pos, side: i32) -> Self {
        let first = Pos::new((view.x - origin.x).div_euclid(side), (view.y - origin.y).div_euclid(side));
        let cells = Rect::new(first.x, first.y, view.w / side + 2, view.h / side + 2);
        let known = cells.grown(MARGIN);
        let mut surfaces = Grid::filled(known.size(), Surface::Dark);
        known.cells().for_each(|pos| surfaces.set(pos.offset(-known.x, -known.y), Surface::at(ground, pos)));
        Self { side, origin, cells, surfaces }
    }

    pub fn cells(&self) -> Rect {
        self.cells
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        self.surfaces.get(pos.offset(MARGIN - self.cells.x, MARGIN - self.cells.y)).copied().unwrap_or(Surface::Dark)
    }

    pub fn tile(&self, pos: Pos) -> Rect {
        Rect::new(self.origin.x + pos.x * self.side, self.origin.y + pos.y * self.side, self.side, self.side)
    }
}

pub(super) fn shifted(tile: Rect, (dx, dy): (i32, i32)) -> Rect {
    Rect { x: tile.x + dx, y: tile.y + dy, ..tile }
}

/// Returns a number from 0 to 7 that differs between neighbouring cells, so that they animate out of step.
pub(super) fn animation_offset(pos: Pos) -> usize {
    (pos.x * 3 + pos.y * 5).rem_euclid(8) as usize
}

/// Returns the pixel offset that is `share` (0 to 1) of the way from one cell to another.
pub(super) fn part_way(from: Pos, to: Pos, share: f32, side: i32) -> (i32, i32) {
    let along = |from: i32, to: i32| ((to - from) as f32 * side as f32 * share).round() as i32;
    (along(from.x, to.x), along(from.y, to.y))
}

/// How a cell is drawn, based only on what the hero has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Floor,
    Wall,
    /// An unseen cell behind a seen wall. It is drawn as rock fading into the dark, whatever it really is.
    Backing,
    Dark,
}

impl Surface {
    fn at(ground: &Ground, pos: Pos) -> Self {
        let (is_seen, is_floor) = (|pos| ground.is_seen(pos), |pos| ground.at(pos).is_open);
        match is_seen(pos) {
            true if is_floor(pos) => Self::Floor,
            true => Self::Wall,
            false if pos.neighbours().into_iter().any(is_floor) => Self::Dark,
            false if Rect::around(pos, 1).cells().any(is_seen) => Self::Backing,
            false => Self::Dark,
        }
    }
}

/// Rises from 0 to 1 and falls back to 0, as `progress` goes from 0 to 1.
pub(super) fn triangle_wave(progress: f32) -> f32 {
    1.0 - (2.0 * progress - 1.0).abs()
}
