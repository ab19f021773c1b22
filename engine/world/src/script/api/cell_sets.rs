//! Sets of cells, with which a level's step works on its whole draft in one call.

use super::{Context, Registry, map::coordinate};
use crate::{
    limits,
    script::{
        Easel, charge,
        lending::{DraftHandle, RhaiResult, borrow_easel},
        list, optional,
    },
};
use delvers_grid::{Grid, Pos, Rect, Size, flood};
use delvers_levelgen::Noise;
use std::sync::Arc;

/// A set of the map's cells. No function changes one: each returns a new set.
#[derive(Clone, PartialEq)]
pub(super) struct Cells(Arc<Grid<bool>>);

impl Cells {
    fn of(size: Size, has: impl FnMut(Pos) -> bool) -> Self {
        charge_for(size);
        Self(Arc::new(Grid::from_fn(size, has)))
    }

    fn listed(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        charge_for(size);
        let mut grid = Grid::filled(size, false);
        cells.into_iter().for_each(|pos| grid.set(pos, true));
        Self(Arc::new(grid))
    }

    /// Returns the cells, and charges for one pass over them.
    pub fn read(&self) -> &Grid<bool> {
        charge_for(self.0.size());
        &self.0
    }

    fn with(&self, other: &Self, combine: fn(bool, bool) -> bool) -> Self {
        Self::of(self.0.size(), |pos| combine(self.0.at(pos), other.0.at(pos)))
    }

    /// Applies a rule to every cell, `times` over, or until the budget is used up.
    fn repeat(self, times: i64, rule: fn(&Grid<bool>, Pos) -> bool) -> Self {
        let passes = (0..times).take_while(|_| crate::script::budget::remaining() > 0);
        passes.fold(self, |cells, _| {
            let before = cells.read();
            Self::of(before.size(), |pos| rule(before, pos))
        })
    }
}

/// The charge also bounds the memory that a script's sets can take.
fn charge_for(size: Size) {
    charge((size.w * size.h) as usize / 8);
}

fn select(has: impl Fn(&Easel, Pos) -> bool) -> RhaiResult<Cells> {
    borrow_easel(|easel| Ok(Cells::of(easel.frame.size(), |pos| has(easel, pos))))
}

fn percentage(value: i64) -> i32 {
    value.clamp(0, 100) as i32
}

/// The cells from one end to the other, in steps that a walker can take.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (dx, dy) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let drift = move |pos: &Pos| (i64::from(pos.x - from.x) * dy - i64::from(pos.y - from.y) * dx).abs();
    let onward = move |at: &Pos| {
        at.neighbours().into_iter().filter(|next| next.steps_to(to) < at.steps_to(to)).min_by_key(drift)
    };
    charge(from.steps_to(to) as usize);
    std::iter::successors(Some(from), onward)
}

