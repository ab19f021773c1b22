//! A run of a turn-based tile game: its state, the commands that change it, and the scripts that give it rules.
//!
//! [`Rules`] is content with its scripts compiled; a reload swaps it whole. A [`World`] plays one [`Command`] at a
//! time and reports what happened as [`Event`]s. Nothing here touches files, the clock or the screen, so the same
//! rules, seed and commands always give the same run.
//!
//! ```
//! use delvers_content::{Loader, Location, Search};
//! use delvers_grid::{Direction, Pos};
//! use delvers_world::{Command, Compiler, Refusal, Start, World};
//!
//! let manifest = "id: tiny\ngame: { hero: knight, first_level: hall, pools: { life: { vital: true } } }";
//! let definitions = "actors: { knight: { stats: { life: 3 } } }\nlevels: { hall: { map: '#@.#' } }";
//! let tiny = Location::in_memory("tiny", [("mod.yaml", manifest), ("all.yaml", definitions)]);
//! let mut loaded = Loader::default().load(&Search::for_game("tiny", vec![tiny]));
//! let rules = Compiler::default().compile(&mut loaded).unwrap();
//!
//! let mut world = World::start(rules, &Start::default());
//! assert_eq!(world.play(&Command::Step(Direction::Right)), Ok(()));
//! assert_eq!(world.play(&Command::Step(Direction::Right)), Err(Refusal::Blocked));
//! assert_eq!(world.hero().at, Pos::new(2, 0));
//! ```

mod cheats;
mod command;
mod event;
mod experiments;
mod generate;
mod ground;
mod history;
mod imagine;
mod limits;
mod loot;
mod map_reload;
mod migrate;
mod options;
mod play;
mod profile;
mod query;
mod reconcile;
mod replay;
mod route;
mod rules;
mod save;
mod script;
mod start;
mod state;
mod world;

pub use cheats::RewindPoint;
pub use command::{Command, Refusal, Usable};
pub use event::{Event, ItemLabel, Named, Text, Who};
use generate::Blueprint;
pub use generate::{Sketch, sketch_steps};
pub use ground::{Glow, GroundForecast};
pub use history::{RunRecord, StoredText};
pub use play::{DeedState, Offer, affix_of, variant_of};
pub use profile::{Opened, Profile, WaitingRun, Wanted};
pub use reconcile::{Reconciled, ResumeError};
pub use replay::{Difference, Playback, Recorder, Replay, ReplayError};
pub use route::KnownMap;
pub use rules::{Compiler, Rules};
pub use save::SaveError;
pub use script::{ApiEntry, ApiSort, Console, Depicted, ShownLine, api_definitions, api_entries, api_reference};
pub use start::{ActorOverride, ActorSetup, Start};
pub use state::{
    ActiveEffect, Actor, ActorId, Alertness, Area, Data, Date, Dated, Field, GoalState, Item, Level, Outcome,
    ProfileMemory, Prompt, Prop, Stack, State,
};
pub use world::World;
