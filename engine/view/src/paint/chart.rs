//! All that the hero has seen of the level, in small: the minimap, and the map that fills a screen.

use super::{
    Painter,
    font::{self, Style},
};
use crate::{
    color::{INK, chart_color},
    scene::{Mark, map_marks},
};
use delvers_grid::{Pos, Rect};
use delvers_world::World;

/// Pixels to a cell: the most at which all that is known fits.
const MINIMAP_DOTS: std::ops::RangeInclusive<i32> = 2..=3;
const LARGEST_DOT: i32 = 8;
const LEGEND: i32 = 12;

/// Which cells a box shows, and how large.
struct Chart {
    bounds: Rect,
    known: Rect,
    centre: Pos,
    /// Pixels to a cell.
    dot: i32,
}

impl Chart {
    /// Centred on what is known while that fits, and otherwise moved just enough to keep the hero well inside.
    fn new(world: &World, bounds: Rect, dots: impl DoubleEndedIterator<Item = i32> + Clone) -> Self {
        let (level, hero, least) = (world.level(), world.hero().at, dots.clone().next().unwrap_or(1));
        let nearby = Rect::around(hero, bounds.w.max(bounds.h) / least).overlap(level.layout().bounds());
        let known = Rect::bounding(nearby.cells().filter(|&pos| level.is_seen(pos))).unwrap_or(Rect::around(hero, 0));
        let fitting = dots.rev().find(|dot| (known.w + 2) * dot <= bounds.w && (known.h + 2) * dot <= bounds.h);
        let follow = |centre: i32, hero: i32, span: i32| {
            let reach = (span / least / 2 - 4).max(0);
            if fitting.is_some() { centre } else { centre.clamp(hero - reach, hero + reach) }
        };
        let centre = Pos::new(follow(known.centre().x, hero.x, bounds.w), follow(known.centre().y, hero.y, bounds.h));
        Self { bounds, known, centre, dot: fitting.unwrap_or(least) }
    }

    fn of_whole_level(world: &World, bounds: Rect) -> Self {
        Self::new(world, Rect { h: bounds.h - LEGEND, ..bounds }, 1..=LARGEST_DOT)
    }

    fn square(&self, pos: Pos) -> Rect {
        let corner =
            self.bounds.centre().offset((pos.x - self.centre.x) * self.dot, (pos.y - self.centre.y) * self.dot);
        Rect::new(corner.x, corner.y, self.dot, self.dot)
    }
}

/// The cell at a point of the map that fills `bounds`.
pub(crate) fn charted_cell(world: &World, bounds: Rect, point: Pos) -> Option<Pos> {
    let chart = Chart::of_whole_level(world, bounds);
    let middle = chart.bounds.centre();
    let [dx, dy] = [point.x - middle.x, point.y - middle.y].map(|pixels| pixels.div_euclid(chart.dot));
    chart.bounds.contains(point).then(|| chart.centre.offset(dx, dy))
}

impl Painter<'_> {
    pub(super) fn minimap(&mut self, bounds: Rect) {
        self.canvas.fill(bounds, INK);
        self.canvas.bevel(bounds, self.skin.muted, self.skin.border);
        if let Some(world) = &self.app.world {
            self.chart(world, &Chart::new(world, bounds.grown(-1), MINIMAP_DOTS));
        }
    }

    pub(super) fn level_map(&mut self, bounds: Rect, legend: &[(Mark, String)]) {
        let Some(world) = &self.app.world else { return };
        let chart = Chart::of_whole_level(world, bounds);
        self.canvas.fill(chart.bounds, INK);
        self.chart(world, &chart);
        let (y, share) = (bounds.bottom() - font::CAPITAL - 1, bounds.w / legend.len().max(1) as i32);
        for ((mark, name), column) in legend.iter().zip(0..) {
            let name = self.fitted(name, share - 12, false);
            let x = bounds.x + column * share + (share - font::width(&name, false) - 10) / 2;
            self.mark(*mark, Pos::new(x + 3, y + 4), 2);
            font::write(self.canvas, &name, Pos::new(x + 10, y), Style::plain(self.skin.normal));
        }
    }

    fn chart(&mut self, world: &World, chart: &Chart) {
        let (skin, level) = (self.skin, world.level());
        let clip = self.canvas.narrow_to(chart.bounds);
        for pos in chart.known.cells().filter(|&pos| level.is_seen(pos)) {
            self.canvas.fill(chart.square(pos), chart_color(world, pos, skin));
        }
        for (mark, pos) in map_marks(world, chart.known) {
            let size = if chart.dot > 3 && (mark != Mark::Unknown || chart.dot > 5) { 2 } else { 1 };
            self.mark(mark, chart.square(pos).centre(), size);
        }
        self.canvas.restore_clip(clip);
    }

    /// Each has a shape of its own as well as a colour: three rows of three squares of `size`.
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
