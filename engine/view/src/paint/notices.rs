//! The engine's own messages, drawn over everything and without any content.

use super::{
    CANVAS, Canvas, Shades,
    font::{self, Style},
};
use crate::app::{Banner, Overflow};
use delvers_content::defs::Skin;
use delvers_grid::{Pos, Rect};

/// The width of the play view, so that the panels beside it stay readable.
const NARROW: i32 = 248;
const PADDING: i32 = 4;

pub(super) fn paint(banner: &Banner, canvas: &mut Canvas) {
    let (skin, width) = (Skin::default(), if banner.is_wide { CANVAS.w - 20 } else { NARROW });
    let room = width - 2 * PADDING;
    let rows = banner.rows(|text, overflow| match overflow {
        Overflow::Wrap => font::wrap(text, room, false).into_iter().map(Into::into).collect(),
        Overflow::CutEnd => vec![font::shorten(text, room, false)],
        Overflow::CutStart => vec![Overflow::tail(text, |tail| font::width(tail, false) <= room - 8)],
    });
    let height = rows.len() as i32 * font::LINE + 2 * PADDING - 1;
    let top = if banner.is_at_top { 10 } else { CANVAS.h - 4 - height };
    let bounds = Rect::new((CANVAS.w - width) / 2, top, width, height);
    canvas.fill(bounds, skin.panel.with_alpha(240));
    canvas.outline(bounds, skin.tone(banner.border));
    for ((text, tone), row) in rows.iter().zip(0..) {
        let at = Pos::new(bounds.x + PADDING, bounds.y + PADDING + row * font::LINE);
        font::write(canvas, text, at, Style::plain(skin.tone(*tone)));
    }
}
