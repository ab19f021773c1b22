//! Floors and walls, pieced together from a theme.

use super::{
    Painter,
    camera::{Camera, Surface},
    canvas::Stamp,
};
use crate::{
    color::{ColorExt, INK},
    scene::{Beat, MapScene},
};
use delvers_content::{
    Ref,
    defs::{Color, SpriteDef, ThemeDef},
};
use delvers_grid::{Pos, Rect, Size};

/// Returns a cosmetic random number: a hash of the seed, level, cell and `purpose`, so play never changes it.
fn cell_hash(map: &MapScene, pos: Pos, purpose: u64) -> u64 {
    let level = map.level.as_str().bytes().fold(purpose, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let mixed =
        (map.seed ^ level ^ ((pos.x as u64) << 32) ^ (pos.y as u64 & 0xffff_ffff)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32
}

/// Picks a sprite by weight out of `total`. Returns `None` if the roll falls beyond the sum of the shares.
fn pick<'a>(
    mut shares: impl Iterator<Item = (&'a Ref<SpriteDef>, i32)>,
    total: i32,
    roll: u64,
) -> Option<&'a Ref<SpriteDef>> {
    let mut left = (roll % total.max(1) as u64) as i32;
    shares.find_map(|(sprite, share)| {
        left -= share;
        (left < 0).then_some(sprite)
    })
}

impl Painter<'_> {
    pub(super) fn floors_and_walls(&mut self, map: &MapScene, camera: &Camera) {
        let theme = map.theme(self.content);
        for pos in camera.cells().cells() {
            let (surface, tile) = (camera.surface(pos), camera.tile(pos));
            match (surface, theme) {
                (Surface::Dark, _) | (Surface::Backing, None) => {}
                (Surface::Floor, Some(theme)) => self.floor(theme, map, camera, pos),
                (Surface::Wall, Some(theme)) => self.wall(theme, map, camera, pos),
                (Surface::Backing, Some(theme)) => self.ground(Some(&theme.top), tile),
                (Surface::Floor, None) => {
                    self.canvas.fill(Rect { w: self.side - 1, h: self.side - 1, ..tile }, Color::rgb(0x322b3a))
                }
                (Surface::Wall, None) => self.canvas.fill(tile, Color::rgb(0x786261)),
            }
            if matches!(surface, Surface::Floor | Surface::Wall) {
                // The tiles of a Tiled map move in step, as they do there, and only while they are in sight.
                let beat = if map.ground.is_visible(pos) { self.beat } else { Beat::default() };
                for animation in map.painted_tiles(pos, self.content) {
                    self.canvas.stamp(beat.idle_frame(animation, 0), tile.corner(), Stamp::default());
                }
                self.terrain(map, camera, pos);
            }
        }
    }

    /// Draws a sprite over the ground. One that is larger than a tile is shrunk in proportion.
    pub(super) fn tile(&mut self, sprite: Option<&Ref<SpriteDef>>, tile: Rect) {
        let side = tile.w;
        self.scaled(sprite, tile, |Size { w, h }| {
            let cell = w.max(h).max(side);
            Size { w: (w * side / cell).max(1), h: (h * side / cell).max(1) }
        });
    }

    /// Draws a floor or wall sprite, stretched to fill the tile.
    fn ground(&mut self, sprite: Option<&Ref<SpriteDef>>, tile: Rect) {
        self.scaled(sprite, tile, |_| tile.size());
    }

    fn scaled(&mut self, sprite: Option<&Ref<SpriteDef>>, tile: Rect, fit: impl Fn(Size) -> Size) {
        if let Some(picture) = sprite.and_then(|sprite| self.content.picture(sprite)) {
            let scaled = (fit(picture.size) != picture.size).then(|| picture.scaled_to(fit(picture.size)));
            self.canvas.stamp(scaled.as_ref().unwrap_or(picture), tile.corner(), Stamp::default());
        }
    }

    /// Draws the `wanted` halves, left and right, of a sprite that holds a pair of pieces.
    fn halves(&mut self, sprite: Option<&Ref<SpriteDef>>, tile: Rect, wanted: [bool; 2]) {
        for (x, _) in [tile.x, tile.x + self.side / 2].into_iter().zip(wanted).filter(|&(_, is_wanted)| is_wanted) {
            let clip = self.canvas.clip_to(Rect { x, w: self.side / 2, ..tile });
            self.tile(sprite, tile);
            self.canvas.restore_clip(clip);
        }
    }

    fn floor(&mut self, theme: &ThemeDef, map: &MapScene, camera: &Camera, pos: Pos) {
        let tile = camera.tile(pos);
        let floors = theme.floors.iter().map(|(sprite, weight)| (sprite, weight.get()));
        self.ground(
            pick(floors.clone(), floors.fold(0, |sum, (_, weight)| weight.saturating_add(sum)), cell_hash(map, pos, 1)),
            tile,
        );
        if map.ground.at(pos).is_bare_floor {
            self.tile(
                pick(
                    theme.decoration.iter().map(|(sprite, share)| (sprite, share.get())),
                    1000,
                    cell_hash(map, pos, 2),
                ),
                tile,
            );
        }
        // Shades the floor along the foot of a wall.
        for depth in [tile.h / 8, tile.h / 4] {
            for (dx, dy, edge) in [
                (0, -1, Rect { h: depth, ..tile }),
                (-1, 0, Rect { w: depth / 2, ..tile }),
                (1, 0, Rect { x: tile.right() - depth / 2, w: depth / 2, ..tile }),
            ] {
                if camera.surface(pos.offset(dx, dy)) == Surface::Wall {
                    self.canvas.fill(edge, INK.with_alpha(60));
                }
            }
        }
    }

    fn wall(&mut self, theme: &ThemeDef, map: &MapScene, camera: &Camera, pos: Pos) {
        let tile = camera.tile(pos);
        let is_open = |dx, dy| camera.surface(pos.offset(dx, dy)) == Surface::Floor;
        if is_open(0, 1) {
            let faces = theme.faces.iter().map(|(sprite, weight)| (sprite, weight.get()));
            self.ground(
                pick(
                    faces.clone(),
                    faces.fold(0, |sum, (_, weight)| weight.saturating_add(sum)),
                    cell_hash(map, pos, 1),
                ),
                tile,
            );
            return self.halves(theme.face_ends.as_ref(), tile, [is_open(-1, 0), is_open(1, 0)]);
        }
        self.ground(Some(&theme.top), tile);
        // A rim also runs down beside a neighbour that shows its face.
        let (north, sides) = (is_open(0, -1), [-1, 1].map(|dx| is_open(dx, 0) || is_open(dx, 1)));
        for (rim, is_wanted) in [(&theme.rim_west, sides[0]), (&theme.rim_east, sides[1]), (&theme.rim_north, north)] {
            self.tile(rim.as_ref().filter(|_| is_wanted), tile);
        }
        self.halves(theme.outer_corners.as_ref(), tile, sides.map(|side| north && side));
        self.halves(
            theme.inner_corners.as_ref(),
            tile,
            [(-1, sides[0]), (1, sides[1])].map(|(dx, side)| !north && !side && is_open(dx, -1)),
        );
    }
}
