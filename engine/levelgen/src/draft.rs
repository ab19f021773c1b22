//! A level while its steps shape it.

use crate::Footprint;
use delvers_grid::{Cell, Grid, Pos, Rect, RoomId, Size};
use std::collections::BTreeMap;

/// What a terrain means for a hero who must get through the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footing {
    /// It can be crossed safely, or is a door that anyone can open.
    #[default]
    Firm,
    /// It can be crossed, but it harms, or play can destroy it. No part of a level depends on it.
    Unsafe,
    /// It cannot be crossed.
    Barrier,
    /// It bars the way until the hero finds a key, a lever or a secret.
    Locked,
}

/// A terrain, as much as generating needs to know of it. The caller numbers its terrains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub number: u16,
    pub footing: Footing,
}

/// An actor, prop or item on a cell, or several of those. The caller numbers its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub number: usize,
    /// Whether the mark is in the way for good.
    pub is_solid: bool,
    /// Whether the hero must be able to get to the mark, as to an enemy.
    pub must_be_reached: bool,
}

/// A drawn room, with the corner of its box at `[0, 0]`.
#[derive(Clone, Debug, Default)]
pub struct SetPiece {
    /// The caller's number for the piece, which comes back in [`Draft::pieces`].
    pub number: usize,
    pub footprint: Footprint,
    pub paints: Vec<(Pos, Paint)>,
    pub marks: Vec<(Pos, Mark)>,
}

/// A door that needs a solution, and the room behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub door: Pos,
    pub behind: Vec<Pos>,
    /// What opens the door. It is placed where the hero can get to it without opening any lock.
    pub solution: Option<Mark>,
    /// Whether enemies may be scattered behind the door.
    pub is_guarded: bool,
}

/// A level that is being generated. Its outermost cells are always wall.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    cells: Grid<Cell>,
    paints: Grid<Option<Paint>>,
    /// The cells of set pieces and locked rooms, with the walls around them. Later steps leave them as they are.
    protected: Grid<bool>,
    rooms: u16,
    pub(crate) marks: BTreeMap<Pos, Mark>,
    pub(crate) locks: Vec<Lock>,
    pub(crate) start: Option<Pos>,
    /// The number and the box of each set piece.
    pub(crate) pieces: Vec<(usize, Rect)>,
}

impl Draft {
    /// Floor that is not yet part of any room. Finishing cuts it into regions.
    pub const OPEN: Cell = Cell::Room(RoomId(u16::MAX));

    pub fn solid(size: Size) -> Self {
        let (cells, paints) = (Grid::filled(size, Cell::Wall), Grid::filled(size, None));
        Self { cells, paints, protected: Grid::filled(size, false), ..Self::default() }
    }

    /// Adds rock on the right and at the bottom.
    pub(crate) fn enlarge(&mut self, size: Size) {
        let (old, rock) = (Rect::of_size(self.size()), Self::solid(size));
        let source = |pos| if old.contains(pos) { &*self } else { &rock };
        (self.cells, self.paints, self.protected) = (
            Grid::from_fn(size, |pos| source(pos).cell(pos)),
            Grid::from_fn(size, |pos| source(pos).paint_at(pos)),
            Grid::from_fn(size, |pos| source(pos).is_protected(pos)),
        );
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The cells that can be dug: all but the outermost.
    pub fn interior(&self) -> Rect {
        Rect::of_size(self.size()).grown(-1)
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells.at(pos)
    }

    #[inline]
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.cell(pos) == Cell::Wall
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().filter(|(_, cell)| **cell != Cell::Wall).map(|(pos, _)| pos)
    }

    #[inline]
    pub fn paint_at(&self, pos: Pos) -> Option<Paint> {
        self.paints.at(pos)
    }

    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> {
        self.marks.iter().map(|(&pos, &mark)| (pos, mark))
    }

    pub fn mark_at(&self, pos: Pos) -> Option<Mark> {
        self.marks.get(&pos).copied()
    }

    /// Returns the number and the box of each set piece that has been placed.
    pub fn pieces(&self) -> &[(usize, Rect)] {
        &self.pieces
    }

    #[inline]
    pub fn is_protected(&self, pos: Pos) -> bool {
        self.protected.at(pos)
    }

