//! Level generation: a draft of a level, the steps that shape and dress it, and the spots where things can stand in it.
//!
//! A [`Draft`] starts as solid rock. Shapes such as [`Caves`] dig it, and steps such as [`River`] dress it. [`Finish`]
//! joins what is cut off, cuts open floor into regions and picks the start. [`Spots`] then hands out free cells so that
//! nothing blocks the way. This crate knows no definitions: the caller numbers its terrains and marks.
//!
//! ```
//! use delvers_grid::{Random, Size};
//! use delvers_levelgen::{Caves, Draft, Finish, Spots};
//!
//! let (mut draft, mut random) = (Draft::solid(Size { w: 40, h: 30 }), Random::stream(7, "grotto"));
//! let area = draft.interior();
//! Caves { floor_percent: 55, smoothing: 4 }.dig(&mut draft, area, &mut random);
//! let finish = Finish { joins: true, causeway: None, region_size: 90, region_sight: 30 };
//! let level = finish.apply(&mut draft, &mut random).unwrap();
//! let barrel = Spots::new(&level, |_| false, &mut random).take_prop_spot(true).unwrap();
//! assert!(level.layout.room_at(barrel).is_some() && barrel != level.start);
//! ```

mod draft;
mod dressing;
mod finish;
mod footprint;
mod join;
mod noise;
mod regions;
mod shapes;
mod spots;

pub use draft::{Draft, Footing, Lock, Mark, Paint, SetPiece};
pub use dressing::{
    Lake, Patches, River, Seal, add_doors, add_lair, add_secret_doors, add_set_piece, add_vault, lock_a_room,
};
pub use finish::{Finish, Finished, Unfinished};
pub use footprint::{Footprint, Shape};
pub use noise::Noise;
pub use shapes::{Caves, Maze, Partition, RoomsAndCorridors, Sample, Tunnels};
pub use spots::Spots;
