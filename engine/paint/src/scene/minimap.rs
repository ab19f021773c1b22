//! All that the player has seen of the level, for the minimap and the level map.

use super::{Ground, Sight};
use crate::color::{ColorExt, INK};
use delvers_content::defs::{Color, Skin};
use delvers_grid::{Pos, Rect};

/// Everything that a minimap or a level map draws.
pub struct MinimapScene {
    pub ground: Ground,
    pub hero: Pos,
    /// The marks and their cells, the most important last.
    pub marks: Vec<(Mark, Pos)>,
}

impl MinimapScene {
    /// Returns the bounding box of the seen cells within `reach` of the hero.
    pub(crate) fn known_bounds(&self, reach: i32) -> Rect {
        self.ground.seen_bounds(Rect::around(self.hero, reach)).unwrap_or(Rect::around(self.hero, 0))
    }

    /// Returns the marks to draw on a map that shows these cells.
    pub(crate) fn marks_for(&self, shown: Rect) -> impl Iterator<Item = (Mark, Pos)> {
        self.marks.iter().copied().filter(move |&(mark, pos)| mark != Mark::Unknown || shown.contains(pos))
    }

    pub(crate) fn color_at(&self, pos: Pos, skin: &Skin) -> Color {
        let tile = self.ground.at(pos);
        if let Some(color) = tile.color {
            return color.toward(INK, if tile.sight == Sight::Visible { 90 } else { 150 });
        }
        match (tile.sight, tile.is_walkable) {
            (Sight::Unseen, _) => INK,
            (Sight::Visible, false) => skin.normal.toward(INK, 70),
            (Sight::Remembered, false) => skin.border,
            (Sight::Visible, true) => skin.normal.toward(skin.panel, 175),
            (Sight::Remembered, true) => skin.button.toward(INK, 90),
        }
    }
}

/// A kind of marker on a minimap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A cell at the edge of the explored area.
    Unknown,
    /// An item, or a landmark that is worth a visit.
    Find,
    Exit,
    Enemy,
    Hero,
}

impl Mark {
    pub fn color(self, skin: &Skin) -> Color {
        match self {
            Self::Unknown => skin.good,
            Self::Find => skin.accent,
            Self::Exit => Color::rgb(0x7fe8f0),
            Self::Enemy => skin.bad,
            Self::Hero => skin.bright,
        }
    }
}
