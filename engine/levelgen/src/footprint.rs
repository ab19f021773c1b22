//! The floors of single rooms.

use delvers_grid::{Direction, Pos, Random, Rect, Size};
use serde::Deserialize;

/// The shape of a generated room. Every shape is connected and spans its whole box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Plain,
    /// The corners are cut off diagonally.
    Rounded,
    /// A block is cut from each corner.
    Cross,
    /// Single wall cells stand in rows.
    Pillared,
    /// Random cells are missing along the walls.
    Ragged,
}

/// A room's floor, with the corner of its box at `[0, 0]`.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    pub floor: Vec<Pos>,
    /// The cells of `floor` that no doorway may open onto.
    pub barred: Vec<Pos>,
}

impl Footprint {
    /// The cells on one side of the box that a doorway may open onto.
    pub fn entries(&self, side: Direction) -> Vec<Pos> {
        let (dx, dy) = side.delta();
        let reach = |pos: &Pos| pos.x * dx + pos.y * dy;
        let furthest = self.floor.iter().map(reach).max();
        self.floor.iter().filter(|pos| Some(reach(pos)) == furthest && !self.barred.contains(pos)).copied().collect()
    }

    pub(crate) fn size(&self) -> Size {
        Rect::bounding(self.floor.iter().copied()).unwrap_or_default().size()
    }

    pub(crate) fn moved(&self, dx: i32, dy: i32) -> Self {
        let moved = |cells: &[Pos]| cells.iter().map(|pos| pos.offset(dx, dy)).collect();
        Self { floor: moved(&self.floor), barred: moved(&self.barred) }
    }
}

impl Shape {
    /// Builds a floor of `w` by `h`. A corner loses at most `rounding` cells along each wall, and less than half.
    pub(crate) fn footprint(self, w: i32, h: i32, rounding: i32, random: &mut Random) -> Footprint {
        let most = (w.min(h) - 2) / 2;
        let bites = [(); 4].map(|()| random.within(0..=rounding.min(most)));
        let notch = random.within(1.min(most)..=most.min(3));
        let mut is_floor = |pos: &Pos| {
            let (east, south) = (w - 1 - pos.x, h - 1 - pos.y);
            let (across, down) = (pos.x.min(east), pos.y.min(south));
            let from_corners = [pos.x + pos.y, east + pos.y, pos.x + south, east + south];
            let is_unbitten = from_corners.into_iter().zip(bites).all(|(distance, bite)| distance >= bite);
            match self {
                Self::Plain => true,
                Self::Rounded => is_unbitten,
                Self::Cross => across >= notch || down >= notch,
                // Measure from the nearer wall, so that the rows are symmetrical. No pillar is next to another.
                Self::Pillared => [(across, w), (down, h)]
                    .into_iter()
                    .any(|(from_wall, side)| from_wall % 3 != 1 || side - 2 * from_wall < 3),
                // The middle of each side stays floor, and every other floor cell on a side has floor behind it.
                Self::Ragged if most < 1 => true,
                Self::Ragged if across == 0 && down == 0 => false,
                Self::Ragged => (across > 0 && down > 0) || pos.x == w / 2 || pos.y == h / 2 || random.chance(55),
            }
        };
        Footprint { floor: Rect::new(0, 0, w, h).cells().filter(|pos| is_floor(pos)).collect(), barred: Vec::new() }
    }
}
