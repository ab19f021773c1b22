//! How a command becomes changes: it is checked, turned into an action, and carried out; then everyone else acts.

mod aim;
mod check;
mod combat;
mod counters;
mod dialogue;
mod effects;
mod items;
mod movement;
mod prompts;
mod quests;
mod round;
mod senses;
mod terrain;
mod travel;

pub(crate) use combat::Blow;
pub use prompts::Offer;
pub(crate) use terrain::TERRAINS;
