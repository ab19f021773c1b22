//! Draws controls.

use super::{
    Painter,
    canvas::Stamp,
    font::{self, Font, Style},
};
use crate::{
    color::{ColorExt, INK},
    layout::at_most,
    scene::{Control, Shape},
};
use delvers_content::Content;
use delvers_grid::{Direction, Pos, Rect, Size};

/// The width of a setting's value, with its arrows.
pub(super) const STEPPER_WIDTH: i32 = 84;
/// How far a cell's key hint extends below the cell, in pixels.
const HINT_DROP: i32 = 5;

/// The side of the pictures in controls. It follows the game's tiles, so that an item looks the same in the bag.
#[derive(Clone, Copy)]
pub(super) struct Icons(i32);

impl Icons {
    pub fn of(content: &Content) -> Self {
        Self(content.game().tile.get().clamp(16, 32))
    }

    pub fn chip(self) -> i32 {
        self.0 + 4
    }

    fn cell(self) -> i32 {
        self.0 + 8
    }
}

/// The height of an entry's label and the lines under it.
fn text_height(control: &Control, font: Font<'_>) -> i32 {
    font.pitch(&control.label) + control.detail_lines * font.pitch(&control.detail)
}

pub(super) fn height(control: &Control, content: &Content) -> i32 {
    let icons = Icons::of(content);
    match control.shape {
        Shape::Button | Shape::Stepper | Shape::Arrow(_) => 15,
        Shape::Entry if control.look.is_none() && control.detail.is_empty() => 15,
        Shape::Entry => icons.chip().max(text_height(control, Font::of(content))) + 2,
        Shape::Chip => icons.chip(),
        Shape::Cell => icons.cell() + if control.hint.is_empty() { 0 } else { HINT_DROP },
    }
}

pub(super) fn bounds_in(control: &Control, space: Rect, icons: Icons, least: i32) -> Rect {
    let w = match control.shape {
        Shape::Cell => icons.cell().max(least),
        Shape::Chip => icons.chip().max(least),
        Shape::Button | Shape::Entry | Shape::Stepper | Shape::Arrow(_) => space.w,
    };
    Rect { x: space.x + (space.w - w) / 2, w, ..space }
}

/// The top of one line of text in the middle of a control.
fn text_top(bounds: Rect) -> i32 {
    bounds.y + (bounds.h.max(15) - font::CAP_HEIGHT) / 2
}

