//! Positions, field of view, paths and seeded randomness: pure algorithms on a square grid with four-way or eight-way moves.
//!
//! Nothing here knows what stands on a cell. Callers pass closures that say what blocks a step or a ray.
//!
//! ```
//! use delvers_grid::{Compass, FlowMap, Pos, TextMap};
//!
//! let map = TextMap::parse("#####\n#@+.#\n#####").unwrap();
//! assert_eq!(map.layout.rooms().len(), 2);
//!
//! let flow = FlowMap::toward(Compass::Four, Pos::new(1, 1), map.layout.size(), |pos| map.layout.is_open(pos));
//! assert_eq!(flow.distance(Pos::new(3, 1)), Some(2));
//! ```

mod amounts;
mod compass;
mod direction;
mod flow;
mod frontier;
mod grid;
mod layout;
mod nearby;
mod nearest;
mod path;
mod pos;
mod random;
mod sight;
mod text_map;

pub use amounts::Amounts;
pub use compass::Compass;
pub use direction::Direction;
pub use flow::FlowMap;
pub use grid::Grid;
pub use layout::{Cell, Layout, RoomId};
pub use nearby::NearbySearch;
pub use nearest::NearestMap;
pub use path::{cheapest_path, first_step_around, flood, path_to_nearest};
pub use pos::{Pos, Rect, Size};
pub use random::Random;
pub use sight::{field_of_view, line_of_sight};
pub use text_map::{MAX_MAP_SIDE, TextMap, TextMapError};
