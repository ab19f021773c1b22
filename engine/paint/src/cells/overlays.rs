//! Draws the engine's overlays in the default skin: a replay's status, the dev tools and banners.

use super::{
    Cells,
    grid::Ink,
    text::{self, shorten, wrap},
    widgets::SINGLE_LINES,
};
use crate::scene::{Banner, ConsoleScene, InspectorRow, Overflow, Overlays};
use delvers_content::defs::{Color, Skin};
use delvers_grid::{Pos, Rect, Size};

pub(super) fn paint(overlays: &Overlays, cells: &mut Cells) {
    let (skin, Size { w, h }) = (Skin::default(), cells.size());
    if let Some(status) = &overlays.status {
        cells.fill(Rect::new(0, 0, text::width(status) + 2, 1), skin.background);
        cells.write(status, Pos::new(1, 0), Ink::plain(skin.bright));
    }
    let top = if overlays.console.is_some() { h / 2 } else { 1 };
    if let Some(rows) = &overlays.inspector {
        inspector(rows, Rect::new(0, top, w * 3 / 5, h - top), &skin, cells);
    }
    overlays.console.iter().for_each(|it| console(it, Rect::new(0, 0, w, top), &skin, cells));
    overlays.banners.iter().for_each(|it| banner(it, &skin, cells));
}

/// Draws a framed panel. Returns the area inside the frame.
fn panel(bounds: Rect, border: Color, skin: &Skin, cells: &mut Cells) -> Rect {
    cells.fill(bounds, skin.panel);
    cells.outline(bounds, SINGLE_LINES, Ink::plain(border));
    bounds.grown(-1)
}

fn banner(banner: &Banner, skin: &Skin, cells: &mut Cells) {
    let Size { w, h } = cells.size();
    let room = if banner.is_wide { w - 2 } else { w * 3 / 5 };
    let rows = banner.rows(|line, overflow| match overflow {
        Overflow::Wrap => wrap(line, room),
        Overflow::CutEnd => vec![shorten(line, room)],
        Overflow::CutStart => vec![Overflow::tail(line, |tail| text::width(tail) < room)],
    });
    let height = (rows.len() as i32 + 2).min(h);
    let bounds = Rect::new((w - room - 2) / 2, if banner.is_at_top { 0 } else { h - height }, room + 2, height);
    let inner = panel(bounds, skin.tone(banner.border), skin, cells);
    for ((line, tone), y) in rows.iter().zip(inner.y..inner.bottom()) {
        cells.write(line, Pos::new(inner.x, y), Ink::plain(skin.tone(*tone)));
    }
}

fn console(console: &ConsoleScene, bounds: Rect, skin: &Skin, cells: &mut Cells) {
    let inner = panel(bounds, skin.border, skin, cells);
    let (clip, last) = (cells.clip_to(inner), inner.bottom() - 1);
    // A long line scrolls left, to keep the cursor in view.
    let before = format!("> {}", console.before_cursor);
    let x = inner.x + (inner.w - 4 - text::width(&before)).min(0);
    let cursor = Pos::new(cells.write(&before, Pos::new(x, last), Ink::plain(skin.bright)), last);
    cells.put('▏', cursor, Ink::bold(skin.accent));
    cells.write(&console.after_cursor, cursor.offset(1, 0), Ink::plain(skin.bright));
    let output = console.output.iter();
    let lines = output.flat_map(|(line, tone)| wrap(line, inner.w).into_iter().rev().map(move |row| (row, tone)));
    for ((line, tone), y) in lines.zip((inner.y..last).rev()) {
        cells.write(&line, Pos::new(inner.x, y), Ink::plain(skin.tone(*tone)));
    }
    cells.restore_clip(clip);
}

fn inspector(rows: &[InspectorRow], bounds: Rect, skin: &Skin, cells: &mut Cells) {
    let inner = panel(bounds, skin.border, skin, cells);
    let mut y = inner.y;
    for InspectorRow { text, origin, tone } in rows.iter() {
        let (text, origin) = (shorten(text, inner.w), shorten(origin, inner.w));
        let below = i32::from(!origin.is_empty() && text::width(&text) + text::width(&origin) >= inner.w);
        if y + below + 1 >= inner.bottom() {
            cells.write("↓ Page Down", Pos::new(inner.x, y), Ink::plain(skin.muted));
            return;
        }
        cells.write(&text, Pos::new(inner.x, y), Ink::plain(skin.tone(*tone)));
        cells.write(&origin, Pos::new(inner.right() - text::width(&origin), y + below), Ink::plain(skin.muted));
        y += below + 1;
    }
}