    #[inline]
    pub(crate) fn can_change(&self, pos: Pos) -> bool {
        self.interior().contains(pos) && !self.is_protected(pos)
    }

    /// What a cell's terrain means for the hero. Plain ground, and a wall too, count as firm.
    #[inline]
    pub fn footing(&self, pos: Pos) -> Footing {
        self.paint_at(pos).map_or(Footing::Firm, |paint| paint.footing)
    }

    /// Returns the cell that a new room's floor is made of. Past the most rooms that a level can have, it is open floor.
    pub fn new_room(&mut self) -> Cell {
        if self.rooms >= u16::MAX / 2 {
            return Self::OPEN;
        }
        self.rooms += 1;
        Cell::Room(RoomId(self.rooms - 1))
    }

    /// Makes a cell a wall, a doorway, a corridor or a room's floor, unless it is outermost or protected.
    #[inline]
    pub fn set_cell(&mut self, pos: Pos, cell: Cell) {
        if self.can_change(pos) {
            self.force_cell(pos, cell);
        }
    }

    #[inline]
    pub(crate) fn force_cell(&mut self, pos: Pos, cell: Cell) {
        self.cells.set(pos, cell);
        if cell == Cell::Wall {
            self.paints.set(pos, None);
            self.marks.remove(&pos);
        }
    }

    /// Turns a wall into open floor.
    #[inline]
    pub fn dig(&mut self, pos: Pos) {
        if self.is_wall(pos) {
            self.set_cell(pos, Self::OPEN);
        }
    }

    /// Gives a cell a terrain, or with `None` plain ground. A wall is dug first.
    pub fn paint(&mut self, pos: Pos, paint: Option<Paint>) {
        if self.can_change(pos) {
            self.dig(pos);
            self.paints.set(pos, paint);
        }
    }

    pub(crate) fn force_paint(&mut self, pos: Pos, paint: Option<Paint>) {
        self.paints.set(pos, paint);
    }

    /// Puts a mark on a cell, in place of any that is there. A wall is dug first.
    pub fn mark(&mut self, pos: Pos, mark: Mark) {
        if self.can_change(pos) {
            self.dig(pos);
            self.marks.insert(pos, mark);
        }
    }

    /// Has the hero start on this cell, or else on the nearest safe one.
    pub fn set_start(&mut self, pos: Pos) {
        self.start = Some(pos);
    }

    pub(crate) fn suggest_start(&mut self, pos: Pos) {
        self.start.get_or_insert(pos);
    }

    pub(crate) fn protect(&mut self, floor: impl IntoIterator<Item = Pos>) {
        floor.into_iter().flat_map(|pos| Rect::around(pos, 1).cells()).for_each(|pos| self.protected.set(pos, true));
    }

    /// Puts a set piece's terrain and marks on its floor, which has been dug at `corner`, and protects it.
    pub(crate) fn furnish(&mut self, piece: &SetPiece, corner: Pos) {
        let moved = |pos: &Pos| pos.offset(corner.x, corner.y);
        piece.paints.iter().for_each(|(pos, paint)| self.paints.set(moved(pos), Some(*paint)));
        self.marks.extend(piece.marks.iter().map(|(pos, mark)| (moved(pos), *mark)));
        self.protect(piece.footprint.floor.iter().map(moved));
        let Size { w, h } = piece.footprint.size();
        self.pieces.push((piece.number, Rect::new(corner.x, corner.y, w, h)));
    }

    /// Whether a door fits on a cell: it has wall on two opposite sides, and floor on the other two.
    pub(crate) fn is_a_gap(&self, pos: Pos) -> bool {
        let [up, left, right, down] = pos.neighbours().map(|next| self.is_wall(next));
        up == down && left == right && up != left
    }

    /// Returns the cells that are safe to walk on, counting locked doors or not.
    pub(crate) fn safe_cells(&self, through_locks: bool) -> Grid<bool> {
        let mut safe = self.cells.map(|&cell| cell != Cell::Wall);
        for (pos, paint) in self.paints.iter().filter_map(|(pos, paint)| Some((pos, (*paint)?))) {
            safe.set(pos, paint.footing == Footing::Firm || through_locks && paint.footing == Footing::Locked);
        }
        self.marks.iter().filter(|(_, mark)| mark.is_solid).for_each(|(&pos, _)| safe.set(pos, false));
        safe
    }
}
