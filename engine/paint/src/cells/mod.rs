//! The character painter: the same scenes as `pixels` draws, in the cells of a terminal.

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
pub(crate) use ruler::Characters;

use crate::{
    PaintReport,
    color::{DIMMING, INK},
    layout::Layout,
    scene::{Beat, Scene, Shown},
};
use delvers_content::{
    Content, Ref,
    defs::{Color, Skin, SpriteDef},
};
use delvers_grid::{Pos, Rect, Size};
use grid::Ink;
use std::collections::HashMap;

/// Columns and rows.
pub const SMALLEST_TERMINAL: Size = Size { w: 80, h: 24 };

/// Paints a scene. Without content, as before the first load that succeeds, only its overlays show.
pub fn paint_cells(scene: &Scene, content: Option<&Content>, cells: &mut Cells) -> PaintReport {
    let (everything, mut painted) = (Rect::of_size(cells.size()), PaintReport::default());
    clear(content, cells);
    if let Some(content) = content {
        let ruler = Characters { content, size: cells.size() };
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
        for Shown { screen, is_top, dims_the_rest, shows_panels } in scene.shown() {
            screen.backdrop.iter().for_each(|sprite| painter.backdrop(sprite));
            if dims_the_rest {
                painter.cells.dim(skin.background, DIMMING);
            }
            if shows_panels {
                let layout = Layout::of(screen, &ruler, scene.focus);
                let lit = layout.lit(screen, scene.pointer).filter(|_| is_top);
                layout.pieces.iter().for_each(|piece| painter.piece(piece, lit));
                painter.painted.map = layout.survey.map.or(painter.painted.map);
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
    ruler: Characters<'a>,
    /// The part of the present panel within its frame, which nothing that overflows may be written over.
    inside: Rect,
    /// The main colour of each sprite met so far.
    colors: HashMap<Ref<SpriteDef>, Color>,
    painted: &'a mut PaintReport,
}

impl Painter<'_> {
    /// The text as it is if it fits, and otherwise cut short, which is noted.
    fn fitted(&mut self, words: &str, room: i32) -> String {
        self.painted.clipped.extend((text::width(words) > room.max(0)).then(|| words.into()));
        text::shorten(words, room)
    }

    /// On the first row of `bounds`.
    fn centred(&mut self, line: &str, bounds: Rect, ink: Ink) {
        self.cells.write(line, Pos::new(bounds.x + (bounds.w - text::width(line)) / 2, bounds.y), ink);
    }
}
