//! The play view: terrain, things, creatures, marks and whatever is in motion, in that order.

use super::{
    Painter,
    canvas::Stamp,
    light::{DEFAULT_FOG, DEFAULT_LIGHT, Lighting},
    terrain::Surface,
};
use crate::{
    color::{DANGER, INK, Shades},
    scene::Look,
};
use delvers_content::defs::{Color, Pose};
use delvers_grid::{Direction, Grid, Layout, Pos, Rect};
use delvers_world::{Area, World};

pub(crate) const TILE: i32 = 16;
/// Cells beyond the view whose surface is needed to draw those in it.
const MARGIN: i32 = 2;

/// Where the corner of cell `[0, 0]` falls when `centred` is in the middle of the view.
fn origin(view: Rect, centred: Pos) -> Pos {
    view.centre().offset(-centred.x * TILE - TILE / 2, -centred.y * TILE - TILE / 2)
}

pub(crate) fn cell_under(view: Rect, centred: Pos, point: Pos) -> Option<Pos> {
    let origin = origin(view, centred);
    view.contains(point).then(|| Pos::new((point.x - origin.x).div_euclid(TILE), (point.y - origin.y).div_euclid(TILE)))
}

pub(super) struct Camera {
    origin: Pos,
    cells: Rect,
    surfaces: Grid<Surface>,
}

impl Camera {
    fn new(layout: &Layout, is_seen: impl Fn(Pos) -> bool, view: Rect, origin: Pos) -> Self {
        let first = Pos::new((view.x - origin.x).div_euclid(TILE), (view.y - origin.y).div_euclid(TILE));
        let cells = Rect::new(first.x, first.y, view.w / TILE + 2, view.h / TILE + 2);
        let known = cells.grown(MARGIN);
        let mut surfaces = Grid::filled(known.size(), Surface::Dark);
        known.cells().for_each(|pos| surfaces.set(pos.offset(-known.x, -known.y), Surface::at(layout, &is_seen, pos)));
        Self { origin, cells, surfaces }
    }

    pub fn cells(&self) -> Rect {
        self.cells
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        self.surfaces.get(pos.offset(MARGIN - self.cells.x, MARGIN - self.cells.y)).copied().unwrap_or(Surface::Dark)
    }

    pub fn tile(&self, pos: Pos) -> Rect {
        Rect::new(self.origin.x + pos.x * TILE, self.origin.y + pos.y * TILE, TILE, TILE)
    }
}

pub(super) fn shifted(tile: Rect, (dx, dy): (i32, i32)) -> Rect {
    Rect { x: tile.x + dx, y: tile.y + dy, ..tile }
}

/// A number that differs between neighbouring cells.
pub(super) fn scatter(pos: Pos) -> usize {
    (pos.x * 3 + pos.y * 5).rem_euclid(8) as usize
}

/// `share` of the way from one cell to another, in pixels.
pub(super) fn part_way(from: Pos, to: Pos, share: f32) -> (i32, i32) {
    let along = |from: i32, to: i32| ((to - from) as f32 * TILE as f32 * share).round() as i32;
    (along(from.x, to.x), along(from.y, to.y))
}

