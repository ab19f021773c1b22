//! Set-piece rooms, which the generator mixes into its levels.

use super::Legend;
use delvers_grid::{Pos, Rect, TextMap};
use delvers_levelgen::Footprint;
use serde::Deserialize;

/// A room that the generator can mix into its levels.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct RoomDef {
    /// The room, drawn with `#` for wall, `.` for floor and the legend's letters, or the path of a Tiled map.
    pub map: RoomMap,
    /// What each letter on the map stands for: an actor's id, or any of `{ actor, prop, item, terrain }`.
    #[serde(default)]
    pub legend: Legend,
}

/// A room drawn as text. Positions are relative to the top left of the drawing.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub struct RoomMap {
    pub floor: Vec<Pos>,
    pub marks: Vec<(char, Pos)>,
}

impl TryFrom<String> for RoomMap {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const LARGEST: i32 = 40;
        const HOW: &str = "write `map: |`, and under it draw with `#` wall, `.` floor and the legend's letters";
        let TextMap { layout, marks } = TextMap::parse(&text).map_err(|cause| format!("{cause}\n{HOW}"))?;
        if text.contains(['+', '@']) {
            return Err(format!("the generator adds a room's doorways, and the hero never starts in one\n{HOW}"));
        }
        if layout.size().w.max(layout.size().h) > LARGEST {
            return Err(format!("a room is at most {LARGEST} cells each way\ndraw a level's own `map` instead"));
        }
        Ok(Self { floor: layout.open_cells().collect(), marks })
    }
}

impl RoomMap {
    /// Returns the footprint and marks in one of eight orientations, moved to `[0, 0]`. Marked cells get no doorway.
    pub fn turned(&self, orientation: u8) -> (Footprint, Vec<(char, Pos)>) {
        let bounds = Rect::bounding(self.floor.iter().copied()).unwrap_or_default();
        let turn = |pos: Pos| {
            let x = if orientation & 1 == 0 { pos.x - bounds.x } else { bounds.right() - 1 - pos.x };
            let y = if orientation & 2 == 0 { pos.y - bounds.y } else { bounds.bottom() - 1 - pos.y };
            if orientation & 4 == 0 { Pos::new(x, y) } else { Pos::new(y, x) }
        };
        let marks: Vec<(char, Pos)> = self.marks.iter().map(|&(mark, pos)| (mark, turn(pos))).collect();
        let (floor, barred) =
            (self.floor.iter().copied().map(turn).collect(), marks.iter().map(|&(_, pos)| pos).collect());
        (Footprint { floor, barred }, marks)
    }
}
