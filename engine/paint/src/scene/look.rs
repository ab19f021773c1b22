//! How a thing is drawn, and which frame of it shows.

use crate::PaintReport;
use delvers_content::{
    Content, Picture, Ref,
    defs::{ActorDef, Color, ItemDef, PhaseDef, Pose, PropDef, SpriteDef},
};
use std::time::Duration;

/// How something is drawn: by its sprite, or else as a letter.
#[derive(Clone)]
pub struct Look {
    pub sprite: Option<Ref<SpriteDef>>,
    /// A sprite by itself has none.
    pub glyph: Option<char>,
    pub color: Option<Color>,
}

impl Look {
    fn new(sprite: Option<&Ref<SpriteDef>>, glyph: Option<char>, color: Option<Color>, name: &str) -> Self {
        Self { sprite: sprite.cloned(), glyph: glyph.or(name.chars().next()), color }
    }

    pub fn of_sprite(sprite: &Ref<SpriteDef>) -> Self {
        Self::new(Some(sprite), None, None, "")
    }

    /// The look of an actor that may be in a phase with a sprite of its own.
    pub fn of_actor(def: &ActorDef, phase: Option<&PhaseDef>) -> Self {
        let look = Self::of_kind(def);
        Self { sprite: phase.and_then(|phase| phase.sprite.clone()).or(look.sprite), ..look }
    }

    pub fn of_kind(def: &ActorDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    pub fn of_item(def: &ItemDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    pub fn of_prop(def: &PropDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    /// The frame that it shows now at rest, noting whether that will change. `offset` keeps neighbours from moving as one.
    pub(crate) fn idle_frame<'a>(
        &self,
        content: &'a Content,
        beat: Beat,
        offset: usize,
        painted: &mut PaintReport,
    ) -> Option<&'a Picture> {
        let animation = content.animation(self.sprite.as_ref()?)?;
        let frames = animation.frames(Pose::Idle);
        painted.has_idle_motion |= frames.len() > 1;
        Some(&frames[beat.frame(frames.len(), animation.frame_time, offset)])
    }

    /// The frame that is `progress` of the way through a pose, if its sprite has any for that.
    pub(crate) fn posed_frame<'a>(&self, content: &'a Content, pose: Pose, progress: f32) -> Option<&'a Picture> {
        let frames = content.animation(self.sprite.as_ref()?)?.frames(pose);
        frames.get((progress * frames.len() as f32) as usize).or(frames.last()).map(|frame| &**frame)
    }
}

/// The count that idle animations follow. It stays 0 while nobody is looking, or motion is reduced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Beat(pub usize);

impl Beat {
    /// Idle animations change no more often than this, since each frame is costly in software rendering.
    pub const LENGTH: Duration = Duration::from_millis(125);

    /// The index of the frame that a loop shows on this beat. `offset` keeps neighbours from moving as one.
    pub(crate) fn frame(self, frames: usize, frame_time: Duration, offset: usize) -> usize {
        let beats = if self.0 > 0 { self.0 + offset } else { 0 };
        (beats as u128 * Self::LENGTH.as_millis() / frame_time.max(Self::LENGTH).as_millis()) as usize % frames.max(1)
    }
}
