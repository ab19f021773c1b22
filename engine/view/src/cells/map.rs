//! The play view. A cell of the map is two columns: what is there, and a sign about it.

use super::{Painter, grid::Ink, pictures::legible, text};
use crate::{
    color::{INK, Shades},
    motion::Cue,
    scene::{Look, alertness_sign},
};
use delvers_content::defs::{Color, ThemeDef};
use delvers_grid::{Pos, Rect};
use delvers_world::{Area, World};

pub(crate) const COLUMNS: i32 = 2;
/// How far toward black what is only remembered goes, in 255ths.
const FORGETTING: u8 = 135;

#[derive(Clone, Copy)]
struct Camera {
    view: Rect,
    /// The cell in its top left corner.
    first: Pos,
}

impl Camera {
    fn new(view: Rect, centred: Pos) -> Self {
        Self { view, first: centred.offset(-view.w / COLUMNS / 2, -view.h / 2) }
    }

    fn cells(self) -> Rect {
        Rect::new(self.first.x, self.first.y, self.view.w / COLUMNS, self.view.h)
    }

    fn tile(self, pos: Pos) -> Rect {
        Rect::new(self.view.x + (pos.x - self.first.x) * COLUMNS, self.view.y + pos.y - self.first.y, COLUMNS, 1)
    }
}

pub(crate) fn cell_under(view: Rect, centred: Pos, point: Pos) -> Option<Pos> {
    let first = Camera::new(view, centred).first;
    view.contains(point).then(|| first.offset((point.x - view.x) / COLUMNS, point.y - view.y))
}

