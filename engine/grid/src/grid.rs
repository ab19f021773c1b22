//! A value for every cell, in one flat array.

use crate::{Pos, Rect, Size};
use serde::{Deserialize, Serialize};

/// Every access is checked, so a position outside the map is an absent value and never a panic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; (size.w.max(0) * size.h.max(0)) as usize] }
    }

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        Rect::of_size(self.size).cells()
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        // A negative coordinate wraps to a huge one, so one comparison covers both ends.
        let inside = (pos.x as u32) < self.size.w as u32 && (pos.y as u32) < self.size.h as u32;
        inside.then(|| (pos.y * self.size.w + pos.x) as usize)
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.index(pos)?)
    }

    /// Does nothing outside the map.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        if let Some(cell) = self.index(pos).and_then(|index| self.cells.get_mut(index)) {
            *cell = value;
        }
    }
}

impl<T: Copy + Default> Grid<T> {
    /// The value at `pos`, or the default outside the map.
    #[inline]
    pub fn at(&self, pos: Pos) -> T {
        self.get(pos).copied().unwrap_or_default()
    }
}
