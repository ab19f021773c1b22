//! Maps between the canvas and a window.

use delvers_grid::{Pos, Rect, Size};

/// Where the canvas goes in a window: centred, at the largest whole-number scale that fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub x: f64,
    pub y: f64,
    pub scale: f64,
    pub canvas: Size,
}

impl Viewport {
    /// Fits the canvas to a window's size in physical pixels. Only a window that is too small gets a fractional scale.
    pub fn fitting(canvas: Size, width: u32, height: u32) -> Self {
        let (width, height, canvas_w, canvas_h) =
            (f64::from(width.max(1)), f64::from(height.max(1)), f64::from(canvas.w), f64::from(canvas.h));
        let largest = (width / canvas_w).min(height / canvas_h);
        let scale = if largest >= 1.0 { largest.floor() } else { largest };
        Self {
            x: ((width - canvas_w * scale) / 2.0).floor(),
            y: ((height - canvas_h * scale) / 2.0).floor(),
            scale,
            canvas,
        }
    }

    /// Returns the canvas pixel at a point of the window, or `None` if the point is outside the canvas.
    pub fn to_canvas(self, x: f64, y: f64) -> Option<Pos> {
        let pos = Pos::new(((x - self.x) / self.scale).floor() as i32, ((y - self.y) / self.scale).floor() as i32);
        Rect::of_size(self.canvas).contains(pos).then_some(pos)
    }
}
