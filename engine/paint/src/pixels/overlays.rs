//! Draws the engine's overlays in the default skin: a replay's status, the dev tools and banners.

use super::{
    Canvas,
    font::{self, Font, Style},
};
use crate::{
    color::ColorExt,
    scene::{Banner, ConsoleScene, InspectorRow, Overflow, Overlays},
};
use delvers_content::{defs::Skin, printable};
use delvers_grid::{Pos, Rect};

const PADDING: i32 = 4;
/// Small enough for the status line to fit on the frame at the top of a screen.
const STATUS_HEIGHT: i32 = 9;
const CONSOLE_HEIGHT: i32 = 132;
const INSPECTOR_WIDTH: i32 = 216;
/// The width of the play view, so that the panels beside a banner stay readable.
const NARROW_BANNER_WIDTH: i32 = 248;

pub(super) fn paint(overlays: &Overlays, font: Font<'_>, canvas: &mut Canvas) {
    let skin = Skin::default();
    overlays.status.iter().for_each(|status| strip(status, &skin, font, canvas));
    if let Some(rows) = &overlays.inspector {
        let top = if overlays.console.is_some() { CONSOLE_HEIGHT } else { STATUS_HEIGHT };
        inspector(rows, Rect::new(0, top, INSPECTOR_WIDTH, canvas.size().h - top), &skin, font, canvas);
    }
    overlays.console.iter().for_each(|it| console(it, &skin, font, canvas));
    overlays.banners.iter().for_each(|it| banner(it, &skin, font, canvas));
}

fn strip(text: &str, skin: &Skin, font: Font<'_>, canvas: &mut Canvas) {
    let width = font.width(text, false);
    canvas.fill(Rect::new(0, 0, width + 2 * PADDING, STATUS_HEIGHT + 1), skin.background);
    font.write(canvas, text, Pos::new(PADDING, 1), Style::plain(skin.bright));
}

fn panel(bounds: Rect, skin: &Skin, canvas: &mut Canvas) -> Rect {
    canvas.fill(bounds, skin.background.with_alpha(248));
    canvas.outline(bounds, skin.border);
    bounds.grown(-PADDING)
}

fn console(console: &ConsoleScene, skin: &Skin, font: Font<'_>, canvas: &mut Canvas) {
    let inner = panel(Rect::new(0, 0, canvas.size().w, CONSOLE_HEIGHT.min(canvas.size().h)), skin, canvas);
    let mut y = inner.bottom() - font::LINE + 2;
    // A long line scrolls left, to keep the cursor in view.
    let before = format!("> {}", console.before_cursor);
    let x = inner.x + (inner.w - 20 - font.width(&before, false)).min(0);
    let cursor = font.write(canvas, &before, Pos::new(x, y), Style::plain(skin.bright));
    canvas.fill(Rect::new(cursor, y - 1, 1, font::LINE - 1), skin.accent);
    font.write(canvas, &console.after_cursor, Pos::new(cursor + 2, y), Style::plain(skin.bright));
    for (text, tone) in console.output.iter() {
        for line in font.wrap(&printable(text), inner.w, false).into_iter().rev() {
            y -= font::LINE;
            if y < inner.y - 2 {
                return;
            }
            font.write(canvas, line, Pos::new(inner.x, y), Style::plain(skin.tone(*tone)));
        }
    }
}

fn inspector(rows: &[InspectorRow], bounds: Rect, skin: &Skin, font: Font<'_>, canvas: &mut Canvas) {
    let inner = panel(bounds, skin, canvas);
    let mut y = inner.y;
    for InspectorRow { text, origin, tone } in rows.iter() {
        let (text, origin) = (font.shorten(&printable(text), inner.w, false), font.shorten(origin, inner.w, false));
        let origin_x = inner.right() - font.width(&origin, false);
        let lines = if inner.x + font.width(&text, false) + PADDING > origin_x && !origin.is_empty() { 2 } else { 1 };
        if y + (lines + 1) * font::LINE > bounds.bottom() {
            font.write(canvas, "↓ Page Down", Pos::new(inner.x, y), Style::plain(skin.muted));
            return;
        }
        font.write(canvas, &text, Pos::new(inner.x, y), Style::plain(skin.tone(*tone)));
        font.write(canvas, &origin, Pos::new(origin_x, y + (lines - 1) * font::LINE), Style::plain(skin.muted));
        y += lines * font::LINE;
    }
}

fn banner(banner: &Banner, skin: &Skin, font: Font<'_>, canvas: &mut Canvas) {
    let width = if banner.is_wide { canvas.size().w - 20 } else { NARROW_BANNER_WIDTH.min(canvas.size().w) };
    let room = width - 2 * PADDING;
    let rows = banner.rows(|text, overflow| match overflow {
        Overflow::Wrap => font.wrap(text, room, false).into_iter().map(Into::into).collect(),
        Overflow::CutEnd => vec![font.shorten(text, room, false)],
        Overflow::CutStart => vec![Overflow::tail(text, |tail| font.width(tail, false) <= room - 8)],
    });
    let pitch = rows.iter().map(|(text, _)| font.pitch(text)).max().unwrap_or(font::LINE);
    let height = rows.len() as i32 * pitch + 2 * PADDING - 1;
    let top = if banner.is_at_top { 10 } else { canvas.size().h - 4 - height };
    let bounds = Rect::new((canvas.size().w - width) / 2, top, width, height);
    canvas.fill(bounds, skin.panel.with_alpha(240));
    canvas.outline(bounds, skin.tone(banner.border));
    for ((text, tone), row) in rows.iter().zip(0..) {
        let at = Pos::new(bounds.x + PADDING, bounds.y + PADDING + row * pitch + font::lead(pitch));
        font.write(canvas, text, at, Style::plain(skin.tone(*tone)));
    }
}
