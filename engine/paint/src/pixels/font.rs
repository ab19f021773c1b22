//! Measuring, wrapping and drawing text, in the built-in font and those of the mods.

use super::{
    Canvas,
    glyphs::{built_in, glyph},
    typeset::{Shape, typeset},
};
use crate::color::{ColorExt, INK};
use delvers_content::{Content, FontFile, defs::Color};
use delvers_grid::{Pos, Rect};
use std::sync::Arc;
use unicode_linebreak::linebreaks;

pub(super) const CAP_HEIGHT: i32 = 7;
/// The built-in font's line height: from the top of one line to the top of the next.
pub(super) const LINE: i32 = 10;
const ELLIPSIS: char = '…';

/// How far text moves down in a line that is taller than the built-in font's, to stay in its middle.
pub(super) fn lead(pitch: i32) -> i32 {
    (pitch - LINE) / 2
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub color: Color,
    pub bold: bool,
    /// Adds a dark outline, for text that lies over a picture or a bar.
    pub outline: bool,
}

impl Style {
    pub fn plain(color: Color) -> Self {
        Self { color, bold: false, outline: false }
    }
}

/// Whether the text is a plain row of built-in glyphs, as nearly all is. Such text needs no typesetting.
fn is_plain(text: &str) -> bool {
    text.is_ascii() || text.chars().all(|character| built_in(character, false).is_some())
}

fn advance(character: char, bold: bool) -> i32 {
    glyph(character, bold).width + 1
}

/// The built-in font, with the mods' font files for the characters that it lacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Font<'a>(&'a [Arc<FontFile>]);

impl<'a> Font<'a> {
    pub fn of(content: &'a Content) -> Self {
        Self(content.fonts())
    }

    /// The line height of this text.
    pub fn pitch(self, text: &str) -> i32 {
        let is_used = |file: &&Arc<FontFile>| text.chars().any(|it| built_in(it, false).is_none() && file.has(it));
        self.0.iter().filter(is_used).map(|file| file.size() + 1).fold(LINE, i32::max)
    }

    pub fn width(self, text: &str, bold: bool) -> i32 {
        let advances: i32 = match is_plain(text) {
            true => text.chars().map(|character| advance(character, bold)).sum(),
            false => typeset(text, bold, self.0).iter().map(|piece| piece.advance).sum(),
        };
        (advances - 1).max(0)
    }

    /// Calls `dot` with the place and the opacity of each pixel of a line. Returns the sum of its advances.
    fn trace(self, text: &str, bold: bool, mut dot: impl FnMut(i32, i32, u8)) -> i32 {
        let mut left = 0;
        if is_plain(text) {
            for glyph in text.chars().map(|character| glyph(character, bold)) {
                glyph.dots.iter().for_each(|&(x, y)| dot(left + x, y, u8::MAX));
                left += glyph.width + 1;
            }
            return left;
        }
        for piece in typeset(text, bold, self.0) {
            match piece.shape {
                Shape::BuiltIn(glyph) => glyph.dots.iter().for_each(|&(x, y)| dot(left + x, y, u8::MAX)),
                Shape::FromFile(ink, (dx, dy)) => {
                    ink.iter().for_each(|&(x, y, opacity)| dot(left + dx + x, CAP_HEIGHT + dy + y, opacity))
                }
            }
            left += piece.advance;
        }
        left
    }

    /// Draws one line with the top left of its capitals at `at`. Returns the x coordinate after the text.
    pub fn write(self, canvas: &mut Canvas, text: &str, at: Pos, style: Style) -> i32 {
        self.write_enlarged(canvas, text, at, style, 1)
    }

    pub fn write_enlarged(self, canvas: &mut Canvas, text: &str, at: Pos, style: Style, scale: i32) -> i32 {
        const RIM: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let mut pass = |(dx, dy): (i32, i32), upper: Color, lower: Color| {
            self.trace(text, style.bold, |x, y, opacity| {
                let (color, corner) = (if y < 3 { upper } else { lower }, at.offset(dx + x * scale, dy + y * scale));
                let color = color.with_alpha((u16::from(color.0[3]) * u16::from(opacity) / 255) as u8);
                if scale == 1 { canvas.dot(corner, color) } else { canvas.fill(Rect::square(corner, scale), color) }
            })
        };
        if style.outline {
            let ink = INK.with_alpha(style.color.0[3]);
            RIM.into_iter().for_each(|offset| _ = pass(offset, ink, ink));
        }
        // The top rows of bold letters are lighter, as if lit from above.
        let upper = if style.bold { style.color.toward(Color::rgb(0xffffff), 110) } else { style.color };
        at.x + scale * pass((0, 0), upper, style.color)
    }

