//! The built-in proportional font. It belongs to the engine so that errors can be shown when no mod has loaded.

use super::Canvas;
use crate::color::{ColorExt, INK};
use delvers_content::defs::Color;
use delvers_grid::Pos;
use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

pub(super) const CAP_HEIGHT: i32 = 7;
/// The line height: from the top of one line to the top of the next.
pub(super) const LINE: i32 = 10;
const SPACE: i32 = 2;
const ELLIPSIS: char = '…';

#[derive(Default)]
struct Glyph {
    width: i32,
    dots: Vec<(i32, i32)>,
}

impl Glyph {
    /// Returns the bold glyph, whose strokes are two columns wide. Of three stems, as in `m`, only the outer two widen.
    fn emboldened(&self) -> Self {
        let has = |x, y| self.dots.contains(&(x, y));
        let is_crowded = self.dots.iter().any(|&(x, y)| x == 0 && has(2, y) && has(4, y) && !has(1, y));
        let widened = |&(x, y): &(i32, i32)| match is_crowded {
            true => [(if x == 0 { 0 } else { x + 1 }, y), (if x == self.width - 1 { x + 2 } else { x + 1 }, y)],
            false => [(x, y), (if has(x + 2, y) && !has(x + 1, y) { x } else { x + 1 }, y)],
        };
        let dots: BTreeSet<(i32, i32)> = self.dots.iter().flat_map(widened).collect();
        Self { width: self.width + 1 + i32::from(is_crowded), dots: dots.into_iter().collect() }
    }
}

/// Each glyph, plain and bold.
struct Font {
    /// Indexed by character code: a fast path, since nearly all text is ASCII.
    ascii: Vec<Option<[Glyph; 2]>>,
    others: HashMap<char, [Glyph; 2]>,
}

/// Parsed from `font.txt`, where a glyph is a line `= X` and then its rows. `raised` marks an accented capital, whose
/// rows start above the line.
static FONT: LazyLock<Font> = LazyLock::new(|| {
    let mut plain = HashMap::from([(' ', Glyph { width: SPACE, dots: Vec::new() })]);
    let (mut current, mut y) = (' ', 0);
    for line in include_str!("../../assets/font.txt").lines() {
        if let Some(character) = line.strip_prefix("= ").and_then(|rest| rest.chars().next()) {
            (current, y) = (character, if line.ends_with(" raised") { -3 } else { 0 });
            continue;
        }
        let glyph = plain.entry(current).or_default();
        glyph.width = glyph.width.max(line.len() as i32);
        glyph.dots.extend(line.match_indices('#').map(|(x, _)| (x as i32, y)));
        y += 1;
    }
    let with_bold = |(character, glyph): (char, Glyph)| {
        let bold = glyph.emboldened();
        (character, [glyph, bold])
    };
    let mut others: HashMap<char, [Glyph; 2]> = plain.into_iter().map(with_bold).collect();
    Font { ascii: (0..128_u8).map(|code| others.remove(&char::from(code))).collect(), others }
});

fn glyph(character: char, bold: bool) -> &'static Glyph {
    let character = if character.is_whitespace() { ' ' } else { character };
    let known = FONT.ascii.get(character as usize).and_then(Option::as_ref).or_else(|| FONT.others.get(&character));
    &known.unwrap_or_else(|| &FONT.others[&char::REPLACEMENT_CHARACTER])[usize::from(bold)]
}

/// Whether the font can draw the character.
pub fn has_glyph(character: char) -> bool {
    character.is_ascii_graphic() || !std::ptr::eq(glyph(character, false), glyph(char::REPLACEMENT_CHARACTER, false))
}