pub(super) fn register(api: &mut Registry) {
    api.section = "A level's step: sets of cells";
    api.add_basics(|cells: &Cells| format!("{} cells", cells.read().cells_set().count()));
    api.add("everywhere(map: Draft) -> Cells", "Every cell of the map.", |_: DraftHandle| select(|_, _| true));
    api.add("floors(map: Draft) -> Cells", "The cells that are not wall.", |_: DraftHandle| {
        select(|easel, pos| !easel.is_wall(pos))
    });
    api.add(
        "painted(map: Draft, terrain: terrain id) -> Cells",
        "The cells that have the terrain.",
        |context: Context, _: DraftHandle, id: &str| {
            let paint = borrow_easel(|easel| easel.find(&context, id).map(|id| easel.palette.paint(&id)))?;
            select(|easel, pos| {
                easel
                    .in_draft(pos)
                    .and_then(|pos| easel.draft.paint_at(pos))
                    .is_some_and(|it| it.number == paint.number)
            })
        },
    );
    api.add(
        "rectangle(map: Draft, corner: Pos, width: int, height: int) -> Cells",
        "A box, from its top left cell.",
        |_: DraftHandle, at: Pos, w: i64, h: i64| {
            select(|_, pos| Rect::new(at.x, at.y, coordinate(w.max(0)), coordinate(h.max(0))).contains(pos))
        },
    );
    api.add(
        "disc(map: Draft, centre: Pos, radius: int) -> Cells",
        "A filled circle.",
        |_: DraftHandle, centre: Pos, radius: i64| {
            let radius = i64::from(coordinate(radius));
            select(|_, pos| radius >= 0 && i64::from(pos.distance_squared(centre)) <= radius * (radius + 1))
        },
    );
    api.add(
        "line(map: Draft, from: Pos, to: Pos) -> Cells",
        "A straight line without diagonal gaps.",
        |_: DraftHandle, from: Pos, to: Pos| {
            borrow_easel(|easel| Ok(Cells::listed(easel.frame.size(), line(from, to))))
        },
    );
    api.add(
        "noise(cells: Cells, size: int, percent: int) -> Cells",
        "A share of the cells, in smooth patches about `size` wide. With a size of 1 it is a plain scatter.",
        |cells: Cells, size: i64, percent: i64| {
            borrow_easel(|easel| {
                let map = cells.read().size();
                charge((map.w * map.h) as usize / 2);
                let noise = Noise::new(map, size.clamp(1, 512) as i32, &mut easel.random);
                Ok(Cells::listed(map, noise.highest(cells.0.cells_set().collect(), percentage(percent))))
            })
        },
    );
    api.add(
        "grow(cells: Cells, steps: int) -> Cells",
        "Adds the cells within `steps` four-way steps.",
        |cells: Cells, steps: i64| {
            cells.repeat(steps, |set, pos| set.at(pos) || pos.neighbours().into_iter().any(|next| set.at(next)))
        },
    );
    api.add(
        "shrink(cells: Cells, steps: int) -> Cells",
        "Takes away the cells within `steps` of the set's edge.",
        |cells: Cells, steps: i64| {
            cells.repeat(steps, |set, pos| set.at(pos) && pos.neighbours().into_iter().all(|next| set.at(next)))
        },
    );
    api.add(
        "smooth(cells: Cells, times: int) -> Cells",
        "Keeps each cell that has at least five of the nine around it, which makes caves of a scatter.",
        |cells: Cells, times: i64| {
            cells.repeat(times, |set, pos| Rect::around(pos, 1).cells().filter(|&next| set.at(next)).count() >= 5)
        },
    );
    api.add(
        "flood(cells: Cells, from: Pos) -> Cells",
        "The cells of the set that are joined to `from`.",
        |cells: Cells, from: Pos| {
            let mut unreached = cells.read().clone();
            let part = if unreached.at(from) { flood(from, |pos| unreached.take(pos)) } else { Vec::new() };
            Cells::listed(unreached.size(), part)
        },
    );
    api.add("and(cells: Cells, others: Cells) -> Cells", "The cells that are in both sets.", |a: Cells, b: Cells| {
        a.with(&b, |a, b| a && b)
    });
    api.add("or(cells: Cells, others: Cells) -> Cells", "The cells that are in either set.", |a: Cells, b: Cells| {
        a.with(&b, |a, b| a || b)
    });
    api.add(
        "minus(cells: Cells, others: Cells) -> Cells",
        "The cells that are not in `others`.",
        |a: Cells, b: Cells| a.with(&b, |a, b| a && !b),
    );
    api.add("has(cells: Cells, cell: Pos) -> bool", "Whether the cell is in the set.", |cells: Cells, pos: Pos| {
        cells.0.at(pos)
    });
    api.add("Cells.count -> int", "How many cells the set has.", |cells: &mut Cells| {
        cells.read().cells_set().count() as i64
    });
    api.add(
        "any_cell(cells: Cells) -> Pos or ()",
        "A random cell of the set, or `()` if it is empty.",
        |cells: Cells| {
            borrow_easel(|easel| {
                Ok(optional(easel.random.pick(&cells.read().cells_set().collect::<Vec<Pos>>()).copied()))
            })
        },
    );
    api.add("to_array(cells: Cells) -> [Pos]", "The cells in reading order, for a `for` loop.", |cells: Cells| {
        list(cells.read().cells_set().take(limits::VALUE_SIZE + 1))
    });
}
