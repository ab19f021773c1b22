//! Text files and places in them.

use crate::ModId;
use std::{fmt, sync::Arc};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A decoded text file.
#[derive(Debug)]
pub struct SourceFile {
    /// The mod in which its bare ids and paths resolve.
    pub owner: ModId,
    /// Its path, as the user would type it.
    pub shown: String,
    pub text: String,
    line_starts: Vec<usize>,
    /// Whether some of its bytes were not text, and have become U+FFFD.
    pub(crate) is_malformed: bool,
}

impl SourceFile {
    /// UTF-8, or what a byte-order mark says, with any line ending. [`SourceFile::check_encoding`] tells of other bytes.
    pub fn decode(owner: ModId, shown: String, bytes: &[u8]) -> Arc<Self> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let mut text = text.into_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if !is_nfc(&text) {
            text = text.nfc().collect();
        }
        // Old Windows tools end a file with Ctrl-Z, and a block of text must read the same without a last newline.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        if !text.ends_with('\n') {
            text.push('\n');
        }
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Arc::new(Self { owner, shown, text, line_starts, is_malformed })
    }

    /// Lines count from 1.
    pub fn line(&self, line: u32) -> &str {
        let start = self.line_starts.get((line as usize).wrapping_sub(1));
        start.and_then(|&start| self.text[start..].lines().next()).unwrap_or("")
    }

    /// The word that starts at a line and column, both from 1. A place past the end is taken to be the last line.
    pub fn place(self: &Arc<Self>, line: u32, column: u32) -> Place {
        let line = line.clamp(1, (self.line_starts.len() as u32 - 1).max(1));
        let rest = self.line(line).chars().skip(column.saturating_sub(1) as usize);
        let width = rest.take_while(|&c| c.is_alphanumeric() || c == '_').count() as u32;
        Place { file: self.clone(), line, column: column.max(1), width }
    }
}

/// A stretch of one line. Lines and columns count characters from 1.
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

    /// In the very same reading of the file, so that what is written there is the same too.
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
