//! Decoded pictures and animations.

use crate::{
    defs::{Color, Pose},
    limits,
};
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
    /// Copies a rectangle out. Returns `None` if the rectangle does not fit inside the picture.
    pub(crate) fn cut(&self, corner: Pos, size: Size) -> Option<Self> {
        let rows = self.pixels.chunks(self.size.w as usize).skip(corner.y as usize).take(size.h as usize);
        let fits = corner.x + size.w <= self.size.w && corner.y + size.h <= self.size.h;
        fits.then(|| Self {
            size,
            pixels: rows.flat_map(|row| &row[corner.x as usize..][..size.w as usize]).copied().collect(),
        })
    }

    /// The pixels as RGBA bytes.
    pub fn bytes(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|color| color.0).collect()
    }

    /// Returns the picture in the middle of a square of 128 pixels, enlarged by a whole number, since a desktop would
    /// blur a small icon.
    pub fn as_icon(&self) -> Self {
        const SIDE: i32 = 128;
        let longer = self.size.w.max(self.size.h);
        let fit = |length: i32| if longer <= SIDE { length * (SIDE / longer) } else { (length * SIDE / longer).max(1) };
        let fitted = self.scaled_to(Size { w: fit(self.size.w), h: fit(self.size.h) });
        let (square, Size { w, h }) = (Rect::new(0, 0, SIDE, SIDE), fitted.size);
        let place = Rect::new((SIDE - w) / 2, (SIDE - h) / 2, w, h);
        let sample =
            |pos: Pos| place.contains(pos).then(|| fitted.pixels[((pos.y - place.y) * w + pos.x - place.x) as usize]);
        Self { size: square.size(), pixels: square.cells().map(|pos| sample(pos).unwrap_or_default()).collect() }
    }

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

    /// An idle loop whose frames differ in length. All frames of a pose last alike, so a longer one is repeated.
    pub(crate) fn timed(frames: &[(Arc<Picture>, Duration)]) -> Self {
        let times = frames.iter().map(|&(_, time)| time);
        // A loop that is faster than the screen's beat slows to it, and keeps its frames and their proportions.
        let shortest = times.clone().min().unwrap_or_default().max(Duration::from_millis(30));
        let unit = shortest.max(times.sum::<Duration>() / limits::FRAMES as u32);
        let repeated = frames
            .iter()
            .flat_map(|(frame, time)| vec![frame.clone(); time.div_duration_f32(unit).round().max(1.0) as usize]);
        Self::idling(repeated.collect(), unit)
    }

    /// Makes the idle frames of `other` those of a pose.
    pub(crate) fn take_pose(&mut self, pose: Pose, other: &Self) {
        self.poses[pose as usize] = other.frames(Pose::Idle).to_vec();
        if pose == Pose::Idle {
            self.frame_time = other.frame_time;
        }
    }

    pub fn still(&self) -> &Picture {
        &self.frames(Pose::Idle)[0]
    }

    /// Returns the frames of a pose. The slice is empty if the sprite lacks that pose.
    pub fn frames(&self, pose: Pose) -> &[Arc<Picture>] {
        &self.poses[pose as usize]
    }
}