impl Painter<'_> {
    pub(super) fn map(&mut self, view: Rect, touched: &[Pos], is_edged_in_red: bool) {
        let Some(world) = self.app.world.as_ref() else { return };
        let clip = self.canvas.narrow_to(view);
        self.canvas.fill(view, Color::rgb(0));
        self.painted.has_idle_motion = true;
        let ((lag_x, lag_y), centred) = (self.slide(world.hero()), self.app.centre_of_view(world, view));
        let (to_hero_x, to_hero_y) = part_way(centred, world.hero().at, 1.0);
        let camera = Camera::new(
            world.level().layout(),
            |pos| world.level().is_seen(pos),
            view,
            origin(view, centred).offset(self.jolt() - lag_x, -lag_y),
        );
        self.terrain(world, &camera);
        let theme = self.content[world.level().id()].theme.as_ref().map(|theme| &self.content[theme]);
        let fog = theme.and_then(|theme| theme.fog).unwrap_or(DEFAULT_FOG);
        Lighting::new(theme.and_then(|theme| theme.light).unwrap_or(DEFAULT_LIGHT), fog, self.app.motion.beat()).apply(
            world,
            &camera,
            view.centre().offset(to_hero_x, to_hero_y),
            self.canvas,
        );

        let (warnings, clouds): (Vec<&Area>, Vec<&Area>) =
            world.level().areas().iter().partition(|area| self.content[&area.effect].warning);
        self.watched(world, &camera);
        self.things(world, &camera, Stamp::tinted(fog.toward(INK, 150).with_alpha(165)));
        clouds.into_iter().for_each(|area| self.cloud(world, &camera, area));
        warnings.into_iter().for_each(|area| self.warning(world, &camera, area));
        self.aim(world, &camera, touched);
        self.creatures(world, &camera);
        if let Some(cell) = self.app.marked_cell() {
            self.brackets(camera.tile(cell), self.skin.bright);
        }
        self.app.motion.cues().for_each(|(cue, progress)| self.cue(cue, progress, &camera, view));
        if is_edged_in_red {
            self.edge_in_red(view);
        }
        self.canvas.restore_clip(clip);
    }

    /// Strongest at the rim, and fading inward.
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

    /// Everything on the level, evenly lit.
    pub(super) fn whole_level(&mut self, world: &World, view: Rect) {
        let layout = world.level().layout();
        let camera = Camera::new(
            layout,
            |pos| Rect::around(pos, 1).cells().any(|next| layout.is_open(next)),
            view,
            Pos::default(),
        );
        self.terrain(world, &camera);
        self.things(world, &camera, Stamp::default());
        world.level().actors().for_each(|actor| self.creature(actor, &camera));
    }

    fn things(&mut self, world: &World, camera: &Camera, out_of_sight: Stamp) {
        let level = world.level();
        for pos in camera.cells.cells().filter(|&pos| camera.surface(pos) == Surface::Floor) {
            let stamp = if world.is_visible(pos) { Stamp::default() } else { out_of_sight };
            let prop = level.prop_at(pos).map(|prop| Look::of_prop(&self.content[&prop.def]));
            let item = level.items_at(pos).last().map(|stack| Look::of_item(&self.content[&stack.item]));
            for look in prop.into_iter().chain(item) {
                // What is only remembered holds still.
                let picture = if world.is_visible(pos) {
                    self.idle_picture(&look, scatter(pos))
                } else {
                    self.posed_picture(&look, Pose::Idle, 0.0)
                };
                self.show(&look, picture, camera.tile(pos), stamp);
            }
        }
    }

    fn cloud(&mut self, world: &World, camera: &Camera, area: &Area) {
        let def = &self.content[&area.effect];
        // Where a cloud hides its own far side, the player who saw it spread still knows that it is there.
        for &pos in area.cells.iter().filter(|&&pos| world.is_visible(pos) || def.opaque && world.level().is_seen(pos))
        {
            match &def.sprite {
                Some(sprite) => {
                    let look = Look::of_sprite(sprite);
                    let picture = self.idle_picture(&look, scatter(pos));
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

    /// Hatched, outlined and signed, so that it does not rest on colour alone.
    fn warning(&mut self, world: &World, camera: &Camera, area: &Area) {
        for &pos in area.cells.iter().filter(|&&pos| camera.cells.contains(pos) && world.level().is_seen(pos)) {
            let tile = camera.tile(pos);
            self.canvas.fill(tile, DANGER.with_alpha(55));
            for dot in tile.cells().filter(|dot| (dot.x - tile.x + dot.y - tile.y) % 8 < 2) {
                self.canvas.dot(dot, DANGER.with_alpha(70));
            }
            self.edges(tile, |direction| !area.covers(pos.step(direction)), DANGER);
            self.content[&area.effect]
                .sprite
                .iter()
                .for_each(|sprite| self.look(&Look::of_sprite(sprite), tile, Stamp::default()));
        }
    }

    /// Outlined as well as shaded, so that it does not rest on colour alone.
    fn watched(&mut self, world: &World, camera: &Camera) {
        let (watched, color) = (self.app.watched_cells(), self.skin.warning);
        for &pos in watched.iter().filter(|&&pos| camera.cells.contains(pos) && world.level().is_seen(pos)) {
            self.canvas.fill(camera.tile(pos), color.with_alpha(45));
            self.edges(camera.tile(pos), |direction| !watched.contains(&pos.step(direction)), color.with_alpha(130));
        }
    }

    fn edges(&mut self, tile: Rect, is_edge: impl Fn(Direction) -> bool, color: Color) {
        for direction in Direction::ALL.into_iter().filter(|&direction| is_edge(direction)) {
            let (dx, dy) = direction.delta();
            self.canvas.fill(tile.overlap(shifted(tile, (dx * (TILE - 1), dy * (TILE - 1)))), color);
        }
    }

    /// The cells in range of the item being aimed, and those that it would touch.
    fn aim(&mut self, world: &World, camera: &Camera, touched: &[Pos]) {
        let Some(item) = &self.app.aiming else { return };
        let in_range = world.cells_in_range(item);
        for (cells, color, alpha) in [(in_range, self.skin.muted, 35), (touched.to_vec(), self.skin.accent, 70)] {
            for &pos in cells.iter().filter(|&&pos| camera.cells.contains(pos) && world.level().is_seen(pos)) {
                self.canvas.fill(camera.tile(pos), color.with_alpha(alpha));
                self.edges(camera.tile(pos), |direction| !cells.contains(&pos.step(direction)), color);
            }
        }
    }

    fn brackets(&mut self, tile: Rect, color: Color) {
        for (x, y) in [
            (tile.x, tile.y),
            (tile.right() - 3, tile.y),
            (tile.x, tile.bottom() - 3),
            (tile.right() - 3, tile.bottom() - 3),
        ] {
            let clip = self.canvas.narrow_to(Rect::new(x, y, 3, 3));
            self.canvas.outline(tile, color);
            self.canvas.restore_clip(clip);
        }
    }
}
