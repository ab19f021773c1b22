//! Cells and boxes.

use crate::Direction;
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, fmt};

/// A cell, counted from the top left. Cells sort in reading order: top to bottom, then left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "[i32; 2]")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// A coordinate far beyond any map, yet safe to add to and to scale.
    pub const MAX_COORDINATE: i32 = 1_000_000;

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the position moved by `dx` and `dy`. Saturates, because positions also come from scripts and commands.
    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The cells that share a side with this one. [`Compass::neighbours`](crate::Compass::neighbours) has those a step away.
    #[inline]
    pub fn neighbours(self) -> [Pos; 4] {
        Direction::SIDES.map(|direction| self.step(direction))
    }

    /// The number of four-way steps to `other` over open ground.
    #[inline]
    pub fn steps_to(self, other: Pos) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    #[inline]
    pub fn distance_squared(self, other: Pos) -> u32 {
        let square = |side: u32| side.saturating_mul(side);
        square(self.x.abs_diff(other.x)).saturating_add(square(self.y.abs_diff(other.y)))
    }

    /// The four directions, the one that points most nearly at `target` first.
    #[inline]
    pub fn directions_toward(self, target: Pos) -> [Direction; 4] {
        let across = if target.x >= self.x { Direction::Right } else { Direction::Left };
        let along = if target.y >= self.y { Direction::Down } else { Direction::Up };
        if self.x.abs_diff(target.x) >= self.y.abs_diff(target.y) {
            [across, along, along.opposite(), across.opposite()]
        } else {
            [along, across, across.opposite(), along.opposite()]
        }
    }
}

impl Ord for Pos {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

/// A position as deserialised, before its range is checked.
#[derive(Deserialize)]
#[serde(transparent)]
struct Stored([i32; 2]);

impl TryFrom<Stored> for Pos {
    type Error = String;

    fn try_from(Stored(both): Stored) -> Result<Self, String> {
        let is_near = both.iter().all(|it| it.unsigned_abs() <= 2 * Self::MAX_COORDINATE.unsigned_abs());
        is_near.then(|| both.into()).ok_or_else(|| format!("{} is far beyond any map", Self::from(both)))
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

/// A box of cells, or of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl From<Pos> for Rect {
    #[inline]
    fn from(cell: Pos) -> Self {
        Self::square(cell, 1)
    }
}

impl Rect {
    /// The square with this top left cell.
    #[inline]
    pub const fn square(corner: Pos, side: i32) -> Self {
        Self::new(corner.x, corner.y, side, side)
    }

    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn of_size(size: Size) -> Self {
        Self::new(0, 0, size.w, size.h)
    }

    /// The square that reaches `radius` cells each way from `centre`.
    pub fn around(centre: Pos, radius: i32) -> Self {
        Self::new(centre.x, centre.y, 1, 1).grown(radius)
    }

    /// Returns the smallest box that contains all the cells, or `None` if there are none.
    pub fn bounding(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let (low, high) = cells.into_iter().map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
            (Pos::new(low.x.min(cell.x), low.y.min(cell.y)), Pos::new(high.x.max(cell.x), high.y.max(cell.y)))
        })?;
        Some(Self::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
    }

    /// One past the last column.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// One past the last row.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size { w: self.w, h: self.h }
    }

    pub const fn centre(self) -> Pos {
        Pos::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x >= self.x && pos.x < self.right() && pos.y >= self.y && pos.y < self.bottom()
    }

    /// Returns the box enlarged by `margin` on every side. A negative margin shrinks it.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Returns the smallest box that contains both.
    pub fn union(self, other: Rect) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Returns the intersection of two boxes, which may be empty.
    pub fn overlap(self, other: Rect) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, (self.right().min(other.right()) - x).max(0), (self.bottom().min(other.bottom()) - y).max(0))
    }

    /// Returns the cell of the box that is nearest to `pos`. The box must not be empty.
    #[inline]
    pub fn nearest_to(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.right() - 1).max(self.x), pos.y.min(self.bottom() - 1).max(self.y))
    }

    /// Returns a cell of this box and a cell of `other` that are as near to each other as any.
    #[inline]
    pub fn nearest_cells(self, other: Rect) -> (Pos, Pos) {
        let own = self.nearest_to(other.corner());
        (own, other.nearest_to(own))
    }

    /// The number of four-way steps between the nearest cells of two boxes.
    #[inline]
    pub fn steps_to(self, other: Rect) -> u32 {
        let (own, theirs) = self.nearest_cells(other);
        own.steps_to(theirs)
    }

    /// Returns the cells that share a side with the box, in reading order.
    pub fn neighbours(self) -> impl Iterator<Item = Pos> {
        self.grown(1).cells().filter(move |&pos| self.nearest_to(pos).steps_to(pos) == 1)
    }

    /// Returns the cells of the box in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Pos::new(x, y)))
    }
}
