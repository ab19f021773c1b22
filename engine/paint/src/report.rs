//! What a painter finds out while it paints.

use delvers_grid::Rect;

/// What the view needs to know about a frame that has been painted.
#[derive(Default)]
pub struct PaintReport {
    /// The box of the map, if the scene has one.
    pub map: Option<Rect>,
    /// Whether the picture has an idle animation, and so changes with the beat.
    pub has_idle_motion: bool,
    /// The texts that did not fit their boxes.
    pub clipped: Vec<String>,
}
