//! Builds a level from its definition and a seed.
//!
//! A drawn level is copied from its map. A generated one is drafted by its steps, finished, and then filled.

mod blueprint;
mod drafting;
mod legend;
mod palette;
mod recipe;
mod scatter;
mod steps;

pub(crate) use blueprint::Blueprint;
pub use drafting::{Sketch, sketch_steps};
pub(crate) use legend::Placed;
pub(crate) use palette::Palette;

use delvers_content::Content;

/// The squared distance from which the hero enters a region by seeing into it. It is bounded, so that in a game with
/// endless sight one look does not wake a whole cavern.
pub(crate) fn region_sight(content: &Content) -> u32 {
    (content.game().sight.get() as u32).min(64)
}
