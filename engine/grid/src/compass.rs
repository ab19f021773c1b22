//! Whether steps go in four directions or in eight, and the distances that follow from that.

use crate::{Direction, Pos, Rect};
use serde::Deserialize;
use std::cmp::Reverse;

/// The directions that a step may take. A diagonal step is as long as any other, and may pass a wall's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "i64")]
pub enum Compass {
    #[default]
    Four,
    Eight,
}

impl TryFrom<i64> for Compass {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        match count {
            4 => Ok(Self::Four),
            8 => Ok(Self::Eight),
            _ => Err(format!("a square grid cannot have {count} directions\nuse 4 or 8")),
        }
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Compass {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Compass".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "integer", "enum": [4, 8] })
    }
}

impl Compass {
    #[inline]
    pub const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::SIDES,
            Self::Eight => &Direction::ALL,
        }
    }

    pub fn has(self, direction: Direction) -> bool {
        self == Self::Eight || !direction.is_diagonal()
    }

    /// The cells that are one step from `pos`.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.directions().iter().map(move |&direction| pos.step(direction))
    }

    /// The cells that are one step from a box, in reading order.
    pub fn around(self, area: Rect) -> impl Iterator<Item = Pos> {
        area.grown(1).cells().filter(move |&pos| self.steps(area.nearest_to(pos), pos) == 1)
    }

    /// The number of steps between the nearest cells of two places, over open ground.
    #[inline]
    pub fn steps(self, from: impl Into<Rect>, to: impl Into<Rect>) -> u32 {
        let (from, to) = from.into().nearest_cells(to.into());
        match self {
            Self::Four => from.steps_to(to),
            Self::Eight => from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)),
        }
    }

    /// The direction that points most nearly at `target`.
    #[inline]
    pub fn toward(self, from: Pos, target: Pos) -> Direction {
        self.ranked(from, target)[0]
    }

    /// The directions, the one that points most nearly at `target` first.
    #[inline]
    pub fn directions_toward(self, from: Pos, target: Pos) -> impl Iterator<Item = Direction> + Clone {
        self.ranked(from, target).into_iter().take(self.directions().len())
    }

    #[inline]
    fn ranked(self, from: Pos, target: Pos) -> [Direction; 8] {
        let mut all = Direction::ALL;
        all[..4].copy_from_slice(&from.directions_toward(target));
        if self == Self::Eight {
            let (x, y) = (i64::from(target.x) - i64::from(from.x), i64::from(target.y) - i64::from(from.y));
            // The length of the way along each direction. 99/70 stands for the root of 2, so that no float decides.
            all.sort_by_key(|direction| {
                let (dx, dy) = direction.delta();
                Reverse((x * i64::from(dx) + y * i64::from(dy)) * if direction.is_diagonal() { 70 } else { 99 })
            });
        }
        all
    }
}

/// The first `N` neighbours of an index into rows of `stride` cells that have a border, in the order of
/// [`Direction::ALL`]. `N` is a constant so that the searches' inner loops unroll.
#[inline]
pub(crate) fn indices_around<const N: usize>(at: usize, stride: usize) -> [usize; N] {
    let (above, below) = (at - stride, at + stride);
    let all = [above, at - 1, at + 1, below, above - 1, above + 1, below - 1, below + 1];
    std::array::from_fn(|index| all[index])
}
