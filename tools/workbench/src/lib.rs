//! What modders and designers run: loading and watching mods, scenarios, maps, a bot, and play without a window.
//!
//! ```
//! use delvers_content::{Location, Search};
//! use delvers_workbench::{Library, scenario};
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let test = "steps: [right, { expect: { hero: { at: [2, 0] } } }]";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions), ("tests/walk.yaml", test)]);
//!
//! let load = Library::new(Search::for_game("tiny", vec![tiny])).load();
//! let verdicts = scenario::run_file(&load.scenarios[0], &load.rules.unwrap());
//! assert!(verdicts[0].faults.is_empty());
//! ```

mod bot;
mod choices;
pub mod crash;
pub mod drive;
mod file_names;
mod film;
mod fumble;
mod library;
pub mod map;
mod observe;
pub mod pack;
pub mod replays;
mod saves;
pub mod scaffold;
pub mod scenario;
pub mod sim;
mod sources;
mod trial;
mod yaml_edits;

pub use bot::{Bot, Style};
pub use choices::{SettingsFile, Switches};
pub use file_names::portable_file_name;
pub use fumble::Fumbler;
pub use library::{Library, Load, Watch};
pub use saves::Saves;
pub use sources::check_is_no_source;
pub use trial::try_levels;