    /// Returns how many bytes of `text` fit in `room`: at least one character, so that wrapping always makes progress.
    fn fitting(self, text: &str, room: i32, bold: bool) -> usize {
        // No line holds more characters than it has pixels, and a long text must not be set again for each of its lines.
        let start = &text[..text.char_indices().nth(room.max(0) as usize + 2).map_or(text.len(), |(at, _)| at)];
        let mut used = -1;
        let mut overflows = |&(at, advance): &(usize, i32)| {
            used += advance;
            at > 0 && used > room
        };
        let first_over = if is_plain(start) {
            start.char_indices().map(|(at, character)| (at, advance(character, bold))).find(&mut overflows)
        } else {
            let mut advances: Vec<_> = typeset(start, bold, self.0).iter().map(|it| (it.at, it.advance)).collect();
            advances.sort_by_key(|&(at, _)| at);
            advances.into_iter().find(&mut overflows)
        };
        first_over.map_or(start.len(), |(at, _)| at)
    }

    /// Cuts text to `room` pixels, ending in an ellipsis if it does not fit.
    pub fn shorten(self, text: &str, room: i32, bold: bool) -> String {
        if self.fitting(text, room, bold) == text.len() {
            return text.into();
        }
        format!("{}{ELLIPSIS}", text[..self.fitting(text, room - advance(ELLIPSIS, bold), bold)].trim_end())
    }

    /// Wraps text for a box that does not scroll.
    pub fn wrap(self, text: &str, room: i32, bold: bool) -> Vec<&str> {
        // More lines than fit on the tallest canvas.
        const MOST_LINES: usize = 200;
        self.wrap_up_to(MOST_LINES, text, room, bold)
    }

    /// Wraps text into at most `most_lines` lines. Breaks between words, or inside one that is wider than a line.
    pub fn wrap_up_to(self, most_lines: usize, text: &str, room: i32, bold: bool) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.trim_end().lines() {
            while lines.len() < most_lines {
                let end = last_break(rest, self.fitting(rest, room, bold));
                // A number is not left alone on the last line.
                let is_orphan = |end: usize| matches!(rest[end..].trim_start().as_bytes(), [b'0'..=b'9', more @ ..] if more.len() < 4);
                let fits_below = |&at: &usize| at > 0 && self.width(&rest[at..], bold) <= room;
                let end = rest[..end].rfind(' ').filter(|_| is_orphan(end)).filter(fits_below).unwrap_or(end);
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Whether wrapping had to break inside a word. Only the built-in scripts are known to have spaces between words.
    pub fn splits_a_word(self, text: &str, lines: &[&str]) -> bool {
        let words = || lines.iter().flat_map(|line| line.split_whitespace()).count();
        lines.len() > 1 && is_plain(text) && words() > text.split_whitespace().count()
    }
}

/// The last place up to `end` at which a line may end, or `end` itself if there is none.
fn last_break(text: &str, end: usize) -> usize {
    if end == text.len() || text[end..].starts_with(' ') {
        return end;
    }
    let at = match is_plain(&text[..end]) {
        true => text[..end].rfind(' '),
        false => {
            linebreaks(text).map(|(at, _)| at).take_while(|&at| at <= end).last().map(|at| text[..at].trim_end().len())
        }
    };
    at.filter(|&at| at > 0).unwrap_or(end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_takes_the_word_before_it_onto_the_last_line() {
        let font = Font::default();
        assert_eq!(
            font.wrap("The fox hits for 12.", font.width("The fox hits for 1", false), false),
            ["The fox hits", "for 12."]
        );
    }

    #[test]
    fn wrapped_and_shortened_text_fits_and_keeps_its_letters() {
        let font = Font::default();
        for text in
            ["The quick fox/with/a/very/long/path/in/it jumps  over João", "狐狸 跳过了 (שועל)懒狗。Z\u{307}uraw"]
        {
            for room in 12..120 {
                let lines = font.wrap(text, room, false);
                assert!(lines.iter().all(|line| font.width(line, false) <= room), "{room}: {lines:?}");
                assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
                assert!(font.width(&font.shorten(text, room, true), true) <= room.max(16));
            }
        }
    }

    #[test]
    fn chinese_breaks_between_any_two_characters_but_not_before_a_full_stop() {
        let font = Font::default();
        assert_eq!(font.wrap("1 一二三四。", font.width("1 一二三四", false), false), ["1 一二三", "四。"]);
    }

    #[test]
    fn a_separate_accent_is_drawn_as_the_accented_letter() {
        let dots = |text| {
            let mut dots = Vec::new();
            Font::default().trace(text, false, |x, y, _| dots.push((x, y)));
            dots
        };
        assert_eq!(dots("Z\u{307}o\u{301}ł\u{ad}w"), dots("Żółw"));
    }
}
