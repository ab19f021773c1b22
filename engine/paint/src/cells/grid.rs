//! A screenful of coloured characters.

use super::text;
use crate::color::{ColorExt, INK};
use delvers_content::defs::Color;
use delvers_grid::{Pos, Rect, Size};
use std::fmt;

/// One character cell of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Never a control character. `None` in the cell that the right half of a wide character covers.
    pub character: Option<char>,
    pub color: Color,
    pub background: Color,
    pub is_bold: bool,
    /// Whether the cell holds two pixels of a picture, the upper in `color`. Such a cell is meaningless without colour.
    pub is_picture: bool,
}

impl Cell {
    const fn blank(background: Color) -> Self {
        Self { character: Some(' '), color: background, background, is_bold: false, is_picture: false }
    }

    /// Returns the background colour for a character that is written over this cell.
    fn ground(self) -> Color {
        if self.is_picture { self.background.toward(self.color, 128).toward(INK, 110) } else { self.background }
    }
}

/// The colour and weight of text.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub color: Color,
    pub is_bold: bool,
}

impl Ink {
    pub fn plain(color: Color) -> Self {
        Self { color, is_bold: false }
    }

    pub fn bold(color: Color) -> Self {
        Self { color, is_bold: true }
    }
}

/// The grid of characters that a terminal's frame is painted on.
pub struct Cells {
    size: Size,
    cells: Vec<Cell>,
    /// Drawing is limited to this rectangle.
    clip: Rect,
}

impl Cells {
    pub fn of_size(size: Size) -> Self {
        let size = Size { w: size.w.max(1), h: size.h.max(1) };
        Self { size, cells: vec![Cell::blank(INK); (size.w * size.h) as usize], clip: Rect::of_size(size) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.w as usize)
    }

    /// Shrinks the clip to `bounds`. Returns the previous clip, for `restore_clip`.
    pub(super) fn clip_to(&mut self, bounds: Rect) -> Rect {
        let narrowed = self.clip.overlap(bounds);
        std::mem::replace(&mut self.clip, narrowed)
    }

    pub(super) fn restore_clip(&mut self, clip: Rect) {
        self.clip = clip;
    }

    pub(super) fn shows_all_of(&self, bounds: Rect) -> bool {
        self.clip.overlap(bounds) == bounds
    }

    fn index(&self, at: Pos) -> Option<usize> {
        self.clip.contains(at).then(|| (at.y * self.size.w + at.x) as usize)
    }

    fn replace(&mut self, at: Pos, with: impl FnOnce(Cell) -> Cell) {
        let Some(index) = self.index(at) else { return };
        // Overwriting one half of a wide character blanks the other half.
        if self.cells[index].character.is_none() {
            self.cells[index - 1].character = Some(' ');
        }
        if let Some(next) = self.cells.get_mut(index + 1).filter(|next| next.character.is_none()) {
            next.character = Some(' ');
        }
        self.cells[index] = with(self.cells[index]);
    }

    pub(super) fn fill(&mut self, bounds: Rect, background: Color) {
        bounds.overlap(self.clip).cells().for_each(|at| self.replace(at, |_| Cell::blank(background)));
    }

    /// Mixes the background `amount` 255ths of the way toward `color`, and keeps the characters.
    pub(super) fn shade(&mut self, bounds: Rect, color: Color, amount: u8) {
        for at in bounds.overlap(self.clip).cells() {
            let cell = &mut self.cells[(at.y * self.size.w + at.x) as usize];
            cell.background = cell.background.toward(color, amount);
        }
    }

    pub(super) fn dim(&mut self, color: Color, amount: u8) {
        for cell in &mut self.cells {
            (cell.color, cell.background) = (cell.color.toward(color, amount), cell.background.toward(color, amount));
        }
    }

    /// Writes text over the existing background. Returns the column after the text.
    pub(super) fn write(&mut self, words: &str, mut at: Pos, ink: Ink) -> i32 {
        let written = |character| {
            move |old: Cell| Cell { character, color: ink.color, is_bold: ink.is_bold, ..Cell::blank(old.ground()) }
        };
        for (character, width) in text::characters(words) {
            if self.shows_all_of(Rect::new(at.x, at.y, width, 1)) {
                self.replace(at, written(Some(character)));
                (1..width).for_each(|half| self.replace(at.offset(half, 0), written(Some(' '))));
                let covered = self.index(at.offset(1, 0)).filter(|_| width > 1);
                covered.inspect(|&index| self.cells[index].character = None);
            }
            at.x += width;
        }
        at.x
    }

    pub(super) fn put(&mut self, character: char, at: Pos, ink: Ink) -> i32 {
        self.write(character.encode_utf8(&mut [0; 4]), at, ink)
    }

    /// Blends two pixels, one above the other, into a cell.
    pub(super) fn blend(&mut self, at: Pos, [upper, lower]: [Color; 2]) {
        if upper.0[3] == 0 && lower.0[3] == 0 {
            return;
        }
        self.replace(at, |old| Cell {
            character: Some('▀'),
            color: if old.is_picture { old.color } else { old.background }.toward(upper, upper.0[3]),
            background: old.background.toward(lower, lower.0[3]),
            is_bold: false,
            is_picture: true,
        });
    }

    /// Draws a border. `lines` holds the four corners in reading order, then the horizontal and the vertical line.
    pub(super) fn outline(&mut self, bounds: Rect, lines: [char; 6], ink: Ink) {
        let (right, bottom) = (bounds.right() - 1, bounds.bottom() - 1);
        for at in bounds.cells() {
            let line = match (at.x == bounds.x || at.x == right, at.y == bounds.y || at.y == bottom) {
                (true, true) => lines[usize::from(at.x == right) + 2 * usize::from(at.y == bottom)],
                (false, true) => lines[4],
                (true, false) => lines[5],
                (false, false) => continue,
            };
            self.put(line, at, ink);
        }
    }
}

/// Writes only the characters, one line per row, with pictures left blank.
impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let line: String =
                row.iter().filter_map(|it| if it.is_picture { Some(' ') } else { it.character }).collect();
            writeln!(f, "{}", line.trim_end())
        })
    }
}
