//! The sizes of elements in terminal cells.

use super::{
    controls::{self, icon_width},
    text,
};
use crate::{
    layout::{Ruler, Spacing},
    scene::{Control, Element, Look, Shape},
};
use delvers_content::{
    Content,
    defs::{Frame, FrontEnd},
};
use delvers_grid::{Rect, Size};

/// A picture with fewer rows than this would be unrecognisable, so its glyph is drawn instead.
const FEWEST_ROWS: i32 = 3;
/// A panel at least this wide gets a column of padding inside its frame.
const PADDED_PANEL_WIDTH: i32 = 26;

#[derive(Clone, Copy)]
pub(crate) struct CellRuler<'a> {
    pub content: &'a Content,
    pub size: Size,
}

impl CellRuler<'_> {
    fn across(&self, pixels: i32) -> i32 {
        let width = self.content.game().canvas_of(FrontEnd::Terminal).w;
        (pixels * self.size.w + width / 2) / width
    }

    fn down(&self, pixels: i32) -> i32 {
        let height = self.content.game().canvas_of(FrontEnd::Terminal).h;
        (pixels * self.size.h + height / 2) / height
    }

    /// Returns a picture's size at two square pixels per cell, no larger in proportion than on the canvas.
    /// Returns `None` if the look has no picture, or if the picture would be too small to recognise.
    pub(super) fn picture_size(&self, look: &Look, scale: i32) -> Option<Size> {
        let Size { w, h } = self.content.picture(look.sprite.as_ref()?)?.size;
        let rows = self.down(h * scale).min(self.across(w * scale) * h / (2 * w)).min(self.size.h);
        (rows >= FEWEST_ROWS).then(|| Size { w: (2 * rows * w + h / 2) / h, h: rows })
    }
}

impl Ruler for CellRuler<'_> {
    fn spacing(&self) -> Spacing {
        let beside = Size { w: 1, h: 0 };
        Spacing { gap: beside, card: beside, descent: 0, pager: 1, stepper: controls::STEPPER_WIDTH }
    }

    /// Scales the edges rather than the size, so that adjacent panels stay adjacent.
    fn place(&self, pixels: Rect) -> Rect {
        let (x, y) = (self.across(pixels.x), self.down(pixels.y));
        Rect::new(x, y, self.across(pixels.right()) - x, self.down(pixels.bottom()) - y)
    }

    fn inset(&self, frame: Frame, width: i32) -> Size {
        match frame {
            Frame::None | Frame::Thin => Size { w: 0, h: 0 },
            Frame::Plain | Frame::Ornate if width >= PADDED_PANEL_WIDTH => Size { w: 2, h: 1 },
            _ => Size { w: 1, h: 1 },
        }
    }

    fn height(&self, element: &Element, width: i32) -> i32 {
        match element {
            Element::Text { text, one_line: false, .. } => text::wrap(text, width).len() as i32,
            Element::Note { icon, text, .. } => text::wrap(text, width - icon_width(icon.as_ref())).len() as i32,
            Element::Picture { look, scale, .. } => {
                self.picture_size(look, *scale).map_or(look.glyph.is_some().into(), |size| size.h)
            }
            Element::Minimap { height, .. }
            | Element::Space(Some(height))
            | Element::Figure { height, .. }
            | Element::Crawl { height, .. } => self.down(*height),
            _ => 1,
        }
    }

    fn own_width(&self, element: &Element) -> Option<i32> {
        match element {
            Element::Picture { look, scale, .. } => {
                Some(self.picture_size(look, *scale).map_or((icon_width(Some(look)) - 1).max(0), |size| size.w))
            }
            Element::Indent(width) => Some(self.across(*width)),
            Element::Control(control) if control.shape == Shape::Chip => {
                Some(text::width(&controls::short_form(control)))
            }
            _ => None,
        }
    }

    fn control_height(&self, control: &Control) -> i32 {
        1 + if control.shape == Shape::Entry && !controls::is_brief(&control.detail) { control.detail_lines } else { 0 }
    }

    fn control_bounds(&self, _: &Control, space: Rect) -> Rect {
        space
    }
}
