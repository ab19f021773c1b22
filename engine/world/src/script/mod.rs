//! The Rhai scripting layer: compiling and checking scripts, their sandbox, and the host functions that they call.
//!
//! Scripts hold ids, never borrows. While one runs, the world is lent to it through a thread-local, so no lock is
//! held and a host function may call back into other scripts.
//!
//! Rhai's types stay inside this module. The rest of the crate passes [`Value`]s and [`Facts`].

mod api;
mod arguments;
mod budget;
mod callbacks;
mod compile;
mod console;
mod dispatch;
mod errors;
mod floats;
mod habits;
mod handles;
mod infer;
mod lending;
mod lint;
mod outline;
mod reads;
mod replacements;
mod sandbox;
mod shown;
mod values;

pub use api::{ApiEntry, ApiSort, api_definitions, api_entries, api_reference};
pub(crate) use arguments::{Facts, Value, facts};
pub(crate) use budget::charge;
pub(crate) use callbacks::{Callback, Entry, Function, Hook, Rule};
pub(crate) use compile::{Script, ScriptCache, name_bit};
pub use console::Console;
pub(crate) use dispatch::{Dispatch, Failed, run_step};
pub(crate) use handles::ItemHandle;
pub(crate) use lending::Easel;
pub(crate) use sandbox::with_deep_stack;
pub use shown::{Depicted, ShownLine};
pub(crate) use values::{This, weigh_data};
use values::{expect, from_data, list, optional, to_text, tone_named, type_name};
