//! How a thing is drawn, and which frame of it shows.

use crate::{app::Painted, motion::Motion};
use delvers_content::{
    Content, Picture, Ref,
    defs::{ActorDef, Color, ItemDef, Pose, PropDef, SpriteDef},
};
use delvers_world::Actor;

/// How something is drawn: by its sprite, or else as a letter.
#[derive(Clone)]
pub(crate) struct Look {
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

    pub fn of_actor(actor: &Actor, content: &Content) -> Self {
        let look = Self::of_kind(&content[&actor.def]);
        Self { sprite: actor.phase_def(content).and_then(|phase| phase.sprite.clone()).or(look.sprite), ..look }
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
    pub fn idle_frame<'a>(
        &self,
        content: &'a Content,
        motion: &Motion,
        offset: usize,
        painted: &mut Painted,
    ) -> Option<&'a Picture> {
        let animation = content.animation(self.sprite.as_ref()?)?;
        let frames = animation.frames(Pose::Idle);
        painted.has_idle_motion |= frames.len() > 1;
        Some(&frames[motion.idle_frame(frames.len(), animation.frame_time, offset)])
    }

    /// The frame that is `progress` of the way through a pose, if its sprite has any for that.
    pub fn posed_frame<'a>(&self, content: &'a Content, pose: Pose, progress: f32) -> Option<&'a Picture> {
        let frames = content.animation(self.sprite.as_ref()?)?.frames(pose);
        frames.get((progress * frames.len() as f32) as usize).or(frames.last()).map(|frame| &**frame)
    }
}
