//! All that the hero has seen of the level, at two of its cells to one of the terminal's.

use super::{Painter, grid::Ink};
use crate::{
    color::chart_color,
    scene::{Mark, map_marks},
};
use delvers_grid::{Pos, Rect};
use delvers_world::World;

/// Which cells a box shows, and how large.
struct Chart {
    bounds: Rect,
    /// The cell in its top left corner.
    first: Pos,
    /// Columns, and halves of a row, to a cell.
    dot: i32,
}

impl Chart {
    /// Centred on what is known while that fits, and otherwise on the hero.
    fn new(world: &World, bounds: Rect, largest_dot: i32) -> Self {
        let (level, hero) = (world.level(), world.hero().at);
        let nearby = Rect::around(hero, bounds.w.max(2 * bounds.h)).overlap(level.layout().bounds());
        let known = Rect::bounding(nearby.cells().filter(|&pos| level.is_seen(pos))).unwrap_or(Rect::around(hero, 0));
        let fitting = (1..=largest_dot).rev().find(|dot| known.w * dot <= bounds.w && known.h * dot <= 2 * bounds.h);
        let (dot, around) = fitting.map_or((1, Rect::around(hero, 0)), |dot| (dot, known));
        let first = around.corner().offset((around.w - bounds.w / dot) / 2, (around.h - 2 * bounds.h / dot) / 2);
        Self { bounds, first, dot }
    }

    fn of_whole_level(world: &World, bounds: Rect) -> Self {
        Self::new(world, Rect { h: bounds.h - 1, ..bounds }, 2)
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

/// The cell at a point of the map that fills `bounds`.
pub(crate) fn charted_cell(world: &World, bounds: Rect, point: Pos) -> Option<Pos> {
    let chart = Chart::of_whole_level(world, bounds);
    chart.bounds.contains(point).then(|| chart.cell_at(point, 0))
}

impl Painter<'_> {
    pub(super) fn minimap(&mut self, bounds: Rect) {
        self.app.world.iter().for_each(|world| self.chart(world, &Chart::new(world, bounds, 1)));
    }

    pub(super) fn level_map(&mut self, bounds: Rect, legend: &[(Mark, String)]) {
        self.app.world.iter().for_each(|world| self.chart(world, &Chart::of_whole_level(world, bounds)));
        let mut at = Pos::new(bounds.x, bounds.bottom() - 1);
        for (mark, name) in legend {
            at.x = self.mark(*mark, at) + 1;
            at.x = self.cells.write(name, at, Ink::plain(self.skin.normal)) + 2;
        }
    }

    fn chart(&mut self, world: &World, chart: &Chart) {
        let (skin, clip) = (self.skin, self.cells.narrow_to(chart.bounds));
        let color = |pos: Pos| chart_color(world, pos, skin);
        chart.bounds.cells().for_each(|at| self.cells.blend(at, [0, 1].map(|half| color(chart.cell_at(at, half)))));
        let shown = Rect::new(chart.first.x, chart.first.y, chart.bounds.w / chart.dot, 2 * chart.bounds.h / chart.dot);
        map_marks(world, shown).into_iter().for_each(|(mark, pos)| _ = self.mark(mark, chart.point_of(pos)));
        self.cells.restore_clip(clip);
    }

    /// Returns the column after it.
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
