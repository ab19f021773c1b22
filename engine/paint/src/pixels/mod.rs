//! The pixel painter: lays a scene out on the canvas and draws it, all on the CPU.

mod camera;
mod canvas;
mod controls;
mod creatures;
mod cues;
mod fields;
mod font;
mod glow;
mod glyphs;
mod light;
mod map;
mod minimap;
mod overlays;
mod ruler;
mod sheet;
mod stage;
mod terrain;
mod theme;
mod typeset;
mod viewport;
mod widgets;

pub(crate) use camera::{map_cell_at, map_cells_in};
pub use canvas::Canvas;
pub use glyphs::has_glyph;
pub(crate) use minimap::level_map_cell_at;
pub(crate) use ruler::PixelRuler;
pub use sheet::paint_sheet;
pub use viewport::Viewport;

use crate::{
    PaintReport,
    color::{ColorExt, DIMMING, INK},
    layout::Layout,
    scene::{Beat, Look, MapScene, Scene, VisibleScreen},
};
use canvas::Stamp;
use delvers_content::{
    Content, Picture,
    defs::{GameDef, Pose, Skin},
};
use delvers_grid::{Pos, Rect, Size};
use font::{Font, Style};

/// Paints a scene, and gives the canvas the game's size. Without content, as before the first successful load, only the overlays are drawn.
pub fn paint_pixels(scene: &Scene, content: Option<&Content>, canvas: &mut Canvas) -> PaintReport {
    let design = content.map_or(GameDef::USUAL_CANVAS, |content| content.game().canvas());
    let size = scene.phone.map_or(design, |phone| phone.canvas);
    if canvas.size() != size {
        *canvas = Canvas::of_size(size);
    }
    let (everything, mut painted) = (Rect::of_size(size), PaintReport::default());
    canvas.fill(everything, content.map_or(INK, |content| content.game().skin.background));
    if let Some(content) = content {
        let mut painter = Painter::new(canvas, scene.beat, content, &mut painted);
        for VisibleScreen { screen, is_top, dims_the_rest, shows_panels } in scene.shown() {
            if let Some(picture) = screen.backdrop.as_ref().and_then(|it| painter.idle_picture(&Look::of_sprite(it), 0))
            {
                painter.canvas.cover_with(picture);
            }
            if dims_the_rest {
                painter.canvas.fill(everything, painter.skin.background.with_alpha(DIMMING));
            }
            if shows_panels {
                let ruler = PixelRuler::new(content, scene.phone, Some(screen));
                let layout = Layout::of(screen, &ruler, scene.focus);
                let highlighted = layout.highlighted(screen, scene.pointer).filter(|_| is_top);
                layout.pieces.iter().for_each(|piece| painter.piece(piece, highlighted));
                painter.painted.map = layout.hit_map.map.or(painter.painted.map);
            }
        }
    }
    overlays::paint(&scene.overlays, content.map(Font::of).unwrap_or_default(), canvas);
    painted
}

/// Paints a whole level of this many cells, without light or fog, on a canvas of the size that it needs.
pub fn paint_whole_level(map: &MapScene, cells: Size, content: &Content) -> Canvas {
    let side = content.game().tile.get();
    let bounds = Rect::new(0, 0, cells.w * side, cells.h * side);
    let (mut canvas, painted) = (Canvas::of_size(bounds.size()), &mut PaintReport::default());
    Painter::new(&mut canvas, Beat::default(), content, painted).whole_level(map, bounds);
    canvas
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    beat: Beat,
    content: &'a Content,
    skin: &'a Skin,
    font: Font<'a>,
    /// The side of a map's cell, in pixels.
    side: i32,
    painted: &'a mut PaintReport,
}

impl<'a> Painter<'a> {
    fn new(canvas: &'a mut Canvas, beat: Beat, content: &'a Content, painted: &'a mut PaintReport) -> Self {
        let game = content.game();
        Self { canvas, beat, content, skin: &game.skin, font: Font::of(content), side: game.tile.get(), painted }
    }

    fn idle_picture(&mut self, look: &Look, offset: usize) -> Option<&'a Picture> {
        look.idle_frame(self.content, self.beat, offset, self.painted)
    }

    fn posed_picture(&self, look: &Look, pose: Pose, progress: f32) -> Option<&'a Picture> {
        look.posed_frame(self.content, pose, progress)
    }

    /// Returns the text shortened to fit `room`, and records in the report any text that was cut.
    fn fitted(&mut self, text: &str, room: i32, bold: bool) -> String {
        let fitted = self.font.shorten(text, room, bold);
        self.painted.clipped.extend((fitted != text).then(|| text.into()));
        fitted
    }

    /// Draws a look's current idle frame, centred in `bounds`.
    fn look(&mut self, look: &Look, bounds: Rect, stamp: Stamp) {
        let picture = self.idle_picture(look, 0);
        self.show(look, picture, bounds, stamp);
    }

    /// Draws `picture` centred in `bounds`, or the look's glyph if `picture` is `None`.
    fn show(&mut self, look: &Look, picture: Option<&Picture>, bounds: Rect, stamp: Stamp) {
        let centred = |w: i32, h: i32| Pos::new(bounds.x + (bounds.w - w) / 2, bounds.y + (bounds.h - h) / 2);
        match picture {
            Some(picture) => self.canvas.stamp(picture, centred(picture.size.w, picture.size.h), stamp),
            None => {
                let (text, color) =
                    (look.glyph.unwrap_or('?').to_string(), stamp.apply(look.color.unwrap_or(self.skin.bright)));
                let style = Style { bold: true, outline: true, ..Style::plain(color) };
                // A letter stands in for a sprite, so it grows with the game's tiles.
                let scale = (self.side.min(bounds.w).min(bounds.h) / 16).max(1);
                let at = centred(self.font.width(&text, true) * scale, font::CAP_HEIGHT * scale);
                self.font.write_enlarged(self.canvas, &text, at, style, scale);
            }
        }
    }
}
