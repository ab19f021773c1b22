//! The directions of a step.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

use Direction::*;

impl Direction {
    /// The four directions that lead across a cell's side, in the reading order of the cells that they lead to.
    pub const SIDES: [Direction; 4] = [Up, Left, Right, Down];
    /// The sides, and then the diagonals. A search that tries them in this order prefers a straight way.
    pub const ALL: [Direction; 8] = [Up, Left, Right, Down, UpLeft, UpRight, DownLeft, DownRight];

    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)][self as usize]
    }

    pub const fn is_diagonal(self) -> bool {
        self as usize >= Self::SIDES.len()
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        [Down, Right, Left, Up, DownRight, DownLeft, UpRight, UpLeft][self as usize]
    }

    /// The direction after a quarter turn.
    pub const fn clockwise(self) -> Self {
        [Right, Up, Down, Left, UpRight, DownRight, UpLeft, DownLeft][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["up", "left", "right", "down", "up_left", "up_right", "down_left", "down_right"][self as usize]
    }
}
