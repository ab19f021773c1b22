//! Light and fog, laid over the terrain once it is drawn.
//!
//! Visible cells are lit in four dithered steps that brighten toward the hero. Remembered cells turn to shades of one
//! cold colour, and the edge of the explored area fades to black.

use super::{
    Canvas,
    camera::{Camera, Surface},
    canvas::BAYER,
};
use crate::scene::Ground;
use delvers_content::defs::Color;
use delvers_grid::{Pos, Rect};

const STEPS: usize = 4;
const FULL: i32 = 256;
/// How far the light's steps reach, in cells.
const REACH: i32 = 5;
/// What each beat adds to `REACH`, in pixels. The length is prime, so that the flicker does not synchronise with any sprite.
const FLICKER: [i32; 17] = [0, 2, 1, -1, 1, 3, 2, -2, -1, 1, 0, -3, -1, 2, 3, 1, -1];

pub(super) const DEFAULT_LIGHT: Color = Color::rgb(0xffb45a);
pub(super) const DEFAULT_FOG: Color = Color::rgb(0x6f8fc8);

pub(super) struct Lighting {
    /// Lookup table for lit pixels, indexed by light step (dimmest first), channel and value.
    warm: [[[u8; 256]; 3]; STEPS],
    /// Lookup table for remembered pixels, indexed by brightness.
    cold: [[u8; 3]; 256],
    /// The squared distances of the boundaries between light steps.
    rings: [i32; STEPS - 1],
}

impl Lighting {
    pub fn new(light: Color, fog: Color, beat: usize, side: i32) -> Self {
        let warm = std::array::from_fn(|step| {
            let strength = (step + 1) as f32 / STEPS as f32;
            std::array::from_fn(|channel| {
                let tint = f32::from(light.0[channel]) / 255.0;
                let (gain, glow) =
                    (0.92 + strength * (tint * 0.85 - 0.42), strength * strength * tint * tint * 30.0 + tint * 3.0);
                std::array::from_fn(|value| (value as f32 * gain + glow) as u8)
            })
        });
        let cold = std::array::from_fn(|luma| {
            std::array::from_fn(|channel| (luma * usize::from(fog.0[channel]) / 215).min(255) as u8)
        });
        let reach = REACH * side + FLICKER[beat % FLICKER.len()];
        Self { warm, cold, rings: [36, 60, 84].map(|hundredths| (reach * hundredths / 100).pow(2)) }
    }

    pub fn apply(&self, ground: &Ground, camera: &Camera, source: Pos, canvas: &mut Canvas) {
        for pos in camera.cells().cells().filter(|&pos| camera.surface(pos) != Surface::Dark) {
            let tile = camera.tile(pos);
            let corners =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| corner(ground, camera, pos, pos.offset(dx, dy)));
            if corners.iter().all(|corner| corner.known == FULL && corner.sight >= FULL * 3 / 4) {
                self.warm_evenly(tile, source, canvas);
                continue;
            }
            for (start, row) in canvas.rows(tile) {
                let across = |pick: fn(&Corner) -> i32| {
                    let down = |top: &Corner, bottom: &Corner| {
                        pick(top) + (pick(bottom) - pick(top)) * (start.y - tile.y) / tile.w
                    };
                    (down(&corners[0], &corners[2]), down(&corners[1], &corners[3]))
                };
                let (sight, known) = (across(|corner| corner.sight), across(|corner| corner.known));
                let (dy, thresholds) = (start.y - source.y, BAYER[((start.y - tile.y) & 3) as usize]);
                for (pixel, x) in row.iter_mut().zip(start.x - tile.x..) {
                    let at = |(left, right): (i32, i32)| left + (right - left) * x / tile.w;
                    let (dx, dither) = (tile.x + x - source.x, thresholds[(x & 3) as usize]);
                    let [red, green, blue] = [pixel[0], pixel[1], pixel[2]].map(usize::from);
                    let color = if at(sight) + (dither - 8) * 5 >= FULL / 2 {
                        self.warmed(*pixel, dx * dx + dy * dy, dither)
                    } else {
                        self.cold[(red * 77 + green * 150 + blue * 29) >> 8]
                    };
                    // The fade is rounded to quarters, to match the steps of the light.
                    let kept = ((at(known) + dither * 4) & !63).min(FULL);
                    pixel[..3].copy_from_slice(&color.map(|channel| (i32::from(channel) * kept / FULL) as u8));
                }
            }
        }
    }

    /// Lights a tile without fog or fading: the fast path for a cell that is away from any edge of sight.
    fn warm_evenly(&self, tile: Rect, source: Pos, canvas: &mut Canvas) {
        for (start, row) in canvas.rows(tile) {
            let (dy, thresholds) = (start.y - source.y, BAYER[((start.y - tile.y) & 3) as usize]);
            for (pixel, x) in row.iter_mut().zip(start.x..) {
                let (dx, dither) = (x - source.x, thresholds[((x - tile.x) & 3) as usize]);
                [pixel[0], pixel[1], pixel[2]] = self.warmed(*pixel, dx * dx + dy * dy, dither);
            }
        }
    }

    #[inline]
    fn warmed(&self, pixel: [u8; 4], distance_squared: i32, dither: i32) -> [u8; 3] {
        let step = self.rings.iter().filter(|&&ring| distance_squared + (dither - 8) * 40 < ring).count();
        [0, 1, 2].map(|channel| self.warm[step][channel][usize::from(pixel[channel])])
    }
}

/// How visible and how explored a corner of a cell is, from 0 to `FULL`. The values are interpolated across the cell.
struct Corner {
    sight: i32,
    known: i32,
}

/// Computes a corner of the cell `own`. `south_east` is the bottom right of the four cells that meet at the corner.
fn corner(ground: &Ground, camera: &Camera, own: Pos, south_east: Pos) -> Corner {
    let around = [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(dx, dy)| south_east.offset(dx, dy));
    let count = |is_counted: &dyn Fn(Pos) -> bool| around.iter().filter(|&&pos| is_counted(pos)).count() as i32;
    let seen = count(&|pos| matches!(camera.surface(pos), Surface::Floor | Surface::Wall));
    let visible = count(&|pos| ground.is_visible(pos));
    let touches_dark = count(&|pos| camera.surface(pos) == Surface::Dark) > 0;
    let known = match camera.surface(own) {
        Surface::Backing if seen == 0 || touches_dark => 0,
        Surface::Backing => FULL * 3 / 4,
        _ if touches_dark => FULL / 4,
        _ => FULL,
    };
    // The value is biased toward the cell's own visibility, so that it is always clear which cells are in sight.
    let lean = if ground.is_visible(own) { FULL / 4 } else { 0 };
    let sight =
        if seen == 0 { FULL / 2 * i32::from(ground.is_visible(own)) } else { FULL * visible / seen * 3 / 4 + lean };
    Corner { sight, known }
}
