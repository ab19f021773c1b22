//! The terminal painter: draws the same scenes as `pixels`, on a grid of characters.

mod controls;
mod grid;
mod map;
mod minimap;
mod overlays;
mod pictures;
mod ruler;
mod text;
mod widgets;

pub use grid::{Cell, Cells};
pub(crate) use map::{map_cell_at, map_cells_in};
pub(crate) use minimap::level_map_cell_at;
pub(crate) use ruler::CellRuler;

use crate::{
    PaintReport,
    color::{DIMMING, INK},
    layout::Layout,
    scene::{Beat, Scene, VisibleScreen},
};
use delvers_content::{
    Content, Ref,
    defs::{Color, Skin, SpriteDef},
};
use delvers_grid::{Pos, Rect, Size};
use grid::Ink;
use std::collections::HashMap;

/// The smallest terminal that can show a game, in columns and rows.
pub const SMALLEST_TERMINAL: Size = Size { w: 80, h: 24 };

/// Paints a scene. Without content, as before the first successful load, only the overlays are drawn.
pub fn paint_cells(scene: &Scene, content: Option<&Content>, cells: &mut Cells) -> PaintReport {
    let (everything, mut painted) = (Rect::of_size(cells.size()), PaintReport::default());
    clear(content, cells);
    if let Some(content) = content {
        let ruler = CellRuler { content, size: cells.size() };
        let (skin, colors) = (&content.game().skin, HashMap::new());
        let mut painter = Painter {
            cells,
            beat: scene.beat,
            content,
            skin,
            ruler,
            inside: everything,
            colors,
            painted: &mut painted,
        };
        for VisibleScreen { screen, is_top, dims_the_rest, shows_panels } in scene.shown() {
            screen.backdrop.iter().for_each(|sprite| painter.backdrop(sprite));
            if dims_the_rest {
                painter.cells.dim(skin.background, DIMMING);
            }
            if shows_panels {
                let layout = Layout::of(screen, &ruler, scene.focus);
                let highlighted = layout.highlighted(screen, scene.pointer).filter(|_| is_top);
                layout.pieces.iter().for_each(|piece| painter.piece(piece, highlighted));
                painter.painted.map = layout.hit_map.map.or(painter.painted.map);
            }
        }
    }
    overlays::paint(&scene.overlays, cells);
    painted
}

/// Paints a message in place of a scene, for a terminal that is too small to show one.
pub fn paint_message(message: &str, content: Option<&Content>, cells: &mut Cells) {
    clear(content, cells);
    for (line, y) in text::wrap(message, cells.size().w).iter().zip(0..) {
        cells.write(line, Pos::new(0, y), Ink::plain(Skin::default().bright));
    }
}

fn clear(content: Option<&Content>, cells: &mut Cells) {
    cells.fill(Rect::of_size(cells.size()), content.map_or(INK, |content| content.game().skin.background));
}

struct Painter<'a> {
    cells: &'a mut Cells,
    beat: Beat,
    content: &'a Content,
    skin: &'a Skin,
    ruler: CellRuler<'a>,
    /// The current panel's area inside its frame. Elements are clipped to it, so that they never overwrite the frame.
    inside: Rect,
    /// Cache of each sprite's main colour.
    colors: HashMap<Ref<SpriteDef>, Color>,
    painted: &'a mut PaintReport,
}

impl Painter<'_> {
    /// Returns the text shortened to fit `room`, and records in the report any text that was cut.
    fn fitted(&mut self, words: &str, room: i32) -> String {
        self.painted.clipped.extend((text::width(words) > room.max(0)).then(|| words.into()));
        text::shorten(words, room)
    }

    /// Writes a line centred on the first row of `bounds`.
    fn centred(&mut self, line: &str, bounds: Rect, ink: Ink) {
        self.cells.write(line, Pos::new(bounds.x + (bounds.w - text::width(line)) / 2, bounds.y), ink);
    }
}
