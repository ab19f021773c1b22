//! How a thing is drawn, and which frame of it shows.

use crate::PaintReport;
use delvers_content::{
    Animation, Content, Picture, Ref,
    defs::{AbilityDef, ActorDef, Color, ItemDef, LookDef, PhaseDef, Pose, PropDef, SpriteDef},
};
use std::time::Duration;

/// How something is drawn: by its sprite, or else as a letter.
#[derive(Clone)]
pub struct Look {
    pub sprite: Option<Ref<SpriteDef>>,
    /// `None` for a look that was made from a sprite alone.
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

    pub fn of_disguise(def: &LookDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    pub fn of_ability(def: &AbilityDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    pub fn of_prop(def: &PropDef) -> Self {
        Self::new(def.sprite.as_ref(), def.glyph, def.color, &def.name)
    }

    /// Returns the current idle frame, and records in `painted` whether the sprite is animated.
    /// `offset` keeps neighbours out of step.
    pub(crate) fn idle_frame<'a>(
        &self,
        content: &'a Content,
        beat: Beat,
        offset: usize,
        painted: &mut PaintReport,
    ) -> Option<&'a Picture> {
        let animation = content.animation(self.sprite.as_ref()?)?;
        painted.has_idle_motion |= animation.frames(Pose::Idle).len() > 1;
        Some(beat.idle_frame(animation, offset))
    }

    /// Returns the frame that is `progress` of the way through a pose, or `None` if the sprite has no frames for it.
    pub(crate) fn posed_frame<'a>(&self, content: &'a Content, pose: Pose, progress: f32) -> Option<&'a Picture> {
        let frames = content.animation(self.sprite.as_ref()?)?.frames(pose);
        frames.get((progress * frames.len() as f32) as usize).or(frames.last()).map(|frame| &**frame)
    }
}

/// The tick count of idle animations. It advances only while a player is present, and is 0 if motion is reduced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Beat(pub usize);

impl Beat {
    /// Idle animations change no more often than this, since each frame is costly in software rendering.
    pub const LENGTH: Duration = Duration::from_millis(125);

    pub(crate) fn idle_frame(self, animation: &Animation, offset: usize) -> &Picture {
        let frames = animation.frames(Pose::Idle);
        &frames[self.frame(frames.len(), animation.frame_time, offset)]
    }

    /// Returns the index of the frame that a loop shows on this beat. `offset` keeps neighbours out of step.
    pub(crate) fn frame(self, frames: usize, frame_time: Duration, offset: usize) -> usize {
        let beats = if self.0 > 0 { self.0 + offset } else { 0 };
        (beats as u128 * Self::LENGTH.as_millis() / frame_time.max(Self::LENGTH).as_millis()) as usize % frames.max(1)
    }
}
