//! Draws controls. The focused control is marked by a sign as well as a colour.

use super::{Painter, grid::Ink, text};
use crate::{
    color::{ColorExt, INK},
    layout::at_most,
    scene::{Control, Look, Shape},
};
use delvers_grid::{Pos, Rect};

/// The width of a setting's value, with its arrows.
pub(super) const STEPPER_WIDTH: i32 = 16;

/// Whether a detail is short enough to share its label's row, as a count is. A longer one gets its own row.
pub(super) fn is_brief(detail: &str) -> bool {
    text::width(detail) <= 4
}

/// The columns that an icon takes before a label.
pub(super) fn icon_width(icon: Option<&Look>) -> i32 {
    icon.and_then(|look| look.glyph).map_or(0, |glyph| text::width(&glyph.to_string()) + 1)
}

fn key_of(control: &Control) -> &str {
    control.hint.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&control.hint)
}

/// Returns the short form of a chip or a cell: its key or its glyph, and its count.
pub(super) fn short_form(control: &Control) -> String {
    let (key, glyph) = (key_of(control), control.look.as_ref().and_then(|look| look.glyph));
    match glyph {
        None if control.shape == Shape::Chip && key.is_empty() => format!("[{}]", text::shorten(&control.label, 4)),
        _ if control.shape == Shape::Chip && !key.is_empty() => format!("[{key}]{}", control.detail),
        _ if key.is_empty() => format!("{}{}", glyph.unwrap_or('·'), control.detail),
        _ => format!("{key}:{}{}", glyph.unwrap_or('·'), control.detail),
    }
}

impl Painter<'_> {
    pub(super) fn control(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        let skin = self.skin;
        match control.shape {
            _ if is_highlighted => self.cells.fill(bounds, skin.button.toward(skin.muted, 70)),
            Shape::Entry | Shape::Stepper => {}
            _ => self.cells.fill(bounds, skin.button.toward(INK, 70)),
        }
        let clip = self.cells.clip_to(bounds);
        let after_sign = Rect { x: bounds.x + 1, w: bounds.w - 1, ..bounds };
        match control.shape {
            Shape::Button | Shape::Arrow(_) => self.button(control, bounds, is_highlighted),
            Shape::Entry => self.entry(control, after_sign),
            Shape::Stepper => self.stepper(control, after_sign),
            Shape::Chip | Shape::Cell => self.icon_box(control, bounds),
        }
        let has_room = matches!(control.shape, Shape::Entry | Shape::Stepper)
            || control.shape != Shape::Button && text::width(&short_form(control)) + 2 <= bounds.w;
        if is_highlighted && has_room {
            self.cells.put('>', bounds.corner(), Ink::bold(skin.accent));
        }
        self.cells.restore_clip(clip);
    }

    fn button(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        // If space is short, the key hint is dropped before the label is cut.
        let fits = text::width(&control.label) + text::width(&control.hint) + 3 <= bounds.w;
        let hint = if fits && !control.hint.is_empty() { format!(" {}", control.hint) } else { String::new() };
        let label = self.fitted(&control.label, bounds.w - 2);
        let x = bounds.x + (bounds.w - text::width(&label) - text::width(&hint)) / 2;
        let end =
            self.cells.write(&label, Pos::new(x, bounds.y), Ink { color: self.skin.bright, is_bold: is_highlighted });
        self.cells.write(&hint, Pos::new(end, bounds.y), Ink::plain(self.skin.accent));
        for (sign, x) in [('>', bounds.x), ('<', bounds.right() - 1)].into_iter().filter(|_| is_highlighted) {
            self.cells.put(sign, Pos::new(x, bounds.y), Ink::bold(self.skin.accent));
        }
    }

    fn entry(&mut self, control: &Control, bounds: Rect) {
        let (skin, is_brief) = (self.skin, is_brief(&control.detail));
        let ink = |color| Ink::plain(if control.is_dim { skin.border.toward(skin.muted, 110) } else { color });
        let count = if is_brief && !control.detail.is_empty() { format!(" {}", control.detail) } else { String::new() };
        let hint_x = bounds.right() - text::width(&control.hint);
        let room = hint_x - bounds.x - text::width(&count) - i32::from(!control.hint.is_empty());
        // If space is short, the icon is dropped before the label is cut.
        let icon = control.look.as_ref().filter(|look| text::width(&control.label) + icon_width(Some(look)) <= room);
        let x = self.icon(icon, bounds.corner());
        let label = self.fitted(&control.label, room - (x - bounds.x));
        let end = self.cells.write(&label, Pos::new(x, bounds.y), ink(skin.bright));
        self.cells.write(&count, Pos::new(end, bounds.y), ink(skin.normal));
        // A disabled entry shows `[-]` for its key, so that colour is not the only sign of its state.
        let hint = if control.is_dim && control.hint.starts_with('[') { "[-]" } else { &control.hint };
        self.cells.write(hint, Pos::new(hint_x, bounds.y), ink(skin.tone(control.hint_tone)));
        if !is_brief {
            for (line, row) in at_most(control.detail_lines, &text::wrap(&control.detail, bounds.w - 1)).iter().zip(1..)
            {
                let line = self.fitted(line, bounds.w - 1);
                self.cells.write(&line, bounds.corner().offset(1, row), ink(skin.normal));
            }
        }
    }

    fn stepper(&mut self, control: &Control, bounds: Rect) {
        let (skin, value) = (self.skin, Rect { x: bounds.right() - STEPPER_WIDTH, w: STEPPER_WIDTH, ..bounds });
        let (label, shown) =
            (self.fitted(&control.label, bounds.w - STEPPER_WIDTH), self.fitted(&control.hint, STEPPER_WIDTH - 2));
        self.cells.write(&label, bounds.corner(), Ink::plain(skin.bright));
        self.centred(&shown, value, Ink::plain(skin.accent));
        self.cells.put('←', value.corner(), Ink::plain(skin.muted));
        self.cells.put('→', value.corner().offset(STEPPER_WIDTH - 1, 0), Ink::plain(skin.muted));
    }

    /// Draws a chip or a cell in its short form, followed by its label if enough of the label fits to be useful.
    fn icon_box(&mut self, control: &Control, bounds: Rect) {
        const FEWEST_LETTERS: i32 = 5;
        let (short_form, skin) = (short_form(control), self.skin);
        let color = match &control.look {
            _ if control.is_dim => skin.border,
            Some(look) if look.glyph.is_some() => self.color_of(look),
            _ if control.shape == Shape::Chip => skin.accent,
            _ => skin.muted,
        };
        let room = bounds.w - text::width(&short_form) - 2;
        if room < FEWEST_LETTERS || control.label.is_empty() {
            return self.centred(
                &short_form,
                Rect { w: bounds.w.max(text::width(&short_form)), ..bounds },
                Ink::bold(color),
            );
        }
        let end = self.cells.write(&short_form, bounds.corner().offset(1, 0), Ink::bold(color));
        let ink = Ink::plain(if control.subject.is_some() { skin.bright } else { skin.muted });
        self.cells.write(&text::shorten(&control.label, room), Pos::new(end + 1, bounds.y), ink);
    }
}
