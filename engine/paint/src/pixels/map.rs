//! Draws the play view: ground, things, fields, areas, creatures, the cursor and animations, in that order.

use super::{
    Painter,
    camera::{Camera, animation_offset, map_cells_in, origin, part_way, shifted},
    canvas::Stamp,
    creatures::slide,
    cues::jolt,
    light::{DEFAULT_FOG, DEFAULT_LIGHT, Lighting},
};
use crate::{
    color::{ColorExt, DANGER, INK},
    scene::{Look, MapArea, MapScene, Thing},
};
use delvers_content::defs::{Color, Pose};
use delvers_grid::{Direction, Pos, Rect};

impl Painter<'_> {
    pub(super) fn map(&mut self, map: &MapScene, view: Rect) {
        let (clip, side) = (self.canvas.clip_to(view), self.side);
        self.canvas.fill(view, Color::rgb(0));
        self.painted.has_idle_motion = true;
        let ((lag_x, lag_y), middle) = (slide(&map.hero, side), map.focus.middle(map_cells_in(view.size(), side)));
        let camera =
            Camera::new(&map.ground, view, origin(view, middle, side).offset(jolt(&map.cues) - lag_x, -lag_y), side);
        self.floors_and_walls(map, &camera);

        let theme = map.theme(self.content);
        let light = theme.and_then(|theme| theme.light).unwrap_or(DEFAULT_LIGHT);
        let fog = theme.and_then(|theme| theme.fog).unwrap_or(DEFAULT_FOG);
        let (to_hero_x, to_hero_y) = part_way(middle, map.hero.body.corner(), 1.0, side);
        let source = view.centre().offset(to_hero_x, to_hero_y);
        Lighting::new(light, fog, self.beat.0, side).apply(&map.ground, &camera, source, self.canvas);

        self.glows(map, &camera);
        let warning = self.skin.warning;
        self.region(map, &camera, &map.watched, warning.with_alpha(45), warning.with_alpha(130));
        self.things(map, &camera, Stamp::tinted(fog.toward(INK, 150).with_alpha(165)));
        map.fields.iter().for_each(|field| self.field(field, map, &camera));
        map.areas.iter().filter(|area| !area.is_warning).for_each(|area| self.cloud(&camera, area));
        map.areas.iter().filter(|area| area.is_warning).for_each(|area| self.warning(&camera, area));
        self.region(map, &camera, &map.in_range, self.skin.muted.with_alpha(35), self.skin.muted);
        self.region(map, &camera, &map.foreseen, warning.with_alpha(75), warning);
        self.region(map, &camera, &map.touched, self.skin.accent.with_alpha(70), self.skin.accent);
        self.creatures(map, &camera);
        if let Some(cell) = map.cursor {
            self.brackets(camera.tile(cell), self.skin.bright);
        }
        map.cues.iter().for_each(|(cue, progress)| self.cue(cue, *progress, &camera, view));
        if map.is_edged_in_red {
            self.edge_in_red(view);
        }
        self.canvas.restore_clip(clip);
    }

    /// Draws a red vignette, strongest at the edge of the view.
    fn edge_in_red(&mut self, view: Rect) {
        const DEPTH: i32 = 20;
        for step in 0..DEPTH {
            let (ring, alpha) = (view.grown(-step), 210 * (DEPTH - step).pow(2) / DEPTH.pow(2));
            let sides = [
                Rect { h: 1, ..ring },
                Rect { y: ring.bottom() - 1, h: 1, ..ring },
                Rect { y: ring.y + 1, w: 1, h: ring.h - 2, ..ring },
                Rect::new(ring.right() - 1, ring.y + 1, 1, ring.h - 2),
            ];
            sides.into_iter().for_each(|side| self.canvas.fill(side, DANGER.with_alpha(alpha as u8)));
        }
    }

    /// Paints the terrain, things and creatures alone, with no light or fog.
    pub(super) fn whole_level(&mut self, map: &MapScene, view: Rect) {
        let camera = Camera::new(&map.ground, view, Pos::default(), self.side);
        self.floors_and_walls(map, &camera);
        self.things(map, &camera, Stamp::default());
        map.creatures.iter().for_each(|creature| self.creature(creature, &camera));
    }

    fn things(&mut self, map: &MapScene, camera: &Camera, out_of_sight: Stamp) {
        for Thing { at, look } in map.things.iter().filter(|it| camera.cells().contains(it.at)) {
            // A thing that is out of sight is not animated.
            let (picture, stamp) = match map.ground.is_visible(*at) {
                true => (self.idle_picture(look, animation_offset(*at)), Stamp::default()),
                false => (self.posed_picture(look, Pose::Idle, 0.0), out_of_sight),
            };
            self.show(look, picture, camera.tile(*at), stamp);
        }
    }

    fn cloud(&mut self, camera: &Camera, area: &MapArea) {
        for &pos in &area.known_cells {
            match &area.sprite {
                Some(sprite) => {
                    let look = Look::of_sprite(sprite);
                    let picture = self.idle_picture(&look, animation_offset(pos));
                    self.show(
                        &look,
                        picture,
                        camera.tile(pos),
                        Stamp { fade: 70, mirror: (pos.x + pos.y) % 2 == 0, ..Stamp::default() },
                    );
                }
                None => self.canvas.fill(camera.tile(pos), self.skin.muted.with_alpha(90)),
            }
        }
    }

    /// Draws an attack warning with hatching, an outline and its sprite, so that it does not rely on colour alone.
    fn warning(&mut self, camera: &Camera, area: &MapArea) {
        for &pos in area.known_cells.iter().filter(|&&pos| camera.cells().contains(pos)) {
            let tile = camera.tile(pos);
            self.canvas.fill(tile, DANGER.with_alpha(55));
            for dot in tile.cells().filter(|dot| (dot.x - tile.x + dot.y - tile.y) % 8 < 2) {
                self.canvas.dot(dot, DANGER.with_alpha(70));
            }
            self.edges(tile, |direction| area.cells.binary_search(&pos.step(direction)).is_err(), DANGER);
            area.sprite.iter().for_each(|sprite| self.look(&Look::of_sprite(sprite), tile, Stamp::default()));
        }
    }

    /// Shades a sorted set of cells and outlines it, so that it does not rely on colour alone.
    fn region(&mut self, map: &MapScene, camera: &Camera, cells: &[Pos], shade: Color, outline: Color) {
        for &pos in cells.iter().filter(|&&pos| camera.cells().contains(pos) && map.ground.is_seen(pos)) {
            self.canvas.fill(camera.tile(pos), shade);
            self.edges(camera.tile(pos), |direction| cells.binary_search(&pos.step(direction)).is_err(), outline);
        }
    }

    fn edges(&mut self, tile: Rect, is_edge: impl Fn(Direction) -> bool, color: Color) {
        for direction in Direction::SIDES.into_iter().filter(|&direction| is_edge(direction)) {
            let (dx, dy) = direction.delta();
            self.canvas.fill(tile.overlap(shifted(tile, (dx * (tile.w - 1), dy * (tile.h - 1)))), color);
        }
    }

    fn brackets(&mut self, tile: Rect, color: Color) {
        for (x, y) in [
            (tile.x, tile.y),
            (tile.right() - 3, tile.y),
            (tile.x, tile.bottom() - 3),
            (tile.right() - 3, tile.bottom() - 3),
        ] {
            let clip = self.canvas.clip_to(Rect::new(x, y, 3, 3));
            self.canvas.outline(tile, color);
            self.canvas.restore_clip(clip);
        }
    }
}
