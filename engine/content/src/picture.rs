//! Decoded pictures and animations.

use crate::defs::{Color, Pose};
use delvers_grid::{Pos, Rect, Size};
use std::{sync::Arc, time::Duration};

/// A decoded RGBA image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: Size,
    /// The pixels, row by row.
    pub pixels: Vec<Color>,
}

impl Picture {
    /// Returns a copy scaled by nearest-neighbour sampling, which keeps edges sharp.
    pub fn scaled_to(&self, size: Size) -> Self {
        let Size { w, h } = self.size;
        let sample = |pos: Pos| self.pixels[(pos.y * h / size.h * w + pos.x * w / size.w) as usize];
        Self { size, pixels: Rect::of_size(size).cells().map(sample).collect() }
    }
}

/// A sprite's frames, which are all of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    /// The frames of each `Pose`. There is always at least one idle frame.
    pub(crate) poses: [Vec<Arc<Picture>>; Pose::ALL.len()],
    /// How long each idle frame shows.
    pub frame_time: Duration,
}

impl Animation {
    pub(crate) const USUAL_FRAME_TIME: Duration = Duration::from_millis(400);

    pub(crate) fn idling(frames: Vec<Arc<Picture>>, frame_time: Duration) -> Self {
        Self { poses: [frames, Vec::new(), Vec::new(), Vec::new()], frame_time }
    }

    pub fn still(&self) -> &Picture {
        &self.frames(Pose::Idle)[0]
    }

    /// Returns the frames of a pose. The slice is empty if the sprite lacks that pose.
    pub fn frames(&self, pose: Pose) -> &[Arc<Picture>] {
        &self.poses[pose as usize]
    }
}
