//! Draws the play view. Each map cell takes two columns: a glyph for what is there, and a status sign.

use super::{Painter, grid::Ink, pictures::legible, text};
use crate::{
    color::{ColorExt, DANGER, INK},
    scene::{Creature, Cue, Look, MapArea, MapField, MapFocus, MapScene},
};
use delvers_content::defs::{Color, ThemeDef};
use delvers_grid::{Pos, Rect, Size};

const COLUMNS: i32 = 2;
/// How much a remembered cell that is out of sight is darkened, in 255ths.
const REMEMBERED_DIMMING: u8 = 135;

#[derive(Clone, Copy)]
struct Camera {
    view: Rect,
    /// The map cell in the view's top left corner.
    first: Pos,
}

impl Camera {
    fn new(view: Rect, focus: &MapFocus) -> Self {
        Self { view, first: focus.middle(map_cells_in(view.size())).offset(-view.w / COLUMNS / 2, -view.h / 2) }
    }

    fn cells(self) -> Rect {
        Rect::new(self.first.x, self.first.y, self.view.w / COLUMNS, self.view.h)
    }

    fn tile(self, pos: Pos) -> Rect {
        Rect::new(self.view.x + (pos.x - self.first.x) * COLUMNS, self.view.y + pos.y - self.first.y, COLUMNS, 1)
    }
}

pub(crate) fn map_cells_in(view: Size) -> Size {
    Size { w: view.w / COLUMNS, h: view.h }
}

pub(crate) fn map_cell_at(focus: &MapFocus, view: Rect, point: Pos) -> Pos {
    Camera::new(view, focus).first.offset((point.x - view.x) / COLUMNS, point.y - view.y)
}