impl Painter<'_> {
    pub(super) fn map(&mut self, view: Rect, touched: &[Pos], is_edged_in_red: bool) {
        let (Some(world), skin) = (&self.app.world, self.skin) else { return };
        let (camera, clip) = (Camera::new(view, self.app.centre_of_view(world, view)), self.cells.narrow_to(view));
        let is_shown = |pos: &Pos| camera.cells().contains(*pos) && world.level().is_seen(*pos);
        self.cells.fill(view, Color::rgb(0));
        self.ground(world, camera);
        for &pos in self.app.watched_cells().iter().filter(|pos| is_shown(pos)) {
            self.cells.shade(camera.tile(pos), skin.warning, 60);
            self.sign(':', camera.tile(pos), Ink::plain(skin.warning));
        }
        world.level().areas().iter().for_each(|area| self.area(world, camera, area));
        let in_range = self.app.aiming.iter().flat_map(|item| world.cells_in_range(item));
        in_range.filter(is_shown).for_each(|pos| self.cells.shade(camera.tile(pos), skin.muted, 50));
        for &pos in touched.iter().filter(|pos| is_shown(pos)) {
            self.cells.shade(camera.tile(pos), skin.accent, 90);
            self.sign('+', camera.tile(pos), Ink::plain(skin.accent));
        }
        self.creatures(world, camera);
        if let Some(cell) = self.app.marked_cell() {
            self.cells.shade(camera.tile(cell), skin.bright, 80);
            self.sign('<', camera.tile(cell), Ink::bold(skin.bright));
        }
        self.app.motion.cues().for_each(|(cue, progress)| self.cue(cue, progress, camera));
        if is_edged_in_red {
            let inner = Rect::new(view.x + COLUMNS, view.y + 1, view.w - 2 * COLUMNS, view.h - 2);
            let rim = view.cells().filter(|&pos| !inner.contains(pos));
            rim.for_each(|pos| self.cells.shade(Rect::new(pos.x, pos.y, 1, 1), crate::color::DANGER, 150));
        }
        self.cells.restore_clip(clip);
    }

    fn sign(&mut self, sign: char, tile: Rect, ink: Ink) {
        self.cells.put(sign, tile.corner().offset(1, 0), ink);
    }

    /// The floor's and the wall's.
    fn terrain_colors(&mut self, theme: Option<&ThemeDef>) -> [Color; 2] {
        let Some(theme) = theme else { return [self.skin.card, self.skin.border] };
        [&theme.floors, &theme.faces].map(|tiles| {
            let commonest = tiles.iter().rev().max_by_key(|(_, weight)| **weight);
            commonest.map_or(INK, |(sprite, _)| self.main_color(sprite))
        })
    }

    fn ground(&mut self, world: &World, camera: Camera) {
        let (level, content) = (world.level(), self.content);
        let theme = content[level.id()].theme.as_ref().map(|theme| &content[theme]);
        // Every theme's ground is as dark as the next, so that any glyph can be read on it.
        let [floor, wall] = self.terrain_colors(theme).map(legible);
        for pos in camera.cells().cells().filter(|&pos| level.is_seen(pos)) {
            let (tile, dimming) = (camera.tile(pos), if world.is_visible(pos) { 0 } else { FORGETTING });
            let lit = |color: Color, darkness| color.toward(INK, darkness).toward(INK, dimming);
            if !level.layout().is_open(pos) {
                self.cells.fill(tile, lit(wall, 165));
                let (glyph, ink) = (theme.and_then(|it| it.wall_glyph).unwrap_or('#'), Ink::plain(lit(wall, 60)));
                let next = self.cells.put(glyph, tile.corner(), ink);
                (next < tile.right()).then(|| self.sign(glyph, tile, ink));
                continue;
            }
            self.cells.fill(tile, lit(floor, 215));
            let item = level.items_at(pos).last().map(|stack| Look::of_item(&content[&stack.item]));
            let thing = item.or_else(|| level.prop_at(pos).map(|prop| Look::of_prop(&content[&prop.def])));
            let (glyph, color) = match &thing {
                Some(look) => (look.glyph, lit(self.color_of(look), 0)),
                None => (theme.and_then(|theme| theme.floor_glyph), lit(floor, 120)),
            };
            self.cells.put(glyph.unwrap_or('.'), tile.corner(), Ink::plain(color));
        }
    }

    fn area(&mut self, world: &World, camera: Camera, area: &Area) {
        let def = &self.content[&area.effect];
        let (sign, color) = match &def.sprite {
            _ if def.warning => ('×', self.skin.bad),
            Some(sprite) => ('~', legible(self.main_color(sprite))),
            None => ('~', self.skin.muted),
        };
        let is_known = |pos: Pos| world.is_visible(pos) || (def.opaque || def.warning) && world.level().is_seen(pos);
        for &pos in area.cells.iter().filter(|&&pos| is_known(pos)) {
            self.cells.shade(camera.tile(pos), color, 90);
            self.sign(sign, camera.tile(pos), Ink::bold(color));
        }
    }

    fn creatures(&mut self, world: &World, camera: Camera) {
        let others =
            world.level().actors().filter(|it| camera.cells().contains(it.at) && self.app.shows_creature_at(it.at));
        for actor in others.chain([world.hero()]).collect::<Vec<_>>() {
            let (look, tile) = (Look::of_actor(actor, self.content), camera.tile(actor.at));
            let own = self.content[&actor.def].glyph;
            let glyph = if actor.id == world.hero().id { own.or(Some('@')) } else { look.glyph };
            let ink = Ink::bold(self.color_of(&look));
            self.cells.put(glyph.unwrap_or('?'), tile.corner(), ink);
            if let Some((sign, tone)) = alertness_sign(actor, self.content) {
                self.sign(sign, tile, Ink::bold(self.skin.tone(tone)));
            }
        }
    }

    fn cue(&mut self, cue: &Cue, progress: f32, camera: Camera) {
        let mut spark = |pos: Pos, sprite| {
            let color = legible(self.main_color(sprite));
            self.cells.shade(camera.tile(pos), color, 80);
            self.sign('*', camera.tile(pos), Ink::bold(color));
        };
        match cue {
            Cue::Burst { sprite, cells } => cells.iter().for_each(|&pos| spark(pos, sprite)),
            Cue::Overlay { sprite, at, .. } => spark(*at, sprite),
            Cue::Flight { sprite, from, to } => {
                let along = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
                spark(Pos::new(along(from.x, to.x), along(from.y, to.y)), sprite);
            }
            Cue::Sparks { at } => self.cells.shade(camera.tile(*at), self.skin.bad, 150),
            // It hides what is beneath it, so it does not stay for as long as in a window.
            Cue::Caption { at, phrase, tone, row, .. } if progress <= 0.6 => {
                let (words, tile) = (self.app.wording().put(phrase), camera.tile(*at));
                let at = tile.corner().offset(1 - text::width(&words) / 2, -1 - row);
                self.cells.write(&words, at, Ink::bold(self.skin.tone(*tone)));
            }
            _ => {}
        }
    }
}
