//! The shape of a level: walls, floors, doorways and the rooms between them.

use crate::{Grid, Pos, Rect, Size};
use serde::{Deserialize, Serialize};

/// An index into [`Layout::rooms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId(pub u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    #[default]
    Wall,
    /// Floor that belongs to no room.
    Corridor,
    /// Open floor that touches the rooms beside it.
    Doorway,
    Room(RoomId),
}

/// The terrain of a level: its cells and its rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    cells: Grid<Cell>,
    /// The bounding box of each room's floor, by [`RoomId`].
    rooms: Vec<Rect>,
}

impl Layout {
    pub fn new(cells: Grid<Cell>, rooms: Vec<Rect>) -> Self {
        Self { cells, rooms }
    }

    /// Whether every room lies inside the map. Only a layout read from a file can fail this.
    pub fn is_valid(&self) -> bool {
        let fits =
            |start: i32, length: i32, most: i32| start >= 0 && (0..=most.saturating_sub(start)).contains(&length);
        self.rooms.iter().all(|room| fits(room.x, room.w, self.size().w) && fits(room.y, room.h, self.size().h))
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.size())
    }

    /// Returns the cell at `pos`. Everything outside the map is wall.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells.at(pos)
    }

    pub fn set_cell(&mut self, pos: Pos, cell: Cell) {
        self.cells.set(pos, cell);
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.cell(pos) != Cell::Wall
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.positions().filter(|&pos| self.is_open(pos))
    }

    pub fn rooms(&self) -> &[Rect] {
        &self.rooms
    }

    #[inline]
    pub fn room_at(&self, pos: Pos) -> Option<RoomId> {
        match self.cell(pos) {
            Cell::Room(room) => Some(room),
            _ => None,
        }
    }

    pub fn room_cells(&self, room: RoomId) -> impl Iterator<Item = Pos> {
        let bounds = self.rooms.get(usize::from(room.0)).copied().unwrap_or_default();
        bounds.cells().filter(move |&pos| self.room_at(pos) == Some(room))
    }

    /// The cell of a room that is nearest to the centre of its box.
    pub fn middle_of(&self, room: RoomId) -> Pos {
        let centre = self.rooms.get(usize::from(room.0)).map(|bounds| bounds.centre()).unwrap_or_default();
        self.room_cells(room).min_by_key(|pos| pos.distance_squared(centre)).unwrap_or(centre)
    }

    /// Returns the rooms that an actor on `pos` has entered: the cell's own room, or all that a doorway touches.
    pub fn rooms_touched(&self, pos: Pos) -> Vec<RoomId> {
        let mut rooms: Vec<RoomId> = match self.cell(pos) {
            Cell::Room(room) => vec![room],
            Cell::Doorway => pos.neighbours().into_iter().filter_map(|next| self.room_at(next)).collect(),
            Cell::Wall | Cell::Corridor => Vec::new(),
        };
        rooms.sort();
        rooms.dedup();
        rooms
    }

    pub fn is_beside_doorway(&self, pos: Pos) -> bool {
        pos.neighbours().into_iter().any(|next| self.cell(next) == Cell::Doorway)
    }
}
