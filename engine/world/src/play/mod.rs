//! How a command becomes changes: it is checked, turned into an action, and carried out; then everyone else acts.

mod abilities;
mod aim;
mod check;
mod combat;
mod copies;
mod counters;
mod deeds;
mod dialogue;
mod effects;
mod followers;
mod items;
mod movement;
mod prompts;
mod quests;
mod round;
mod senses;
mod sides;
mod speed;
mod steering;
mod targeting;
mod terrain;
mod travel;

pub(crate) use combat::Blow;
pub use deeds::DeedState;
pub use prompts::{Offer, affix_of, variant_of};
pub(crate) use terrain::TERRAINS;
pub(crate) use {aim::Aiming, targeting::Crowd};
