//! The console, the inspector and a replay's status, over the game and in the engine's own colours.

use super::{
    CANVAS, Canvas, Shades,
    font::{self, Style},
};
use crate::{
    App,
    app::{Dev, Row},
};
use delvers_content::{defs::Skin, printable};
use delvers_grid::{Pos, Rect};

const PADDING: i32 = 4;
/// It fits on the frame at the top of a screen.
const STRIP: i32 = 9;
const CONSOLE: Rect = Rect::new(0, 0, CANVAS.w, 132);
const INSPECTOR_WIDTH: i32 = 216;

pub(super) fn paint(app: &App, canvas: &mut Canvas) {
    let skin = Skin::default();
    app.status_line().inspect(|status| strip(status, &skin, canvas));
    let Some(dev) = &app.dev else { return };
    if let Some(scrolled) = dev.inspecting {
        let top = if dev.is_console_open { CONSOLE.bottom() } else { STRIP };
        inspector(&app.inspection(), scrolled, Rect::new(0, top, INSPECTOR_WIDTH, CANVAS.h - top), &skin, canvas);
    }
    if dev.is_console_open {
        console(dev, &skin, canvas);
    }
}

fn strip(text: &str, skin: &Skin, canvas: &mut Canvas) {
    let width = font::width(text, false);
    canvas.fill(Rect::new(0, 0, width + 2 * PADDING, STRIP + 1), skin.background);
    font::write(canvas, text, Pos::new(PADDING, 1), Style::plain(skin.bright));
}

fn panel(bounds: Rect, skin: &Skin, canvas: &mut Canvas) -> Rect {
    canvas.fill(bounds, skin.background.with_alpha(248));
    canvas.outline(bounds, skin.border);
    bounds.grown(-PADDING)
}

fn console(dev: &Dev, skin: &Skin, canvas: &mut Canvas) {
    let inner = panel(CONSOLE, skin, canvas);
    let mut y = inner.bottom() - font::LINE + 2;
    // A long line slides left, to keep the cursor in view.
    let before = format!("> {}", dev.line.before);
    let x = inner.x + (inner.w - 20 - font::width(&before, false)).min(0);
    let cursor = font::write(canvas, &before, Pos::new(x, y), Style::plain(skin.bright));
    canvas.fill(Rect::new(cursor, y - 1, 1, font::LINE - 1), skin.accent);
    font::write(canvas, &dev.line.after, Pos::new(cursor + 2, y), Style::plain(skin.bright));
    for (text, tone) in dev.output.iter().rev().skip(dev.scrolled) {
        for line in font::wrap(&printable(text), inner.w, false).into_iter().rev() {
            y -= font::LINE;
            if y < inner.y - 2 {
                return;
            }
            font::write(canvas, line, Pos::new(inner.x, y), Style::plain(skin.tone(*tone)));
        }
    }
}

fn inspector(rows: &[Row], scrolled: usize, bounds: Rect, skin: &Skin, canvas: &mut Canvas) {
    let inner = panel(bounds, skin, canvas);
    let mut y = inner.y;
    for Row { text, origin, tone } in rows.iter().skip(scrolled) {
        let (text, origin) = (font::shorten(&printable(text), inner.w, false), font::shorten(origin, inner.w, false));
        let origin_x = inner.right() - font::width(&origin, false);
        let lines = if inner.x + font::width(&text, false) + PADDING > origin_x && !origin.is_empty() { 2 } else { 1 };
        if y + (lines + 1) * font::LINE > bounds.bottom() {
            font::write(canvas, "↓ Page Down", Pos::new(inner.x, y), Style::plain(skin.muted));
            return;
        }
        font::write(canvas, &text, Pos::new(inner.x, y), Style::plain(skin.tone(*tone)));
        font::write(canvas, &origin, Pos::new(origin_x, y + (lines - 1) * font::LINE), Style::plain(skin.muted));
        y += lines * font::LINE;
    }
}
