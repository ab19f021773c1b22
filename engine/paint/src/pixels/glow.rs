//! The coloured light of fire and glowing terrain, added to the cells in sight.

use super::{Painter, camera::Camera, canvas::BAYER};
use crate::scene::MapScene;
use delvers_grid::{Grid, Pos, Rect};

/// The strength of light on its own cell.
const FULL: i32 = 256;
/// What each beat takes from it. The length is prime, so that the flicker does not synchronise with any sprite.
const FLICKER: [i32; 7] = [0, 14, 6, 22, 0, 10, 18];

/// The light at a corner of a cell. Lights do not add up: the strongest wins, so that a lake of lava does not glare.
#[derive(Clone, Copy, Default)]
struct Shine {
    strength: i32,
    color: [u8; 4],
}

impl Painter<'_> {
    pub(super) fn glows(&mut self, map: &MapScene, camera: &Camera) {
        if map.glows.is_empty() {
            return;
        }
        let corners = camera.cells().grown(1);
        let mut shines = Grid::filled(corners.size(), Shine::default());
        for &(at, light) in &map.glows {
            // Distances are in half cells, from the middle of the light's cell.
            let (radius, peak) =
                (light.radius.get() + 1, FULL - FLICKER[(self.beat.0 + at.x as usize) % FLICKER.len()]);
            let reach = (2 * radius).pow(2);
            for corner in Rect::around(at, radius).overlap(corners).cells() {
                let left = (reach - (2 * (corner.x - at.x) - 1).pow(2) - (2 * (corner.y - at.y) - 1).pow(2)).max(0);
                let (place, strength) = (corner.offset(-corners.x, -corners.y), peak * left * left / (reach * reach));
                if strength > shines.at(place).strength {
                    shines.set(place, Shine { strength, color: light.color.0 });
                }
            }
        }
        for pos in camera.cells().cells().filter(|&pos| map.ground.is_visible(pos)) {
            let shine = |(dx, dy)| shines.at(Pos::new(pos.x + dx - corners.x, pos.y + dy - corners.y));
            self.shine_on(camera.tile(pos), [(0, 0), (1, 0), (0, 1), (1, 1)].map(shine));
        }
    }

    fn shine_on(&mut self, tile: Rect, corners: [Shine; 4]) {
        let Some(Shine { color, .. }) = corners.into_iter().max_by_key(|it| it.strength).filter(|it| it.strength > 0)
        else {
            return;
        };
        for (start, row) in self.canvas.rows(tile) {
            let y = start.y - tile.y;
            let [left, right] =
                [0, 1].map(|x| corners[x].strength + (corners[x + 2].strength - corners[x].strength) * y / tile.w);
            for (pixel, x) in row.iter_mut().zip(start.x - tile.x..) {
                // The light comes in four dithered steps, as the hero's does.
                let strength = (left + (right - left) * x / tile.w + BAYER[y as usize & 3][x as usize & 3] * 4) & !63;
                for (value, tint) in pixel.iter_mut().zip(color).take(3) {
                    *value = value.saturating_add(
                        ((i32::from(*value) / 2 + 26) * i32::from(tint) * strength / (256 * FULL)) as u8,
                    );
                }
            }
        }
    }
}
