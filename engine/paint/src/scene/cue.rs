//! Short animations.

use super::Look;
use delvers_content::{
    Ref,
    defs::{Pose, SpriteDef, Tone},
};
use delvers_grid::{Pos, Rect};
use std::time::Duration;

/// One short animation. The first four move the figure of the creature that they belong to.
#[derive(Clone)]
pub enum Cue {
    /// A creature steps to its cell from another.
    Slide {
        from: Pos,
    },
    Lunge {
        toward: Pos,
    },
    /// A creature that is hit turns white.
    Flash,
    Posed(Pose),
    Sparks {
        at: Pos,
    },
    Death {
        look: Look,
        body: Rect,
        faces_left: bool,
    },
    /// A sprite's frames play over a creature.
    Overlay {
        at: Pos,
        sprite: Ref<SpriteDef>,
        length: Duration,
    },
    /// A number or a word that floats up. `row` keeps several over one cell apart.
    Caption {
        at: Pos,
        text: String,
        tone: Tone,
        row: i32,
    },
    Flight {
        sprite: Ref<SpriteDef>,
        from: Pos,
        to: Pos,
    },
    Burst {
        sprite: Ref<SpriteDef>,
        cells: Vec<Pos>,
    },
    /// The view shakes when the hero is hurt.
    Jolt,
    /// A new level fades in from black.
    FadeIn,
    /// The pause between the end of a run and its last screen. It draws nothing.
    Ending,
}

/// A cue, and how far it has played, from 0 to 1.
pub type CueFrame = (Cue, f32);
