//! Sets a line that the built-in font cannot draw alone: each stretch in the font that has it, and in reading direction.

use super::glyphs::{Glyph, built_in, glyph, is_invisible};
use delvers_content::{FontFile, Ink};
use std::{ops::Range, sync::Arc};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::char::{compose, is_combining_mark};

pub(super) enum Shape {
    BuiltIn(&'static Glyph),
    FromFile(Arc<Ink>, (i32, i32)),
}

/// One glyph of a line.
pub(super) struct Piece {
    /// The byte at which its characters start.
    pub at: usize,
    pub advance: i32,
    pub shape: Shape,
}

/// Returns the glyphs from left to right.
pub(super) fn typeset(text: &str, bold: bool, files: &[Arc<FontFile>]) -> Vec<Piece> {
    let order = ParagraphBidiInfo::new(text, None);
    let (levels, runs) = order.visual_runs(0..text.len());
    let mut pieces = Vec::new();
    for run in runs {
        let is_reversed = levels[run.start].is_rtl();
        let mut stretches = stretches(text, run, files);
        if is_reversed {
            stretches.reverse();
        }
        for (range, file) in stretches {
            let (start, text) = (range.start, &text[range]);
            match file {
                Some(index) => pieces.extend(files[index].shape(text, is_reversed).iter().map(|it| Piece {
                    at: start + it.at,
                    advance: it.advance,
                    shape: Shape::FromFile(it.ink.clone(), it.offset),
                })),
                None => pieces.extend(in_built_in(text, is_reversed).into_iter().map(|(at, character)| {
                    let glyph = glyph(character, bold);
                    Piece { at: start + at, advance: glyph.width + 1, shape: Shape::BuiltIn(glyph) }
                })),
            }
        }
    }
    pieces
}

/// Splits a part of the text by font. `None` is the built-in font, and a number is an index into `files`.
fn stretches(text: &str, part: Range<usize>, files: &[Arc<FontFile>]) -> Vec<(Range<usize>, Option<usize>)> {
    let mut found: Vec<(Range<usize>, Option<usize>)> = Vec::new();
    for (at, character) in text[part.clone()].char_indices() {
        let own = part.start + at..part.start + at + character.len_utf8();
        let in_a_file = || files.iter().rposition(|file| file.has(character));
        let file = match found.last() {
            Some(&(_, before)) if is_invisible(character) || is_combining_mark(character) => before,
            _ => built_in(character, false).map_or_else(in_a_file, |_| None),
        };
        match found.last_mut().filter(|(_, before)| *before == file) {
            Some((range, _)) => range.end = own.end,
            None => found.push((own, file)),
        }
    }
    found
}

/// The characters to draw from left to right, each with its byte. A separate accent joins its letter.
fn in_built_in(text: &str, is_reversed: bool) -> Vec<(usize, char)> {
    let mut letters: Vec<(usize, char)> = Vec::new();
    for (at, character) in text.char_indices().filter(|&(_, character)| !is_invisible(character)) {
        match letters.last_mut().and_then(|(_, before)| Some((compose(*before, character)?, before))) {
            Some((accented, before)) => *before = accented,
            None => letters.push((at, character)),
        }
    }
    if is_reversed {
        letters.reverse();
        letters.iter_mut().for_each(|(_, it)| *it = unicode_bidi_mirroring::get_mirrored(*it).unwrap_or(*it));
    }
    letters
}
