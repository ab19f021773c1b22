//! The pixel painter: lays a scene out on the canvas and draws it, all on the CPU.

mod canvas;
mod controls;
mod font;
mod layout;
mod light;
mod map;
mod minimap;
mod notices;
mod sheet;
mod terrain;
mod widgets;

pub use canvas::{CANVAS, Canvas, Viewport};
pub(crate) use layout::Hotspot;
pub(crate) use map::cell_under;
pub use sheet::paint_sheet;

use crate::{
    App,
    scene::{Look, Scene},
};
use canvas::Stamp;
use delvers_content::{
    Content,
    defs::{Color, Skin},
};
use delvers_grid::{Pos, Rect};
use font::Style;
use layout::Layout;

const INK: Color = Color::rgb(0x07060d);

/// The top screen's controls, and where its map is.
pub(crate) fn survey(app: &App, scene: &Scene) -> (Vec<Hotspot>, Option<Rect>) {
    let top = app.rules.as_ref().zip(scene.screens.last());
    top.map(|(rules, screen)| Layout::of(screen, rules.content(), app.focus))
        .map_or_else(Default::default, |it| (it.hotspots, it.map))
}

/// Returns where the map went, if it is showing.
pub(crate) fn paint(app: &App, scene: &Scene, canvas: &mut Canvas) -> Option<Rect> {
    let (everything, mut map) = (Rect::of_size(CANVAS), None);
    canvas.fill(everything, app.rules.as_ref().map_or(INK, |rules| rules.content().game().skin.background));
    if let Some(content) = app.rules.as_ref().map(|rules| rules.content()) {
        let mut painter = Painter { canvas, app, content, skin: &content.game().skin };
        let first = scene.screens.iter().rposition(|screen| screen.backdrop.is_some()).unwrap_or(0);
        for (index, screen) in scene.screens.iter().enumerate().skip(first) {
            match screen.backdrop.as_ref().and_then(|sprite| content.picture(sprite)) {
                Some(picture) => painter.canvas.cover_with(picture),
                None if index > 0 => painter.canvas.fill(everything, painter.skin.background.with_alpha(165)),
                None => {}
            }
            let layout = Layout::of(screen, content, app.focus);
            let pointed =
                || layout.hotspots.iter().position(|hotspot| app.pointer.is_some_and(|at| hotspot.is_under(at)));
            let lit = if screen.has_focus { Some(app.focus) } else { pointed() };
            layout
                .pieces
                .iter()
                .for_each(|piece| painter.piece(piece, lit.filter(|_| index + 1 == scene.screens.len())));
            map = layout.map.or(map);
        }
    }
    notices::paint(&app.notices, app.rules.is_some(), canvas);
    map
}

pub(crate) fn whole_level(app: &App) -> Canvas {
    let Some(world) = &app.world else { return Canvas::default() };
    let (content, cells) = (world.content(), world.level().layout().size());
    let bounds = Rect::new(0, 0, cells.w * map::TILE, cells.h * map::TILE);
    let mut canvas = Canvas::of_size(bounds.size());
    Painter { canvas: &mut canvas, app, content, skin: &content.game().skin }.whole_level(world, bounds);
    canvas
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    app: &'a App,
    content: &'a Content,
    skin: &'a Skin,
}

impl Painter<'_> {
    /// Centred in `bounds`.
    fn look(&mut self, look: &Look, bounds: Rect, stamp: Stamp) {
        let centred = |w: i32, h: i32| Pos::new(bounds.x + (bounds.w - w) / 2, bounds.y + (bounds.h - h) / 2);
        match look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite)) {
            Some(picture) => self.canvas.stamp(picture, centred(picture.size.w, picture.size.h), stamp),
            None => {
                let (text, color) = (look.glyph.to_string(), stamp.apply(look.color.unwrap_or(self.skin.bright)));
                let style = Style { bold: true, outline: true, ..Style::plain(color) };
                font::write(self.canvas, &text, centred(font::width(&text, true), font::CAPITAL), style);
            }
        }
    }
}

trait Shades {
    fn with_alpha(self, alpha: u8) -> Self;
    /// `amount` 255ths of the way to `other`, keeping its own opacity.
    fn toward(self, other: Self, amount: u8) -> Self;
}

impl Shades for Color {
    fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    #[inline]
    fn toward(self, other: Self, amount: u8) -> Self {
        let (keep, take) = (u16::from(u8::MAX - amount), u16::from(amount));
        let mix =
            |channel: usize| ((u16::from(self.0[channel]) * keep + u16::from(other.0[channel]) * take) / 255) as u8;
        Self([mix(0), mix(1), mix(2), self.0[3]])
    }
}
