//! The cells to highlight while the player aims an item.

use crate::{Command, World};
use delvers_content::{Ref, defs::ItemDef};
use delvers_grid::{Pos, Rect};

const MAX_RADIUS: i32 = 16;

impl World {
    /// The cells that the hero sees within an item's range, without walls unless it takes those.
    pub fn cells_in_range(&self, item: &Ref<ItemDef>) -> Vec<Pos> {
        let (from, range) = (self.hero().at, self.content()[item].range.get());
        let within = Rect::around(from, range).cells().filter(|pos| pos.steps_to(from) <= range as u32);
        let takes_walls = self.content()[item].aims_at_walls;
        within.filter(|&pos| self.is_visible(pos) && (takes_walls || !self.looks_like_wall(pos))).collect()
    }

    /// The cells that using an item on `at` would affect. Empty if the use would be refused.
    pub fn cells_touched(&mut self, item: &Ref<ItemDef>, at: Pos) -> Vec<Pos> {
        if self.check(&Command::Use(item.clone(), Some(at))).is_err() {
            return Vec::new();
        }
        self.query(|world| world.cells_under(item, at))
    }

    /// Like [`World::cells_touched`], for a use that has been checked.
    pub(crate) fn cells_under(&mut self, item: &Ref<ItemDef>, at: Pos) -> Vec<Pos> {
        let rules = self.rules.clone();
        let def = &rules.content()[item];
        let target = self.target_of(def, Some(at));
        match rules.item(item).iter().find_map(|script| self.ask_touches(script, target.clone())) {
            Some(cells) => cells,
            None => self.square(at, def.hints.get("radius").map_or(0, |radius| radius.get().clamp(0, MAX_RADIUS))),
        }
    }
}