fn advance(character: char, bold: bool) -> i32 {
    glyph(character, bold).width + 1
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

pub(super) fn width(text: &str, bold: bool) -> i32 {
    (text.chars().map(|character| advance(character, bold)).sum::<i32>() - 1).max(0)
}

/// Draws one line with its top left at `at`. Returns the x coordinate after the text.
pub(super) fn write(canvas: &mut Canvas, text: &str, at: Pos, style: Style) -> i32 {
    const RIM: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut pass = |offset: (i32, i32), upper: Color, lower: Color| {
        let mut left = at.x + offset.0;
        for character in text.chars() {
            for &(x, y) in &glyph(character, style.bold).dots {
                canvas.dot(Pos::new(left + x, at.y + offset.1 + y), if y < 3 { upper } else { lower });
            }
            left += advance(character, style.bold);
        }
        left
    };
    if style.outline {
        RIM.into_iter()
            .for_each(|offset| _ = pass(offset, INK.with_alpha(style.color.0[3]), INK.with_alpha(style.color.0[3])));
    }
    // The top rows of bold letters are lighter, as if lit from above.
    let upper = if style.bold { style.color.toward(Color::rgb(0xffffff), 110) } else { style.color };
    pass((0, 0), upper, style.color)
}

/// Returns how many bytes of `text` fit in `room`: at least one character, so that wrapping always makes progress.
fn fitting(text: &str, room: i32, bold: bool) -> usize {
    let mut used = -1;
    let mut overflowing = text.char_indices().filter(|&(at, character)| {
        used += advance(character, bold);
        at > 0 && used > room
    });
    overflowing.next().map_or(text.len(), |(at, _)| at)
}

/// Cuts text to `room` pixels, ending in an ellipsis if it does not fit.
pub(super) fn shorten(text: &str, room: i32, bold: bool) -> String {
    if fitting(text, room, bold) == text.len() {
        return text.into();
    }
    format!("{}{ELLIPSIS}", text[..fitting(text, room - advance(ELLIPSIS, bold), bold)].trim_end())
}

/// Wraps text for a box that does not scroll.
pub(super) fn wrap(text: &str, room: i32, bold: bool) -> Vec<&str> {
    // More lines than fit on the canvas.
    const MOST_LINES: usize = 40;
    wrap_up_to(MOST_LINES, text, room, bold)
}

/// Wraps text into at most `most_lines` lines. Breaks at spaces, or inside a word that is wider than a line.
pub(super) fn wrap_up_to(most_lines: usize, text: &str, room: i32, bold: bool) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.trim_end().lines() {
        while lines.len() < most_lines {
            let end = fitting(rest, room, bold);
            let end = if end == rest.len() || rest[end..].starts_with(' ') {
                end
            } else {
                rest[..end].rfind(' ').filter(|&at| at > 0).unwrap_or(end)
            };
            // A number is not left alone on the last line.
            let is_orphan =
                |end: usize| matches!(rest[end..].trim_start().as_bytes(), [b'0'..=b'9', more @ ..] if more.len() < 4);
            let fits_below = |&at: &usize| at > 0 && width(&rest[at..], bold) <= room;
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

/// Whether wrapping had to break inside a word.
pub(super) fn splits_a_word(text: &str, lines: &[&str]) -> bool {
    lines.len() > 1 && lines.iter().flat_map(|line| line.split_whitespace()).count() > text.split_whitespace().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ascii_and_portuguese_character_has_a_glyph_of_its_own() {
        let unknown = glyph('\u{4e00}', false);
        for character in ('!'..='~').chain("áàâãéêíóôõúçÁÀÂÃÉÊÍÓÔÕÚÇ…→“”".chars()) {
            assert!(!std::ptr::eq(glyph(character, false), unknown), "{character}");
        }
    }

    #[test]
    fn a_number_takes_the_word_before_it_onto_the_last_line() {
        assert_eq!(
            wrap("The fox hits for 12.", width("The fox hits for 1", false), false),
            ["The fox hits", "for 12."]
        );
    }

    #[test]
    fn wrapped_and_shortened_text_fits_and_keeps_its_letters() {
        let text = "The quick fox/with/a/very/long/path/in/it jumps  over João";
        for room in 12..120 {
            let lines = wrap(text, room, false);
            assert!(lines.iter().all(|line| width(line, false) <= room), "{room}: {lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(width(&shorten(text, room, true), true) <= room.max(16));
        }
    }
}
