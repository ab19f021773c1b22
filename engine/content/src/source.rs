//! Text files and places in them.

use crate::ModId;
use std::{fmt, sync::Arc};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A decoded text file.
#[derive(Debug)]
pub struct SourceFile {
    /// The mod in which the file's bare ids and paths resolve.
    pub owner: ModId,
    /// The file's path as shown in messages, and as the user would type it.
    pub shown: String,
    pub text: String,
    line_starts: Vec<usize>,
    /// Whether some bytes were invalid, and were replaced by U+FFFD.
    pub(crate) is_malformed: bool,
}

impl SourceFile {
    /// Decodes UTF-8, or the encoding of a byte-order mark. [`SourceFile::check_encoding`] reports invalid bytes.
    pub fn decode(owner: ModId, shown: String, bytes: &[u8]) -> Arc<Self> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let mut text = text.into_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if !text.is_ascii() && !is_nfc(&text) {
            text = text.nfc().collect();
        }
        // Old Windows tools end a file with Ctrl-Z. Add a final newline so that a last block of text reads the same.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let line_starts =
            std::iter::once(0).chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1)).collect();
        Arc::new(Self { owner, shown, text, line_starts, is_malformed })
    }

    /// Returns the text of a line, counted from 1, or "" if there is no such line.
    pub fn line(&self, line: u32) -> &str {
        let bounds = self.line_starts.get((line as usize).wrapping_sub(1)..=line as usize);
        bounds.and_then(|bounds| self.text.get(*bounds.first()?..bounds.last()? - 1)).unwrap_or("")
    }

    /// Returns the place of the word at a line and column, both from 1. A line past the end is clamped to the last.
    pub fn place(self: &Arc<Self>, line: u32, column: u32) -> Place {
        let line = line.clamp(1, (self.line_starts.len() as u32 - 1).max(1));
        let rest = self.line(line).chars().skip(column.saturating_sub(1) as usize);
        let width = rest.take_while(|&c| c.is_alphanumeric() || c == '_').count() as u32;
        Place { file: self.clone(), line, column: column.max(1), width }
    }
}

/// A span within one line of a source file. Lines and columns count from 1, and columns count characters.
#[derive(Clone)]
pub struct Place {
    pub file: Arc<SourceFile>,
    pub line: u32,
    pub column: u32,
    pub width: u32,
}

impl Place {
    pub fn source_line(&self) -> &str {
        self.file.line(self.line)
    }

    /// Whether both are the same position in the same decoded file, which means that the text there is unchanged.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && (self.line, self.column) == (other.line, other.column)
    }

    pub(crate) fn owner(&self) -> &ModId {
        &self.file.owner
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        (&self.file.shown, self.line, self.column) == (&other.file.shown, other.line, other.column)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.shown, self.line, self.column)
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
