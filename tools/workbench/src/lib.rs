//! The modder's tools: checking levels, running scenarios, playing without a window, packing, and starting a new mod.
//!
//! ```
//! use delvers_content::{Location, Search};
//! use delvers_host::ModLoader;
//! use delvers_workbench::scenario;
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let test = "steps: [right, { expect: { hero: { at: [2, 0] } } }]";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions), ("tests/walk.yaml", test)]);
//!
//! let load = ModLoader::new(Search::for_game("tiny", vec![tiny])).load();
//! let verdicts = scenario::run_file(&load.scenarios[0], &load.rules.unwrap());
//! assert!(verdicts[0].faults.is_empty());
//! ```

pub mod bundle;
#[cfg(not(target_family = "wasm"))]
pub mod drive;
mod file_names;
#[cfg(not(target_family = "wasm"))]
mod film;
#[cfg(not(target_family = "wasm"))]
mod input_text;
mod level_check;
pub mod map;
// Only `drive` observes the whole world.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod observe;
pub mod pack;
mod replay_check;
pub mod scaffold;
pub mod scenario;
#[cfg(not(target_family = "wasm"))]
mod sources;

pub use file_names::{id_from_name, portable_file_name};
pub use level_check::{DEFAULT_SEEDS, check_levels_of, with_level_checks};
pub use replay_check::{ReplayCheck, check_replay};
#[cfg(not(target_family = "wasm"))]
pub use sources::check_safe_to_overwrite;
