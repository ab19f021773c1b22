//! The sizes of elements in pixels.

use super::{
    controls::{self, Icons},
    font::Font,
};
use crate::{
    layout::{Ruler, Spacing},
    phone::Phone,
    scene::{Control, Element, Look, Screen, Shape},
};
use delvers_content::{Content, defs::Frame};
use delvers_grid::{Rect, Size};

const GAP: i32 = 2;
/// The height of a page indicator's text.
pub(super) const PAGER: i32 = 10;
/// The room that a small icon takes before a label or a bar.
pub(super) const SMALL_ICON: i32 = 10;

pub(crate) struct PixelRuler<'a> {
    content: &'a Content,
    phone: Option<Phone>,
    /// The least height of a control.
    least: i32,
}

/// Returns `wanted`, reduced if necessary so that a picture of this size fits the canvas.
pub(super) fn fitting_scale(size: Size, wanted: i32, canvas: Size) -> i32 {
    wanted.min(canvas.w / size.w.max(1)).min(canvas.h / size.h.max(1)).max(1)
}

impl<'a> PixelRuler<'a> {
    pub fn new(content: &'a Content, phone: Option<Phone>, screen: Option<&Screen>) -> Self {
        // The play screen has no room for larger controls. The list of actions repeats them at a thumb's size.
        let least = phone.filter(|_| screen.is_some_and(|it| it.has_focus)).map_or(0, |it| it.thumb);
        Self { content, phone, least }
    }

    pub(super) fn picture_size(&self, look: &Look, framed: bool, scale: i32) -> Size {
        let picture = look.sprite.as_ref().and_then(|sprite| self.content.picture(sprite));
        let size = picture.map_or(Size { w: 16, h: 16 }, |picture| picture.size);
        let (scale, border) = (fitting_scale(size, scale, self.content.game().canvas()), if framed { 4 } else { 0 });
        Size { w: size.w * scale + border, h: size.h * scale + border }
    }
}

impl Ruler for PixelRuler<'_> {
    fn spacing(&self) -> Spacing {
        let (gap, card) = (Size { w: GAP, h: GAP }, Size { w: 4, h: 3 });
        Spacing { gap, card, descent: 1, pager: self.least.max(PAGER), stepper: controls::STEPPER_WIDTH }
    }

    fn phone(&self) -> Option<(Phone, Size)> {
        Some((self.phone?, self.content.game().canvas()))
    }

    fn place(&self, pixels: Rect) -> Rect {
        pixels
    }

    fn inset(&self, frame: Frame, _width: i32) -> Size {
        match frame {
            Frame::None => Size { w: 0, h: 0 },
            Frame::Thin => Size { w: 2, h: 2 },
            Frame::Plain => Size { w: 5, h: 6 },
            Frame::Ornate => Size { w: 8, h: 9 },
        }
    }

    fn height(&self, element: &Element, width: i32) -> i32 {
        let font = Font::of(self.content);
        match element {
            Element::Numbers(_) => font.pitch("") - GAP,
            Element::Text { text, one_line: true, .. } => font.pitch(text) - GAP,
            Element::Text { text, bold, .. } => font.wrap(text, width, *bold).len() as i32 * font.pitch(text) - GAP,
            Element::Value { is_boxed: true, .. } => 13,
            Element::Value { label, value, .. } => font.pitch(label).max(font.pitch(value)) - GAP,
            Element::Note { icon, text, .. } => {
                let indent = if icon.is_some() { SMALL_ICON } else { 0 };
                font.wrap(text, width - indent, false).len() as i32 * font.pitch(text) - GAP
            }
            Element::Bar { icon, .. } => 11 + if icon.is_some() { 2 } else { 0 },
            Element::Meter { .. } => 17,
            Element::Picture { look, framed, scale } => self.picture_size(look, *framed, *scale).h,
            Element::Minimap { height, .. }
            | Element::Space(Some(height))
            | Element::Figure { height, .. }
            | Element::Crawl { height, .. } => *height,
            Element::Divider => 7,
            _ => 0,
        }
    }

    fn own_width(&self, element: &Element) -> Option<i32> {
        match element {
            Element::Picture { look, framed, scale } => Some(self.picture_size(look, *framed, *scale).w + GAP),
            Element::Indent(width) => Some(*width),
            Element::Control(control) if control.shape == Shape::Chip => {
                Some(Icons::of(self.content).chip().max(self.least))
            }
            _ => None,
        }
    }

    fn control_height(&self, control: &Control) -> i32 {
        controls::height(control, self.content).max(self.least)
    }

    fn control_bounds(&self, control: &Control, space: Rect) -> Rect {
        controls::bounds_in(control, space, Icons::of(self.content), self.least)
    }
}
