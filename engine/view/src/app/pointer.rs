//! What lies under the pointer, and what a click there does.

use super::{App, preferences::Adjustment};
use crate::compose;
use delvers_grid::{Direction, Pos, Rect};
use delvers_paint::{
    layout::{HitMap, Hotspot, Layout},
    scene::Press,
};

impl App {
    /// Lays out the top screen and returns its clickable areas.
    pub(super) fn hit_map(&mut self) -> HitMap {
        let scene = self.compose();
        let Some((top, content)) = scene.screens.last().zip(self.content()) else { return HitMap::default() };
        let hit_map = Layout::of(top, &*self.ui.medium.ruler(content, Some(top)), scene.focus).hit_map;
        if hit_map.hotspots.get(self.ui.focus).is_some_and(|it| it.list.is_some()) {
            self.ui.last_list_focus = Some(self.ui.focus);
        }
        self.ui.painted.map = hit_map.map.or(self.ui.painted.map);
        hit_map
    }

    /// Returns the cell under a point of the level map that fills `bounds`.
    fn level_map_cell_at(&self, bounds: Rect, point: Pos) -> Option<Pos> {
        let map = compose::minimap(self.world.as_ref()?, self.ui.medium.minimap_reach(bounds.size()));
        self.ui.medium.level_map_cell_at(&map, bounds, point)
    }

    pub(super) fn hotspots(&mut self) -> Vec<Hotspot> {
        self.hit_map().hotspots
    }

    /// Returns the cell that the player is examining or aiming at.
    pub(super) fn cell_of_interest(&self) -> Option<Pos> {
        self.ui.cell_of_interest(self.world.as_ref()?)
    }

    pub(super) fn point_at(&mut self, pointer: Option<Pos>) {
        let hotspots = self.hotspots();
        let under = |app: &Self| {
            (app.ui.pointer.and_then(|at| hotspots.iter().position(|it| it.is_under(at))), app.cell_of_interest())
        };
        let before = under(self);
        self.ui.pointer = pointer;
        let after = under(self);
        self.ui.focus = after.0.unwrap_or(self.ui.focus);
        self.ui.hovered = after.0.and_then(|index| hotspots[index].subject.clone());
        // A frame highlights what is under the pointer but does not draw the pointer, so most moves need no repaint.
        self.is_stale |= before != after;
    }

    pub(super) fn click(&mut self, at: Pos) {
        self.point_at(Some(at));
        let HitMap { hotspots, pagers, level_map, thumb_keys, .. } = self.hit_map();

        if let Some(key) = thumb_keys.iter().find(|key| key.is_under(at)) {
            self.press_thumb_key(key);
        } else if let Some(index) = hotspots.iter().position(|hotspot| hotspot.is_under(at)) {
            self.ui.focus = index;
            let arrow =
                self.content().and_then(|it| hotspots[index].arrow_under(at, self.ui.medium.ruler(it, None).spacing()));
            match (&hotspots[index].press, arrow) {
                (Press::Adjust(value), Some(arrow)) => {
                    self.adjust(value, if arrow == Direction::Left { Adjustment::Down } else { Adjustment::Up });
                    self.sound(|sounds| &sounds.focus);
                }
                _ => self.press(&hotspots[index]),
            }
        } else if let Some(&(_, first)) = pagers.iter().find(|(bounds, _)| bounds.contains(at)) {
            self.ui.focus = first;
        } else if let Some(cell) = level_map.and_then(|bounds| self.level_map_cell_at(bounds, at)) {
            self.close_screens();
            self.walk_to(cell);
        } else if let Some(cell) = self.world.as_ref().and_then(|world| self.ui.cell_under(world, at)) {
            self.click_cell(cell);
        }
    }
}