impl Painter<'_> {
    pub(super) fn control(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        if !self.canvas.shows_all_of(bounds) {
            self.painted.clipped.push(control.label.clone());
        }
        match control.shape {
            Shape::Stepper => self.stepper(control, bounds, is_highlighted),
            Shape::Button => self.button(control, bounds, is_highlighted),
            Shape::Entry => self.entry(control, bounds, is_highlighted),
            Shape::Chip => self.chip(control, bounds, is_highlighted),
            Shape::Cell => self.cell(control, Rect { h: bounds.w, ..bounds }, is_highlighted),
            Shape::Arrow(direction) => self.arrow(control, direction, bounds),
        }
    }

    /// Draws a sunken square with the control's picture in it.
    fn icon_box(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        let skin = self.skin;
        self.canvas.fill(bounds, skin.button.toward(INK, if is_highlighted { 40 } else { 130 }));
        if is_highlighted {
            self.canvas.outline(bounds, skin.accent);
        } else {
            self.canvas.bevel(bounds, skin.border.toward(skin.muted, 120), skin.border.toward(INK, 60));
        }
        if let Some(look) = &control.look {
            let clip = self.canvas.clip_to(bounds.grown(-1));
            let (picture, Icons(side)) = (self.idle_picture(look, 0), Icons::of(self.content));
            let shrink = |length: i32| (length * side / self.side).max(1);
            let shrunk = picture.filter(|it| self.side > side && it.size.w.max(it.size.h) > side);
            let shrunk = shrunk.map(|it| it.scaled_to(Size { w: shrink(it.size.w), h: shrink(it.size.h) }));
            self.show(
                look,
                shrunk.as_ref().or(picture),
                bounds,
                Stamp { fade: if control.is_dim { 150 } else { 0 }, ..Stamp::default() },
            );
            self.canvas.restore_clip(clip);
        }
    }

    fn button(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        let skin = self.skin;
        self.canvas.fill(bounds, if is_highlighted { skin.button.toward(skin.muted, 60) } else { skin.button });
        if is_highlighted {
            self.canvas.outline(bounds, skin.accent);
        } else {
            self.canvas.bevel(bounds, skin.muted, skin.border.toward(INK, 60));
        }
        let icon_width = if control.look.is_some() { 15 } else { 0 };
        let hint_width = if control.hint.is_empty() { 0 } else { self.font.width(&control.hint, false) + 5 };
        let label = self.fitted(&control.label, bounds.w - 6 - icon_width - hint_width, true);
        let (x, y) =
            (bounds.x + (bounds.w - icon_width - self.font.width(&label, true) - hint_width) / 2, text_top(bounds));
        control
            .look
            .iter()
            .for_each(|look| self.look(look, Rect::new(x, bounds.y + 1, 11, bounds.h - 1), Stamp::default()));
        let end = self.font.write(
            self.canvas,
            &label,
            Pos::new(x + icon_width, y),
            Style { bold: true, ..Style::plain(skin.bright) },
        );
        self.font.write(self.canvas, &control.hint, Pos::new(end + 4, y), Style::plain(skin.accent));
    }

    /// Draws a button with a triangle on it.
    fn arrow(&mut self, control: &Control, direction: Direction, bounds: Rect) {
        const REACH: i32 = 7;
        self.button(control, bounds, false);
        let ((dx, dy), centre) = (direction.delta(), bounds.centre());
        for pixel in Rect::around(centre, REACH).cells() {
            let (x, y) = (pixel.x - centre.x, pixel.y - centre.y);
            let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
            let tip = if direction.is_diagonal() { REACH - 1 } else { 4 };
            if ahead >= -3 && ahead + aside <= tip {
                self.canvas.fill(Rect::square(pixel, 1), self.skin.bright);
            }
        }
    }

    fn entry(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        let skin = self.skin;
        if is_highlighted {
            self.canvas.fill(bounds, skin.button);
            self.canvas.outline(bounds, skin.accent);
        }
        let mut x = bounds.x + 4;
        if control.look.is_some() {
            let side = Icons::of(self.content).chip();
            let top = 1 + (bounds.h - height(control, self.content)).max(0) / 2;
            self.icon_box(control, Rect::square(bounds.corner().offset(1, top), side), false);
            x += side + 1;
        }
        let (middle, hint_x) =
            (bounds.y + (bounds.h - font::CAP_HEIGHT) / 2, bounds.right() - 3 - self.font.width(&control.hint, false));
        self.font.write(
            self.canvas,
            &control.hint,
            Pos::new(hint_x, middle),
            Style::plain(skin.tone(control.hint_tone)),
        );
        let (first, pitch) = (self.font.pitch(&control.label), self.font.pitch(&control.detail));
        let spare = (bounds.h - 2 - text_height(control, self.font)).max(0);
        let top = if control.detail.is_empty() { middle } else { bounds.y + 2 + spare / 2 + font::lead(first) };
        let room = hint_x - x - 3;
        let detail = at_most(control.detail_lines, &self.font.wrap(&control.detail, room, false));
        let lines = [(&control.label, skin.bright)].into_iter().chain(detail.iter().map(|it| (it, skin.normal)));
        for ((text, color), row) in lines.zip(0..) {
            let (text, y) = (
                self.fitted(text, room, false),
                top + if row == 0 { 0 } else { first.midpoint(pitch) + (row - 1) * pitch },
            );
            self.font.write(
                self.canvas,
                &text,
                Pos::new(x, y),
                Style::plain(if control.is_dim { skin.border.toward(skin.muted, 110) } else { color }),
            );
        }
    }

    fn stepper(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        let (skin, y, value) =
            (self.skin, text_top(bounds), Rect { x: bounds.right() - STEPPER_WIDTH, w: STEPPER_WIDTH, ..bounds });
        if is_highlighted {
            self.canvas.fill(bounds, skin.button);
            self.canvas.outline(bounds, skin.accent);
        }
        let (label, shown) = (
            self.fitted(&control.label, value.x - bounds.x - 6, false),
            self.fitted(&control.hint, STEPPER_WIDTH - 24, false),
        );
        for (text, x, color) in [
            (&*label, bounds.x + 4, skin.bright),
            ("←", value.x + 3, skin.muted),
            (&shown, value.x + (value.w - self.font.width(&shown, false)) / 2, skin.accent),
            ("→", value.right() - 4 - self.font.width("→", false), skin.muted),
        ] {
            self.font.write(self.canvas, text, Pos::new(x, y), Style::plain(color));
        }
    }

    fn chip(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        self.icon_box(control, bounds, is_highlighted);
        let outlined = |color| Style { outline: true, ..Style::plain(color) };
        let count_at = Pos::new(bounds.right() - 1 - self.font.width(&control.detail, false), bounds.y + 1);
        self.font.write(self.canvas, &control.detail, count_at, outlined(self.skin.bright));
        let key = self.font.shorten(control.hint.trim_matches(['[', ']']), bounds.w - 2, false);
        let key_at = Pos::new(bounds.x + 1, bounds.bottom() - font::CAP_HEIGHT - 1);
        self.font.write(self.canvas, &key, key_at, outlined(self.skin.accent));
    }

    fn cell(&mut self, control: &Control, bounds: Rect, is_highlighted: bool) {
        self.icon_box(control, bounds, is_highlighted);
        let outlined = |color| Style { outline: true, ..Style::plain(color) };
        let count_at = Pos::new(bounds.right() - 2 - self.font.width(&control.detail, false), bounds.y + 2);
        self.font.write(self.canvas, &control.detail, count_at, outlined(self.skin.bright));
        if !control.hint.is_empty() {
            let width = self.font.width(&control.hint, false);
            let at = Pos::new(bounds.x + (bounds.w - width) / 2, bounds.bottom() + HINT_DROP - font::CAP_HEIGHT - 1);
            self.canvas.fill(Rect::new(at.x, at.y, width, font::CAP_HEIGHT).grown(1), self.skin.panel);
            self.font.write(self.canvas, &control.hint, at, Style::plain(self.skin.accent));
        }
    }
}
