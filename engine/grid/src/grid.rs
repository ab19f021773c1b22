//! A value for every cell, in one flat array.

use crate::{Pos, Rect, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A rectangular array of cells. Every access is checked, so a position outside the map never panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { size: Size::default(), cells: Vec::new() }
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; (size.w.max(0) * size.h.max(0)) as usize] }
    }
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value_at: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: Rect::of_size(size).cells().map(value_at).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the values in reading order.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.cells.iter()
    }

    /// Returns a row's values from left to right, or none if the row is outside the map.
    #[inline]
    pub fn row(&self, y: i32) -> &[T] {
        self.index(Pos::new(0, y)).map_or(&[], |start| &self.cells[start..][..self.size.w as usize])
    }

    /// Like [`Grid::row`], for writing.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        let width = self.size.w as usize;
        self.index(Pos::new(0, y)).map_or(&mut [], |start| &mut self.cells[start..][..width])
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// Returns each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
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

    /// Sets the value at `pos`. Does nothing outside the map.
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

impl Grid<u8> {
    /// Returns the values in reading order, with a border of zeros one cell wide.
    pub(crate) fn bordered(&self) -> Vec<u8> {
        let stride = self.size.w as usize + 2;
        let mut cells = vec![0; stride * (self.size.h as usize + 2)];
        for (row, y) in cells.chunks_exact_mut(stride).skip(1).zip(0..self.size.h) {
            row[1..stride - 1].copy_from_slice(self.row(y));
        }
        cells
    }
}

impl Grid<bool> {
    /// Clears a cell, and returns whether it was set.
    #[inline]
    pub fn take(&mut self, pos: Pos) -> bool {
        let index = self.index(pos);
        index.and_then(|index| self.cells.get_mut(index)).is_some_and(std::mem::take)
    }

    /// Returns the cells that are set, in reading order.
    pub fn cells_set(&self) -> impl Iterator<Item = Pos> {
        self.iter().filter(|(_, is_set)| **is_set).map(|(pos, _)| pos)
    }
}

/// Serialised as its size and run-length encoded cells, since most of a map is rock or unseen.
impl<T: PartialEq + Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let runs: Vec<(usize, &T)> = self.cells.chunk_by(T::eq).map(|run| (run.len(), &run[0])).collect();
        (self.size, runs).serialize(to)
    }
}

impl<'de, T: Clone + Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        const SIDES: std::ops::RangeInclusive<i32> = 0..=8192;
        const MOST_CELLS: i64 = 16 << 20;
        let (size, runs): (Size, Vec<(u32, T)>) = Deserialize::deserialize(from)?;
        let total: i64 = runs.iter().map(|&(length, _)| i64::from(length)).sum();
        if !SIDES.contains(&size.w)
            || !SIDES.contains(&size.h)
            || total != i64::from(size.w * size.h)
            || total > MOST_CELLS
        {
            return Err(D::Error::custom("a grid's cells do not match its size"));
        }
        let cells = runs.into_iter().flat_map(|(length, value)| std::iter::repeat_n(value, length as usize));
        Ok(Self { size, cells: cells.collect() })
    }
}
