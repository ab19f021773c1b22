//! The measurements that differ between the two painters, for the view's hit tests and for sizing its maps.

use crate::{
    cells::{self, SMALLEST_TERMINAL},
    layout::Ruler,
    phone::Phone,
    pixels,
    scene::{MapFocus, MinimapScene, Screen},
};
use delvers_content::{Content, defs::FrontEnd};
use delvers_grid::{Pos, Rect, Size};

/// The kind of surface that a scene is painted on. Positions and sizes on screen are in its units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// The canvas, in pixels.
    #[default]
    Pixels,
    /// A canvas in the shape of a phone's screen, in pixels.
    Phone(Phone),
    /// A terminal with this many columns and rows.
    Terminal(Size),
}

impl Medium {
    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    pub fn phone(self) -> Option<Phone> {
        if let Self::Phone(phone) = self { Some(phone) } else { None }
    }

    pub fn front_end(self) -> FrontEnd {
        if self.is_terminal() { FrontEnd::Terminal } else { FrontEnd::Window }
    }

    /// Whether the medium is a terminal that is too small to show a game.
    pub fn is_too_small(self) -> bool {
        matches!(self, Self::Terminal(size) if size.w < SMALLEST_TERMINAL.w || size.h < SMALLEST_TERMINAL.h)
    }

    /// `screen` is the one to lay out, if there is one.
    pub fn ruler<'a>(self, content: &'a Content, screen: Option<&Screen>) -> Box<dyn Ruler + 'a> {
        match self {
            Self::Pixels | Self::Phone(_) => Box::new(pixels::PixelRuler::new(content, self.phone(), screen)),
            Self::Terminal(size) => Box::new(cells::CellRuler { content, size }),
        }
    }

    /// Returns how many whole map cells fit in a box.
    pub fn map_cells_in(self, content: &Content, view: Size) -> Size {
        match self {
            Self::Pixels | Self::Phone(_) => pixels::map_cells_in(view, content.game().tile.get()),
            Self::Terminal(_) => cells::map_cells_in(view),
        }
    }

    /// Returns the level's cell under a point of the map that fills `view`.
    pub fn map_cell_at(self, content: &Content, focus: &MapFocus, view: Rect, point: Pos) -> Option<Pos> {
        view.contains(point).then(|| match self {
            Self::Pixels | Self::Phone(_) => pixels::map_cell_at(focus, view, point, content.game().tile.get()),
            Self::Terminal(_) => cells::map_cell_at(focus, view, point),
        })
    }

    /// Returns how many cells from the hero a minimap or a level map of this size can show, at most.
    pub fn minimap_reach(self, size: Size) -> i32 {
        size.w.max(if self.is_terminal() { 2 * size.h } else { size.h })
    }

    /// Returns the level's cell under a point of the level map that fills `bounds`.
    pub fn level_map_cell_at(self, map: &MinimapScene, bounds: Rect, point: Pos) -> Option<Pos> {
        let cell_at = if self.is_terminal() { cells::level_map_cell_at } else { pixels::level_map_cell_at };
        cell_at(map, bounds, point)
    }
}
