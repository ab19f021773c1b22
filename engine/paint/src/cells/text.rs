//! Measuring and wrapping text in columns.

use delvers_content::printable;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_width::UnicodeWidthChar;

/// Returns the text's visible characters, each with its width of 1 or 2 columns. Control characters are never returned.
pub(super) fn characters(text: &str) -> Vec<(char, i32)> {
    // A combining accent that has no precomposed form is dropped, since a cell holds one character.
    let widths = |character: char| Some((character, character.width().filter(|&it| it > 0)?.min(2) as i32));
    let text = printable(text);
    // Nearly all text is composed already, and testing that is much faster than composing it.
    if is_nfc(&text) { text.chars().filter_map(widths).collect() } else { text.nfc().filter_map(widths).collect() }
}

pub(super) fn width(text: &str) -> i32 {
    characters(text).iter().map(|(_, width)| width).sum()
}

/// Cuts text to `room` columns, ending in `…` if it does not fit.
pub(super) fn shorten(text: &str, room: i32) -> String {
    if width(text) <= room {
        return text.into();
    }
    let mut used = 0;
    let kept = characters(text).into_iter().take_while(|(_, width)| {
        used += width;
        used < room
    });
    kept.map(|(character, _)| character).chain((room > 0).then_some('…')).collect()
}

pub(super) fn wrap(text: &str, room: i32) -> Vec<String> {
    let wrapped = |line: &str| {
        let clean: String = characters(line).into_iter().map(|(character, _)| character).collect();
        textwrap::wrap(&clean, room.max(1) as usize).into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.trim_end().split('\n').flat_map(wrapped).collect()
}
