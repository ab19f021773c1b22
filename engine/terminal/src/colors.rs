//! Converts the painter's cells to ratatui's, using the colours that the terminal supports.

use delvers_content::defs::Color;
use delvers_paint::Cells;
use ratatui::{
    buffer::Buffer,
    style::{self, Modifier},
};
use std::env;

/// Which colours a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// 24-bit colour.
    Full,
    /// The standard 256-colour palette.
    Indexed,
    Colorless,
}

impl Palette {
    pub(crate) fn detect() -> Self {
        let env_contains =
            |name, words: &[&str]| env::var(name).is_ok_and(|value| words.iter().any(|word| value.contains(word)));
        match () {
            () if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Self::Colorless,
            () if env_contains("COLORTERM", &["truecolor", "24bit"])
                || env_contains("TERM", &["direct"])
                || cfg!(windows) =>
            {
                Self::Full
            }
            () => Self::Indexed,
        }
    }

    /// Copies `cells` into `buffer` in this palette's colours. Cells outside the buffer are skipped.
    pub fn copy(self, cells: &Cells, buffer: &mut Buffer) {
        for (row, y) in cells.rows().zip(0..) {
            for (cell, x) in row.iter().zip(0..) {
                let Some(target) = buffer.cell_mut((x, y)) else { continue };
                let is_meaningless = cell.is_picture && self == Self::Colorless;
                target.set_char(cell.character.filter(|_| !is_meaningless).unwrap_or(' '));
                (target.fg, target.bg) = (self.nearest(cell.color), self.nearest(cell.background));
                target.modifier = if cell.is_bold { Modifier::BOLD } else { Modifier::empty() };
            }
        }
    }

    fn nearest(self, Color([red, green, blue, _]): Color) -> style::Color {
        match self {
            Self::Full => style::Color::Rgb(red, green, blue),
            Self::Indexed => style::Color::Indexed(nearest_index([red, green, blue])),
            Self::Colorless => style::Color::Reset,
        }
    }
}

/// Returns the nearest index in the 216-colour cube or the 24 greys. Skips the first 16, which themes redefine.
fn nearest_index(color: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    // Weight hue above brightness, or dark green would turn grey and dark red would turn brown.
    let error = |other: [u8; 3]| {
        let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(color[channel]) - i32::from(other[channel]));
        (red + green + blue).pow(2) + 3 * ((red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2))
    };
    let below = color.map(|channel| (channel.saturating_sub(55) / 40).min(4));
    let corners = (0..8).map(|corner: u8| [0, 1, 2].map(|channel| below[channel] + (corner >> channel & 1)));
    let cube = corners
        .map(|steps| (error(steps.map(|it| LEVELS[usize::from(it)])), 16 + 36 * steps[0] + 6 * steps[1] + steps[2]));
    let grey = ((color.iter().map(|&it| u32::from(it)).sum::<u32>() / 3).saturating_sub(3) / 10).min(23) as u8;
    cube.fold((error([8 + 10 * grey; 3]), 232 + grey), std::cmp::min).1
}

#[cfg(test)]
mod tests {
    use super::nearest_index;

    #[test]
    fn colours_of_the_palette_map_to_themselves() {
        let known = [[0, 0, 0], [255, 255, 255], [255, 0, 0], [95, 135, 175], [8, 8, 8], [128, 128, 128], [238; 3]];
        assert_eq!(known.map(nearest_index), [16, 231, 196, 67, 232, 244, 255]);
    }

    #[test]
    fn a_dark_red_and_a_dark_green_keep_their_hues() {
        let steps = |index: u8| [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6];
        let ([red, green, blue], [less_red, more_green, less_blue]) =
            (steps(nearest_index([157, 52, 47])), steps(nearest_index([50, 119, 63])));
        assert!(red > green && green == blue && more_green > less_red.max(less_blue) && more_green < 6);
    }
}
