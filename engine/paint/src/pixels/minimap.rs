//! Draws the minimap and the level map.

use super::{
    Painter,
    font::{self, Style},
};
use crate::{
    color::INK,
    scene::{Mark, MinimapScene},
};
use delvers_grid::{Pos, Rect};

/// The minimap's possible scales, in pixels per cell. It uses the largest at which the explored area fits.
const MINIMAP_DOTS: std::ops::RangeInclusive<i32> = 2..=3;
const LARGEST_DOT: i32 = 8;
const LEGEND: i32 = 12;

/// The part of the level that a box shows, and its scale.
struct MapBox {
    bounds: Rect,
    known: Rect,
    centre: Pos,
    /// The size of a map cell, in pixels.
    dot: i32,
}

impl MapBox {
    /// Centres the box on the explored area. If that does not fit, moves just enough to keep the hero well inside.
    fn new(map: &MinimapScene, bounds: Rect, dots: impl DoubleEndedIterator<Item = i32> + Clone) -> Self {
        let (hero, least) = (map.hero, dots.clone().next().unwrap_or(1));
        let known = map.known_bounds(bounds.w.max(bounds.h) / least);
        let fitting = dots.rev().find(|dot| (known.w + 2) * dot <= bounds.w && (known.h + 2) * dot <= bounds.h);
        let follow = |centre: i32, hero: i32, span: i32| {
            let reach = (span / least / 2 - 4).max(0);
            if fitting.is_some() { centre } else { centre.clamp(hero - reach, hero + reach) }
        };
        let centre = Pos::new(follow(known.centre().x, hero.x, bounds.w), follow(known.centre().y, hero.y, bounds.h));
        Self { bounds, known, centre, dot: fitting.unwrap_or(least) }
    }

    fn of_whole_level(map: &MinimapScene, bounds: Rect) -> Self {
        Self::new(map, Rect { h: bounds.h - LEGEND, ..bounds }, 1..=LARGEST_DOT)
    }

    fn square(&self, pos: Pos) -> Rect {
        let corner =
            self.bounds.centre().offset((pos.x - self.centre.x) * self.dot, (pos.y - self.centre.y) * self.dot);
        Rect::new(corner.x, corner.y, self.dot, self.dot)
    }
}

/// Returns the map cell under a point of the level map that fills `bounds`.
pub(crate) fn level_map_cell_at(map: &MinimapScene, bounds: Rect, point: Pos) -> Option<Pos> {
    let map_box = MapBox::of_whole_level(map, bounds);
    let middle = map_box.bounds.centre();
    let [dx, dy] = [point.x - middle.x, point.y - middle.y].map(|pixels| pixels.div_euclid(map_box.dot));
    map_box.bounds.contains(point).then(|| map_box.centre.offset(dx, dy))
}

impl Painter<'_> {
    pub(super) fn minimap(&mut self, map: Option<&MinimapScene>, bounds: Rect) {
        self.canvas.fill(bounds, INK);
        self.canvas.bevel(bounds, self.skin.muted, self.skin.border);
        if let Some(map) = map {
            self.fill_map_box(map, &MapBox::new(map, bounds.grown(-1), MINIMAP_DOTS));
        }
    }

    pub(super) fn level_map(&mut self, map: &MinimapScene, legend: &[(Mark, String)], bounds: Rect) {
        let map_box = MapBox::of_whole_level(map, bounds);
        self.canvas.fill(map_box.bounds, INK);
        self.fill_map_box(map, &map_box);
        let (y, count) = (bounds.bottom() - font::CAP_HEIGHT - 1, legend.len().max(1) as i32);
        let widths: Vec<i32> = legend.iter().map(|(_, name)| self.font.width(name, false) + 12).collect();
        // The names share the line equally if they can, and otherwise by their lengths.
        let is_even = widths.iter().all(|&width| width <= bounds.w / count);
        let (spare, mut left) = ((bounds.w - widths.iter().sum::<i32>()) / count, bounds.x);
        for ((mark, name), width) in legend.iter().zip(widths) {
            let share = if is_even { bounds.w / count } else { width + spare };
            let name = self.fitted(name, share - 12, false);
            let x = left + (share - self.font.width(&name, false) - 10) / 2;
            left += share;
            self.mark(*mark, Pos::new(x + 3, y + 4), 2);
            self.font.write(self.canvas, &name, Pos::new(x + 10, y), Style::plain(self.skin.normal));
        }
    }

    fn fill_map_box(&mut self, map: &MinimapScene, map_box: &MapBox) {
        let skin = self.skin;
        let clip = self.canvas.clip_to(map_box.bounds);
        for pos in map_box.known.cells().filter(|&pos| map.ground.is_seen(pos)) {
            self.canvas.fill(map_box.square(pos), map.color_at(pos, skin));
        }
        for (mark, pos) in map.marks_for(map_box.known) {
            let size = if map_box.dot > 3 && (mark != Mark::Unknown || map_box.dot > 5) { 2 } else { 1 };
            self.mark(mark, map_box.square(pos).centre(), size);
        }
        self.canvas.restore_clip(clip);
    }

    /// Draws a mark as a 3 by 3 pattern of squares of `size`. Each kind has its own shape as well as its own colour.
    fn mark(&mut self, mark: Mark, centre: Pos, size: i32) {
        let shape: u16 = match mark {
            Mark::Hero => 0b111_111_111,
            Mark::Enemy => 0b101_010_101,
            Mark::Find => 0b010_111_010,
            Mark::Exit => 0b111_101_111,
            Mark::Unknown => 0b000_010_000,
        };
        let color = mark.color(self.skin);
        let corner = centre.offset(-3 * size / 2, -3 * size / 2);
        if mark != Mark::Unknown {
            self.canvas.fill(Rect::new(corner.x, corner.y, 3 * size, 3 * size), INK);
        }
        for bit in (0..9).filter(|bit| shape >> bit & 1 == 1) {
            self.canvas.fill(Rect::new(corner.x + bit % 3 * size, corner.y + bit / 3 * size, size, size), color);
        }
    }
}
