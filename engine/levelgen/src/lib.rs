//! Level generation: the layout of a level, and the spots where things can stand in it.
//!
//! [`RoomsAndCorridors`] generates a layout. A [`Draft`] then hands out its free cells so that nothing blocks the way.
//! This crate knows no definitions: the caller decides what stands on each spot.
//!
//! ```
//! use delvers_grid::Random;
//! use delvers_levelgen::{Draft, RoomsAndCorridors};
//!
//! let generator = RoomsAndCorridors {
//!     rooms: 3..=3,
//!     room_size: 6..=8,
//!     corridor_percent: 50,
//!     corridor_length: 2..=5,
//!     loops: 0,
//!     rounding: 1,
//!     shapes: Vec::new(),
//! };
//! let mut random = Random::stream(7, "cellar");
//! let (layout, _) = generator.generate(&[], &mut random);
//! let mut draft = Draft::new(&layout, |_| false, &mut random);
//! let barrel = draft.take_prop_spot(true).unwrap();
//! assert!(layout.room_at(barrel).is_some() && barrel != draft.start());
//! ```

mod draft;
mod rooms;
mod shape;

pub use draft::{Draft, start_of};
pub use rooms::RoomsAndCorridors;
pub use shape::{Footprint, Shape};
