//! Making a cell a wall, floor or a doorway during play.

use crate::World;
use delvers_content::suggest;
use delvers_grid::{Cell, Pos};

/// The terrains that a script can give a cell.
pub(crate) const TERRAINS: [&str; 3] = ["wall", "floor", "doorway"];

impl World {
    pub(crate) fn set_terrain(&mut self, pos: Pos, terrain: &str) -> Result<bool, String> {
        let (level, layout) = (self.level(), self.level().layout());
        let is_bare = self.actor_at(pos).is_none() && level.prop_at(pos).is_none() && level.items_at(pos).is_empty();
        let cell = match terrain {
            "wall" => Cell::Wall,
            // Standing on a doorway enters the rooms beside it, which is just what a breach in a wall should do.
            "floor" if layout.room_at(pos).is_some() => layout.cell(pos),
            "floor" if pos.neighbours().into_iter().all(|next| !level.is_unexplored(next)) => Cell::Corridor,
            "floor" | "doorway" => Cell::Doorway,
            other => {
                return Err(format!("there is no terrain `{other}`; {}", suggest(other, TERRAINS)));
            }
        };
        let is_possible = layout.bounds().contains(pos) && (cell != Cell::Wall || is_bare);
        if is_possible {
            if cell == Cell::Wall && self.terrain_at(pos).is_some() {
                self.store_terrain(pos, None);
            }
            self.set_cell(pos, cell);
            if cell == Cell::Wall {
                self.clear_fields_at(pos);
            }
        }
        Ok(is_possible)
    }
}
