//! The overlays that the engine draws over a game: a replay's status, the dev tools and banners.

use delvers_content::{defs::Tone, printable};

/// Everything that is drawn over the screens. The fields are in painting order.
#[derive(Default)]
pub struct Overlays {
    /// One line in the top left corner.
    pub status: Option<String>,
    /// The inspector's rows, from the first that is scrolled into view.
    pub inspector: Option<Vec<InspectorRow>>,
    pub console: Option<ConsoleScene>,
    pub banners: Vec<Banner>,
}

/// What the dev console shows.
pub struct ConsoleScene {
    /// The line being typed, up to the cursor.
    pub before_cursor: String,
    pub after_cursor: String,
    /// The lines of output, from the newest that is scrolled into view back to the oldest.
    pub output: Vec<(String, Tone)>,
}

/// One row of the dev tools' inspector.
pub struct InspectorRow {
    pub text: String,
    /// The files and lines that set the row's value, oldest first.
    pub origin: String,
    pub tone: Tone,
}

/// A box of messages.
pub struct Banner {
    pub lines: Vec<(String, Tone, Overflow)>,
    pub border: Tone,
    pub is_at_top: bool,
    /// Whether the banner takes nearly the full width, as it can when there is no game behind it.
    pub is_wide: bool,
}

/// How to fit a line that is too long.
#[derive(Clone, Copy)]
pub enum Overflow {
    Wrap,
    CutEnd,
    /// Cuts the start, since the end of a long path is the more useful part.
    CutStart,
}

impl Overflow {
    /// Returns the longest end of `text` that `fits`, after `…` if anything was cut.
    pub fn tail(text: &str, fits: impl Fn(&str) -> bool) -> String {
        let start = text.char_indices().map(|(at, _)| at).find(|&at| fits(&text[at..])).unwrap_or(0);
        if start == 0 { text.into() } else { format!("…{}", &text[start..]) }
    }
}

impl Banner {
    /// Returns the rows to draw. `fit` turns one line into rows, of which at most `MOST_ROWS_EACH` are kept.
    pub fn rows(&self, fit: impl Fn(&str, Overflow) -> Vec<String>) -> Vec<(String, Tone)> {
        let rows = |(text, tone, overflow): &(String, Tone, Overflow)| {
            fit(&printable(text), *overflow).into_iter().take(MOST_ROWS_EACH).zip(std::iter::repeat(*tone))
        };
        self.lines.iter().flat_map(rows).collect()
    }

    /// Returns a narrow banner for the bottom of the screen.
    pub fn below(lines: impl Iterator<Item = (String, Tone)>, border: Tone) -> Self {
        let lines = lines.map(|(text, tone)| (text, tone, Overflow::Wrap)).collect();
        Self { lines, border, is_at_top: false, is_wide: false }
    }
}

const MOST_ROWS_EACH: usize = 4;
