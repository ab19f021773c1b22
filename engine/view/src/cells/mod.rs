//! The character painter: the same scenes as `paint` draws, in the cells of a terminal.

mod chart;
mod controls;
mod grid;
mod map;
mod overlays;
mod pictures;
mod ruler;
mod text;
mod widgets;

pub(crate) use chart::charted_cell;
pub use grid::{Cell, Cells};
pub(crate) use map::COLUMNS;
pub(crate) use map::cell_under;
pub(crate) use ruler::Characters;

use crate::{
    App,
    app::Painted,
    color::{DIMMING, INK},
    layout::Layout,
    scene::{Scene, Shown},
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

pub(crate) fn is_too_small(size: Size) -> bool {
    size.w < SMALLEST_TERMINAL.w || size.h < SMALLEST_TERMINAL.h
}

pub(crate) fn paint(app: &App, scene: &Scene, cells: &mut Cells) -> Painted {
    let (everything, mut painted) = (Rect::of_size(cells.size()), Painted::default());
    cells.fill(everything, app.content().map_or(INK, |content| content.game().skin.background));
    if is_too_small(cells.size()) {
        ask_for_room(app, cells);
        return painted;
    }
    if let Some(content) = app.content() {
        let ruler = Characters { content, size: cells.size() };
        let (skin, colors) = (&content.game().skin, HashMap::new());
        let mut painter =
            Painter { cells, app, content, skin, ruler, inside: everything, colors, painted: &mut painted };
        for Shown { screen, is_top, dims_the_rest, shows_panels } in scene.shown() {
            screen.backdrop.iter().for_each(|sprite| painter.backdrop(sprite));
            if dims_the_rest {
                painter.cells.dim(skin.background, DIMMING);
            }
            if shows_panels {
                let layout = Layout::of(screen, &ruler, app.focus_for_layout());
                let lit = layout.lit(screen, app.pointer).filter(|_| is_top);
                layout.pieces.iter().for_each(|piece| painter.piece(piece, lit));
                painter.painted.map = layout.survey.map.or(painter.painted.map);
            }
        }
    }
    overlays::paint(app, cells);
    painted
}

fn ask_for_room(app: &App, cells: &mut Cells) {
    let (size, least) = (cells.size(), SMALLEST_TERMINAL);
    let message = app.wording().say(
        "terminal_too_small",
        &[("columns", &size.w), ("rows", &size.h), ("least_columns", &least.w), ("least_rows", &least.h)],
    );
    for (line, y) in text::wrap(&message, size.w).iter().zip(0..) {
        cells.write(line, Pos::new(0, y), Ink::plain(Skin::default().bright));
    }
}

struct Painter<'a> {
    cells: &'a mut Cells,
    app: &'a App,
    content: &'a Content,
    skin: &'a Skin,
    ruler: Characters<'a>,
    /// The part of the present panel within its frame, which nothing that overflows may be written over.
    inside: Rect,
    /// The main colour of each sprite met so far.
    colors: HashMap<Ref<SpriteDef>, Color>,
    painted: &'a mut Painted,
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