impl Painter<'_> {
    pub(super) fn map(&mut self, map: &MapScene, view: Rect) {
        let (skin, camera, clip) = (self.skin, Camera::new(view, &map.focus), self.cells.clip_to(view));
        let is_shown = |pos: &Pos| camera.cells().contains(*pos) && map.ground.is_seen(*pos);
        self.cells.fill(view, Color::rgb(0));
        self.ground(map, camera);
        for &pos in map.watched.iter().filter(|pos| is_shown(pos)) {
            self.cells.shade(camera.tile(pos), skin.warning, 60);
            self.sign(':', camera.tile(pos), Ink::plain(skin.warning));
        }
        map.fields.iter().for_each(|field| self.field(field, camera));
        map.areas.iter().for_each(|area| self.area(area, camera));
        for &pos in map.foreseen.iter().filter(|pos| is_shown(pos)) {
            self.cells.shade(camera.tile(pos), skin.warning, 80);
            self.sign('!', camera.tile(pos), Ink::plain(skin.warning));
        }
        map.in_range
            .iter()
            .copied()
            .filter(is_shown)
            .for_each(|pos| self.cells.shade(camera.tile(pos), skin.muted, 50));
        for &pos in map.touched.iter().filter(|pos| is_shown(pos)) {
            self.cells.shade(camera.tile(pos), skin.accent, 90);
            self.sign('+', camera.tile(pos), Ink::plain(skin.accent));
        }
        for creature in map.creatures.iter().filter(|it| !it.is_hero) {
            self.creature(creature, creature.look.glyph.unwrap_or('?'), camera);
        }
        self.creature(&map.hero, map.hero_glyph, camera);
        if let Some(cell) = map.cursor {
            self.cells.shade(camera.tile(cell), skin.bright, 80);
            self.sign('<', camera.tile(cell), Ink::bold(skin.bright));
        }
        map.cues.iter().for_each(|(cue, progress)| self.cue(cue, *progress, camera));
        if map.is_edged_in_red {
            let inner = Rect::new(view.x + COLUMNS, view.y + 1, view.w - 2 * COLUMNS, view.h - 2);
            let rim = view.cells().filter(|&pos| !inner.contains(pos));
            rim.for_each(|pos| self.cells.shade(Rect::new(pos.x, pos.y, 1, 1), DANGER, 150));
        }
        self.cells.restore_clip(clip);
    }

    fn sign(&mut self, sign: char, tile: Rect, ink: Ink) {
        self.cells.put(sign, tile.corner().offset(1, 0), ink);
    }

    /// Returns the floor colour and the wall colour.
    fn terrain_colors(&mut self, theme: Option<&ThemeDef>) -> [Color; 2] {
        let Some(theme) = theme else { return [self.skin.card, self.skin.border] };
        [&theme.floors, &theme.faces].map(|tiles| {
            let commonest = tiles.iter().rev().max_by_key(|(_, weight)| **weight);
            commonest.map_or(INK, |(sprite, _)| self.main_color(sprite))
        })
    }

    fn ground(&mut self, map: &MapScene, camera: Camera) {
        let theme = map.theme(self.content);
        // Normalises the brightness of every theme's ground, so that any glyph can be read on it.
        let [floor, wall] = self.terrain_colors(theme).map(legible);
        for pos in camera.cells().cells().filter(|&pos| map.ground.is_seen(pos)) {
            let (tile, dimming) = (camera.tile(pos), if map.ground.is_visible(pos) { 0 } else { REMEMBERED_DIMMING });
            let darkened = |color: Color, darkness| color.toward(INK, darkness).toward(INK, dimming);
            if !map.ground.at(pos).is_open {
                self.cells.fill(tile, darkened(wall, 165));
                let (glyph, ink) = (theme.and_then(|it| it.wall_glyph).unwrap_or('#'), Ink::plain(darkened(wall, 60)));
                let next = self.cells.put(glyph, tile.corner(), ink);
                (next < tile.right()).then(|| self.sign(glyph, tile, ink));
                let flaw = map.ground.at(pos).terrains(self.content).next().and_then(|it| it.glyph);
                flaw.into_iter().for_each(|glyph| self.sign(glyph, tile, ink));
                continue;
            }
            self.cells.fill(tile, darkened(floor, 215));
            let terrain = map.ground.at(pos).terrains(self.content).next();
            let terrain = terrain.map(|it| Look {
                sprite: it.sprite.clone(),
                glyph: it.glyph.or(it.name.chars().next()),
                color: it.color,
            });
            if let Some(color) = terrain.as_ref().map(|look| self.color_of(look)) {
                self.cells.fill(tile, darkened(color, 200));
            }
            let (glyph, color) = match map.top_thing(pos).map(|thing| &thing.look).or(terrain.as_ref()) {
                Some(look) => (look.glyph, darkened(self.color_of(look), 0)),
                None => (theme.and_then(|theme| theme.floor_glyph), darkened(floor, 120)),
            };
            self.cells.put(glyph.unwrap_or('.'), tile.corner(), Ink::plain(color));
        }
    }

    fn field(&mut self, field: &MapField, camera: Camera) {
        let def = &self.content[&field.def];
        let color = self.color_of(&Look { sprite: def.sprite.clone(), glyph: None, color: def.color });
        for &(pos, amount) in &field.cells {
            self.cells.shade(camera.tile(pos), color, 35 + amount.min(75) as u8);
            self.sign(def.glyph.unwrap_or('░'), camera.tile(pos), Ink::bold(color));
        }
    }

    fn area(&mut self, area: &MapArea, camera: Camera) {
        let (sign, color) = match &area.sprite {
            _ if area.is_warning => ('×', self.skin.bad),
            Some(sprite) => ('~', legible(self.main_color(sprite))),
            None => ('~', self.skin.muted),
        };
        for &pos in &area.known_cells {
            self.cells.shade(camera.tile(pos), color, 90);
            self.sign(sign, camera.tile(pos), Ink::bold(color));
        }
    }

    fn creature(&mut self, creature: &Creature, glyph: char, camera: Camera) {
        let (tile, ink) = (camera.tile(creature.body.corner()), Ink::bold(self.color_of(&creature.look)));
        creature.body.cells().for_each(|pos| _ = self.cells.put(glyph, camera.tile(pos).corner(), ink));
        if let Some(aura) = creature.aura {
            self.cells.shade(tile, aura, 70);
            self.sign('*', tile, Ink::bold(aura));
        }
        if creature.health.as_ref().is_some_and(|health| !health.is_hostile) {
            self.sign('\'', tile, Ink::bold(self.skin.good));
        }
        if let Some((sign, tone)) = creature.alert_sign {
            self.sign(sign, tile, Ink::bold(self.skin.tone(tone)));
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
            // A caption hides the cells beneath it, so it is shown for less time than in a window.
            Cue::Caption { at, text: words, tone, row } if progress <= 0.6 => {
                let tile = camera.tile(*at);
                let at = tile.corner().offset(1 - text::width(words) / 2, -1 - row);
                self.cells.write(words, at, Ink::bold(self.skin.tone(*tone)));
            }
            _ => {}
        }
    }
}
