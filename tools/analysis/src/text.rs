//! A file's text as an editor has it, and the editor's way of counting in it.

use delvers_content::Place;
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

/// Offsets in bytes.
pub(crate) type Span = std::ops::Range<usize>;

/// Both count from 0, and `character` counts UTF-16 units, as in the Language Server Protocol and in a browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

pub(crate) struct Text {
    text: String,
    line_starts: Vec<usize>,
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Text {
    pub fn new(text: String) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        let line_starts = [0].into_iter().chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect();
        Self { text, line_starts }
    }

    /// The line without its ending. A line past the last is empty, and at the end of the text.
    pub fn line(&self, line: u32) -> Span {
        let start_of = |line: usize| self.line_starts.get(line).copied().unwrap_or(self.len());
        let (start, next) = (start_of(line as usize), start_of((line as usize).saturating_add(1)));
        start..start + self[start..next].trim_end_matches(['\n', '\r']).len()
    }

    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32 - 1
    }

    pub fn line_ending(&self) -> &'static str {
        if self.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// A position past the end of its line stands for that end.
    pub fn offset(&self, position: Position) -> usize {
        let (line, mut units) = (self.line(position.line), 0);
        let found = self[line.clone()].char_indices().find(|(_, character)| {
            units += character.len_utf16();
            units > position.character as usize
        });
        found.map_or(line.end, |(at, _)| line.start + at)
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_of(offset);
        Position { line, character: self[self.line(line).start..offset].encode_utf16().count() as u32 }
    }

    pub fn range(&self, span: &Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    /// The loader composes accents with their letters before it counts columns, and an editor does not.
    pub fn span_of(&self, place: &Place) -> Span {
        let line = self.line(place.line.saturating_sub(1));
        let offset = |column: u32| {
            let text = &self[line.clone()];
            let letters = text.char_indices().filter(|&(_, it)| canonical_combining_class(it) == 0).map(|(at, _)| at);
            let (mut counted, mut last) = (1, 0);
            let mut reached = letters.skip_while(|&at| {
                counted += text[std::mem::replace(&mut last, at)..at].nfc().count() as u32;
                counted < column
            });
            reached.next().map_or(line.end, |at| line.start + at)
        };
        offset(place.column)..offset(place.column + place.width.max(1))
    }
}
