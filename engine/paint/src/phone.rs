//! The canvas of a device that is played by touch. It takes the shape of the screen, and not that of the game's canvas.

use delvers_grid::Size;

/// The least height of something to press, in CSS pixels.
const THUMB: f64 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phone {
    pub canvas: Size,
    /// The least height of something to press, in canvas pixels.
    pub thumb: i32,
}

impl Phone {
    /// Picks the largest whole scale that leaves room for a game that is designed for `design`, and for the thumbs' keys.
    /// `screen` is in physical pixels, of which `ratio` make a CSS pixel.
    pub fn fitting(design: Size, screen: Size, ratio: f64) -> Self {
        let least = match screen.h > screen.w {
            true => Size { w: design.h, h: design.h * 9 / 4 },
            false => Size { w: design.w * 5 / 4, h: design.h },
        };
        let scale = (screen.w / least.w).min(screen.h / least.h).max(1);
        // On a very small screen the canvas is shrunk to fit, since less of it would leave no room for the panels.
        let canvas = Size { w: (screen.w / scale).max(least.w), h: (screen.h / scale).max(least.h) };
        Self { canvas, thumb: ((THUMB * ratio / f64::from(scale)).ceil() as i32).clamp(15, 48) }
    }

    pub fn is_upright(self) -> bool {
        self.canvas.h > self.canvas.w
    }

    /// Whether something that is designed at this width has to be made much narrower.
    pub fn squeezes(self, width: i32) -> bool {
        width > self.canvas.w * 8 / 7
    }
}
