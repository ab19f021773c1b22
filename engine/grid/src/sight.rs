//! Symmetric shadowcasting: if one open cell sees another, it is seen by it.

use crate::{Direction, Pos};

/// A ray's sideways drift per step outward, kept exact as a fraction.
#[derive(Clone, Copy)]
struct Slope {
    drift: i32,
    steps: i32,
}

impl Slope {
    /// The ray that grazes the near edge of the cell at `column`, `depth` rows out.
    #[inline]
    fn grazing(column: i32, depth: i32) -> Self {
        Self { drift: 2 * column - 1, steps: 2 * depth }
    }

    #[inline]
    fn mirrored(self) -> Self {
        Self { drift: -self.drift, ..self }
    }

    /// Returns the column that the ray crosses `depth` rows out. On a boundary, it is the higher column.
    #[inline]
    fn column_at(self, depth: i32) -> i32 {
        // No ray drifts more than a column a row, so shifting by `depth` lets an unsigned division round down.
        ((2 * depth * (self.drift + self.steps) + self.steps) as u32 / (2 * self.steps) as u32) as i32 - depth
    }
}

/// The scan of one quadrant. Its direction is a const parameter, which saves multiplications for each cell.
struct Quadrant<'a, const OUT_X: i32, const OUT_Y: i32, Opaque, Reveal> {
    origin: Pos,
    radius_squared: i32,
    opaque: &'a Opaque,
    reveal: &'a mut Reveal,
}

impl<const OUT_X: i32, const OUT_Y: i32, Opaque: Fn(Pos) -> bool, Reveal: FnMut(Pos)>
    Quadrant<'_, OUT_X, OUT_Y, Opaque, Reveal>
{
    /// Scans the rows from `depth` outward, between two slopes. `reach` is at least the last column within the radius
    /// at this depth. Cells beyond the radius hide nothing inside it, so they are skipped.
    fn scan(&mut self, mut depth: i32, mut reach: i32, mut start: Slope, end: Slope) {
        while depth * depth <= self.radius_squared {
            while depth * depth + reach * reach > self.radius_squared {
                reach -= 1;
            }
            let first = start.column_at(depth).max(-reach);
            let last = (-end.mirrored().column_at(depth)).min(reach);
            let mut was_blocked = true;
            for column in first..last + 1 {
                let (dx, dy) = (OUT_X * depth + OUT_Y * column, OUT_Y * depth + OUT_X * column);
                let pos = Pos::new(self.origin.x.wrapping_add(dx), self.origin.y.wrapping_add(dy));
                if (self.opaque)(pos) {
                    (self.reveal)(pos);
                    if !was_blocked {
                        self.scan(depth + 1, reach, start, Slope::grazing(column, depth));
                    }
                    (start, was_blocked) = (Slope::grazing(column + 1, depth), true);
                } else {
                    // An open cell counts only when its centre is lit. That is what makes sight mutual.
                    if column * start.steps >= depth * start.drift && column * end.steps <= depth * end.drift {
                        (self.reveal)(pos);
                    }
                    was_blocked = false;
                }
            }
            if was_blocked {
                return;
            }
            depth += 1;
        }
    }
}

/// Longer than the diagonal of the largest map, and short enough for 32-bit slopes.
const MAX_RADIUS_SQUARED: u32 = 1024 * 1024;

#[inline]
fn scan_quadrant(
    origin: Pos,
    facing: Direction,
    radius_squared: u32,
    opaque: &impl Fn(Pos) -> bool,
    reveal: &mut impl FnMut(Pos),
) {
    let radius_squared = radius_squared.min(MAX_RADIUS_SQUARED) as i32;
    let (start, end) = (Slope { drift: -1, steps: 1 }, Slope { drift: 1, steps: 1 });
    let reach = radius_squared.isqrt();
    match facing {
        Direction::Up => Quadrant::<0, -1, _, _> { origin, radius_squared, opaque, reveal }.scan(1, reach, start, end),
        Direction::Left => {
            Quadrant::<-1, 0, _, _> { origin, radius_squared, opaque, reveal }.scan(1, reach, start, end)
        }
        Direction::Right => {
            Quadrant::<1, 0, _, _> { origin, radius_squared, opaque, reveal }.scan(1, reach, start, end)
        }
        _ => Quadrant::<0, 1, _, _> { origin, radius_squared, opaque, reveal }.scan(1, reach, start, end),
    }
}

/// Calls `reveal`, perhaps twice, for each cell seen from `origin` with dx² + dy² ≤ `radius_squared`.
/// The opaque cells that stop the light are seen too.
pub fn field_of_view(origin: Pos, radius_squared: u32, opaque: impl Fn(Pos) -> bool, mut reveal: impl FnMut(Pos)) {
    reveal(origin);
    for facing in Direction::SIDES {
        scan_quadrant(origin, facing, radius_squared, &opaque, &mut reveal);
    }
}

/// Whether `to` is in the field of view of `from`, however far.
pub fn line_of_sight(from: Pos, to: Pos, opaque: impl Fn(Pos) -> bool) -> bool {
    let mut seen = from == to;
    let [nearest, second, ..] = from.directions_toward(to);
    let on_diagonal = from.x.abs_diff(to.x) == from.y.abs_diff(to.y);
    for facing in [nearest, second].into_iter().take(if on_diagonal { 2 } else { 1 }) {
        scan_quadrant(from, facing, from.distance_squared(to), &opaque, &mut |pos| seen |= pos == to);
    }
    seen
}
