//! A whole-number amount on each cell, such as of a gas, which spreads and decays.

use crate::{Grid, Pos, Rect, Size};
use serde::{Deserialize, Serialize};

/// An amount on each cell. Only a box around the cells that have any is stored, and only that box is worked on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amounts {
    corner: Pos,
    cells: Grid<u16>,
}

impl Amounts {
    /// The most that a cell holds. It is low enough for a cell and its inflow to fit 16 bits.
    pub const MOST: u16 = 10_000;

    /// The box outside which every amount is 0.
    pub fn area(&self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, self.cells.size().w, self.cells.size().h)
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> u16 {
        self.cells.at(pos.offset(-self.corner.x, -self.corner.y))
    }

    /// Whether there is nothing left. That is known only after [`Amounts::step`].
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether no amount is too large. Only amounts that were read from a file can fail this.
    pub fn is_valid(&self) -> bool {
        self.cells.values().all(|&amount| amount <= Self::MOST)
    }

    /// Returns the cells that have an amount, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u16)> {
        let rows = (0..self.cells.size().h).filter(|&y| has_any(self.cells.row(y)));
        rows.flat_map(move |y| {
            let cells = self.cells.row(y).iter().zip(0..).filter(|(amount, _)| **amount > 0);
            cells.map(move |(&amount, x)| (self.corner.offset(x, y), amount))
        })
    }

    /// Sets the amount on a cell of a map of this size.
    pub fn set(&mut self, pos: Pos, amount: u16, map: Size) {
        let (area, bounds) = (self.area(), Rect::of_size(map));
        if amount > 0 && !area.contains(pos) && bounds.contains(pos) {
            // The box grows by a share of its size, so that filling a large one cell by cell seldom copies it.
            *self = self.cropped(area.union(Rect::around(pos, area.w.max(area.h) / 4)).overlap(bounds));
        }
        self.cells.set(pos.offset(-self.corner.x, -self.corner.y), amount.min(Self::MOST));
    }

    /// Returns a copy that stores exactly `area`.
    fn cropped(&self, area: Rect) -> Self {
        let (mut cells, shared) = (Grid::filled(area.size(), 0), area.overlap(self.area()));
        for y in (shared.y..shared.bottom()).filter(|_| !shared.is_empty()) {
            let from = &self.cells.row(y - self.corner.y)[(shared.x - self.corner.x) as usize..][..shared.w as usize];
            cells.row_mut(y - area.y)[(shared.x - area.x) as usize..][..from.len()].copy_from_slice(from);
        }
        Self { corner: area.corner(), cells }
    }

    /// Plays one round. Each cell gives a quarter of `spread` percent to each open neighbour, and then loses `decay`.
    ///
    /// Every cell is worked out from the amounts before the round, so no direction is favoured.
    pub fn step(&mut self, spread: u8, decay: u16, is_open: &Grid<bool>) {
        let area = self.area().grown(i32::from(spread > 0)).overlap(Rect::of_size(is_open.size()));
        // The border lets every cell read its four neighbours.
        let (before, mut after) = (self.cropped(area.grown(1)), Grid::filled(area.size(), 0));
        let (width, rate) = (area.w as usize, (u32::from(spread.min(100)) << 16) / 400);
        let read = |row: &mut Row, y: i32| {
            row.open.fill(0);
            let (open, left) = (is_open.row(area.y + y), (area.x - 1).max(0));
            let cells = row.open[(left - (area.x - 1)) as usize..].iter_mut();
            cells.zip(open.get(left as usize..).unwrap_or_default()).for_each(|(to, &from)| *to = from.into());
            for ((share, &amount), &open) in row.shares.iter_mut().zip(before.cells.row(y + 1)).zip(&row.open) {
                *share = ((u32::from(amount) * rate) >> 16) as u16 * open;
            }
        };
        let mut rows = [(); 3].map(|()| Row { shares: vec![0; width + 2], open: vec![0; width + 2] });
        let (mut active, mut last_read) = (Rect::default(), i32::MIN);
        for y in (0..area.h).filter(|&y| width > 0 && (y..y + 3).any(|y| has_any(before.cells.row(y)))) {
            for wanted in (y - 1).max(last_read.saturating_add(1))..=y + 1 {
                rows.rotate_left(1);
                read(&mut rows[2], wanted);
            }
            last_read = y + 1;
            let row = after.row_mut(y);
            exchange(&before.cells.row(y + 1)[1..], &rows, decay, row);
            if let Some((first, last)) = row.iter().position(|&it| it > 0).zip(row.iter().rposition(|&it| it > 0)) {
                active = active.union(Rect::new(area.x + first as i32, area.y + y, (last - first) as i32 + 1, 1));
            }
        }
        *self = Self { corner: area.corner(), cells: after }.cropped(active);
    }
}

/// One row of a box, with a cell of border at each end.
struct Row {
    /// What each cell gives to each open neighbour.
    shares: Vec<u16>,
    /// 1 for an open cell, and 0 for a closed one.
    open: Vec<u16>,
}

/// Tests a whole row without stopping early, which lets the compiler vectorise it.
fn has_any(row: &[u16]) -> bool {
    row.iter().fold(0, |any, amount| any | amount) != 0
}

/// Works out one row from its amounts and the rows above, at and below it. It has no branches, so that it is vectorised.
fn exchange(amounts: &[u16], [above, own, below]: &[Row; 3], decay: u16, result: &mut [u16]) {
    let width = result.len();
    fn around<'a>(above: &'a [u16], own: &'a [u16], below: &'a [u16], width: usize) -> [&'a [u16]; 5] {
        [&own[1..], &above[1..], own, &own[2..], &below[1..]].map(|cells| &cells[..width])
    }
    let shares = around(&above.shares, &own.shares, &below.shares, width);
    let (open, amounts) = (around(&above.open, &own.open, &below.open, width), &amounts[..width]);
    for x in 0..width {
        let given = shares[0][x] * (open[1][x] + open[2][x] + open[3][x] + open[4][x]);
        let taken = shares[1][x] + shares[2][x] + shares[3][x] + shares[4][x];
        result[x] = (amounts[x] - given + taken).saturating_sub(decay).min(Amounts::MOST) * open[0][x];
    }
}
