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
    fn grazing(column: i32, depth: i32) -> Self {
        Self { drift: 2 * column - 1, steps: 2 * depth }
    }
}

struct Quadrant<'a, Opaque, Reveal> {
    origin: Pos,
    facing: Direction,
    radius_squared: i32,
    opaque: &'a Opaque,
    reveal: &'a mut Reveal,
}

impl<Opaque: Fn(Pos) -> bool, Reveal: FnMut(Pos)> Quadrant<'_, Opaque, Reveal> {
    fn scan(&mut self, depth: i32, mut start: Slope, end: Slope) {
        if depth * depth > self.radius_squared {
            return;
        }
        let (out_x, out_y) = self.facing.delta();
        let first = (2 * depth * start.drift + start.steps).div_euclid(2 * start.steps);
        let last = -(end.steps - 2 * depth * end.drift).div_euclid(2 * end.steps);
        let mut previous_blocked = None;
        for column in first..=last {
            let pos = self.origin.offset(out_x * depth + out_y * column, out_y * depth + out_x * column);
            let blocked = (self.opaque)(pos);
            // An open cell counts only when its centre is lit. That is what makes sight mutual.
            let centre_lit = column * start.steps >= depth * start.drift && column * end.steps <= depth * end.drift;
            if (blocked || centre_lit) && depth * depth + column * column <= self.radius_squared {
                (self.reveal)(pos);
            }
            match (previous_blocked, blocked) {
                (Some(true), false) => start = Slope::grazing(column, depth),
                (Some(false), true) => self.scan(depth + 1, start, Slope::grazing(column, depth)),
                _ => {}
            }
            previous_blocked = Some(blocked);
        }
        if previous_blocked == Some(false) {
            self.scan(depth + 1, start, end);
        }
    }
}

/// Longer than the diagonal of the largest map, and short enough for 32-bit slopes.
const MAX_RADIUS_SQUARED: u32 = 1024 * 1024;

fn scan_quadrant(
    origin: Pos,
    facing: Direction,
    radius_squared: u32,
    opaque: &impl Fn(Pos) -> bool,
    reveal: &mut impl FnMut(Pos),
) {
    let radius_squared = radius_squared.min(MAX_RADIUS_SQUARED) as i32;
    let (start, end) = (Slope { drift: -1, steps: 1 }, Slope { drift: 1, steps: 1 });
    Quadrant { origin, facing, radius_squared, opaque, reveal }.scan(1, start, end);
}

/// Calls `reveal`, perhaps twice, for each cell seen from `origin` with dx² + dy² ≤ `radius_squared`.
/// The opaque cells that stop the light are seen too.
pub fn field_of_view(origin: Pos, radius_squared: u32, opaque: impl Fn(Pos) -> bool, mut reveal: impl FnMut(Pos)) {
    reveal(origin);
    for facing in Direction::ALL {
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
