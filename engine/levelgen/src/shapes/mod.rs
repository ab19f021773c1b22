//! The shapes: steps that dig a level's outline out of solid rock. Each keeps to the area that it is given.

mod caves;
mod maze;
mod partition;
mod rooms;
mod sample;
mod tunnels;

pub use caves::Caves;
pub use maze::Maze;
pub use partition::Partition;
pub use rooms::RoomsAndCorridors;
pub use sample::Sample;
pub use tunnels::Tunnels;
