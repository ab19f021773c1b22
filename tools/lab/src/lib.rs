//! Bots that can play any game, and statistics of their runs.
//!
//! A [`Bot`] chooses one command at a time. [`sim::Lab`] lets it play many seeds and adds up how they went.
//!
//! ```
//! use delvers_content::{Loader, Location, Search};
//! use delvers_lab::Bot;
//! use delvers_world::{Compiler, Start, World};
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions)]);
//! let rules = Compiler::default().compile(&mut Loader::default().load(&Search::for_game("tiny", vec![tiny])));
//!
//! let mut world = World::start(rules.unwrap(), &Start::default());
//! let command = Bot::default().decide(&mut world).unwrap();
//! assert_eq!(world.play(&command), Ok(()));
//! ```

mod bot;
mod random_bot;
pub mod sim;

pub use bot::{Bot, BotSettings, Choice, Effort, Style};
pub use random_bot::RandomBot;
