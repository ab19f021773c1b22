//! Draws the minimap and the level map, at up to two map cells per terminal cell.

use super::{Painter, grid::Ink};
use crate::scene::{Mark, MinimapScene};
use delvers_grid::{Pos, Rect};

/// The part of the level that a box shows, and its scale.
struct MapBox {
    bounds: Rect,
    /// The map cell in the box's top left corner.
    first: Pos,
    /// The size of a map cell, in columns across and in half rows down.
    dot: i32,
}

impl MapBox {
    /// Centres the box on the explored area if that fits, and otherwise on the hero.
    fn new(map: &MinimapScene, bounds: Rect, largest_dot: i32) -> Self {
        let (hero, known) = (map.hero, map.known_bounds(bounds.w.max(2 * bounds.h)));
        let fitting = (1..=largest_dot).rev().find(|dot| known.w * dot <= bounds.w && known.h * dot <= 2 * bounds.h);
        let (dot, around) = fitting.map_or((1, Rect::around(hero, 0)), |dot| (dot, known));
        let first = around.corner().offset((around.w - bounds.w / dot) / 2, (around.h - 2 * bounds.h / dot) / 2);
        Self { bounds, first, dot }
    }

    fn of_whole_level(map: &MinimapScene, bounds: Rect) -> Self {
        Self::new(map, Rect { h: bounds.h - 1, ..bounds }, 2)
    }

    fn cell_at(&self, point: Pos, half: i32) -> Pos {
        self.first.offset((point.x - self.bounds.x) / self.dot, (2 * (point.y - self.bounds.y) + half) / self.dot)
    }

    fn point_of(&self, pos: Pos) -> Pos {
        self.bounds
            .corner()
            .offset((pos.x - self.first.x) * self.dot, ((pos.y - self.first.y) * self.dot).div_euclid(2))
    }
}

/// Returns the map cell under a point of the level map that fills `bounds`.
pub(crate) fn level_map_cell_at(map: &MinimapScene, bounds: Rect, point: Pos) -> Option<Pos> {
    let map_box = MapBox::of_whole_level(map, bounds);
    map_box.bounds.contains(point).then(|| map_box.cell_at(point, 0))
}

impl Painter<'_> {
    pub(super) fn minimap(&mut self, map: Option<&MinimapScene>, bounds: Rect) {
        map.iter().for_each(|map| self.fill_map_box(map, &MapBox::new(map, bounds, 1)));
    }

    pub(super) fn level_map(&mut self, map: &MinimapScene, legend: &[(Mark, String)], bounds: Rect) {
        self.fill_map_box(map, &MapBox::of_whole_level(map, bounds));
        let mut at = Pos::new(bounds.x, bounds.bottom() - 1);
        for (mark, name) in legend {
            at.x = self.mark(*mark, at) + 1;
            at.x = self.cells.write(name, at, Ink::plain(self.skin.normal)) + 2;
        }
    }

    fn fill_map_box(&mut self, map: &MinimapScene, map_box: &MapBox) {
        let (skin, clip) = (self.skin, self.cells.clip_to(map_box.bounds));
        let color = |pos: Pos| map.color_at(pos, skin);
        map_box.bounds.cells().for_each(|at| self.cells.blend(at, [0, 1].map(|half| color(map_box.cell_at(at, half)))));
        let shown = Rect::new(
            map_box.first.x,
            map_box.first.y,
            map_box.bounds.w / map_box.dot,
            2 * map_box.bounds.h / map_box.dot,
        );
        map.marks_for(shown).for_each(|(mark, pos)| _ = self.mark(mark, map_box.point_of(pos)));
        self.cells.restore_clip(clip);
    }

    /// Draws a mark. Returns the column after it.
    fn mark(&mut self, mark: Mark, at: Pos) -> i32 {
        let sign = match mark {
            Mark::Hero => '@',
            Mark::Enemy => '×',
            Mark::Find => '+',
            Mark::Exit => '>',
            Mark::Unknown => '·',
        };
        self.cells.put(sign, at, Ink::bold(mark.color(self.skin)))
    }
}
