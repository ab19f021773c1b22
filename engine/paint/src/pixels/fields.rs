//! Fields: flames on their cells, and clouds that thin out toward their edges.

use super::{
    Painter,
    camera::{Camera, Surface, animation_offset},
    canvas::{Stamp, blend},
};
use crate::{
    color::ColorExt,
    scene::{Look, MapField, MapScene},
};
use delvers_content::defs::FieldDef;
use delvers_grid::{Grid, Pos, Rect};

/// The amount up to which a field is drawn with its `faint` sprite.
const FAINT: u16 = 40;

/// How opaque a cloud is in the middle of a cell, in 255ths. Even the thinnest can be seen, since it may be harmful.
fn opacity(def: &FieldDef, amount: u16) -> i32 {
    match def.opaque_at {
        Some(least) if i32::from(amount) >= least.get() => 215,
        _ => (85 + 2 * i32::from(amount)).min(185),
    }
}

impl Painter<'_> {
    pub(super) fn field(&mut self, field: &MapField, map: &MapScene, camera: &Camera) {
        let (def, around) = (&self.content[&field.def], camera.cells().grown(1));
        let mut opacities = Grid::filled(around.size(), 0);
        for &(pos, amount) in &field.cells {
            let share = if map.ground.is_visible(pos) { 3 } else { 2 };
            opacities.set(pos.offset(-around.x, -around.y), opacity(def, amount) * share / 3);
        }
        for &(pos, amount) in field.cells.iter().filter(|(pos, _)| camera.cells().contains(*pos)) {
            let sprite = def.faint.as_ref().filter(|_| amount <= FAINT).or(def.sprite.as_ref());
            match sprite.map(Look::of_sprite) {
                Some(look) if def.spread.get() == 0 => {
                    let stamp = Stamp { fade: if map.ground.is_visible(pos) { 0 } else { 130 }, ..Stamp::default() };
                    let picture = self.idle_picture(&look, animation_offset(pos));
                    self.show(&look, picture, camera.tile(pos), stamp);
                }
                look => {
                    let own = opacities.at(pos.offset(-around.x, -around.y));
                    let beside = |next: Pos| match camera.surface(next) {
                        Surface::Floor => opacities.at(next.offset(-around.x, -around.y)),
                        Surface::Wall => own,
                        Surface::Backing | Surface::Dark => 0,
                    };
                    self.cloud_cell(def, look.as_ref(), camera.tile(pos), &knots(pos, beside));
                }
            }
        }
    }

    fn cloud_cell(&mut self, def: &FieldDef, look: Option<&Look>, tile: Rect, knots: &[[i32; 3]; 3]) {
        // The texture is one sheet over all the cells, so they move in step.
        let texture = look.and_then(|look| self.idle_picture(look, 0));
        let plain = def.color.unwrap_or(self.skin.muted);
        let half = tile.w / 2;
        let mix = |from: i32, to: i32, along: i32| from + (to - from) * along / half;
        for (start, row) in self.canvas.rows(tile) {
            let y = start.y - tile.y;
            let level =
                [0, 1, 2].map(|x| mix(knots[(y / half) as usize][x], knots[(y / half) as usize + 1][x], y % half));
            let source = texture.map(|it| &it.pixels[(y % it.size.h * it.size.w) as usize..][..it.size.w as usize]);
            let mut colors =
                source.unwrap_or(std::slice::from_ref(&plain)).iter().cycle().skip((start.x - tile.x) as usize);
            for ((pixel, x), color) in row.iter_mut().zip(start.x - tile.x..).zip(&mut colors) {
                let opacity = mix(level[(x / half) as usize], level[(x / half) as usize + 1], x % half);
                blend(pixel, color.with_alpha((opacity * i32::from(color.0[3]) / 256) as u8));
            }
        }
    }
}

/// The opacity at a cell's corners, the middles of its sides, and its centre. It falls off sharply toward clear air.
fn knots(pos: Pos, opacity_at: impl Fn(Pos) -> i32) -> [[i32; 3]; 3] {
    [-1, 0, 1].map(|dy| {
        [-1, 0, 1].map(|dx| {
            let touching = [(0, 0), (dx, 0), (0, dy), (dx, dy)].map(|(dx, dy)| opacity_at(pos.offset(dx, dy)));
            touching.iter().sum::<i32>() / if touching.contains(&0) { 10 } else { 4 }
        })
    })
}
