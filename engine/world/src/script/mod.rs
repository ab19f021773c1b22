//! Rhai: compiling and checking scripts, the sandbox that they run in, and what they can call.
//!
//! Scripts hold ids, never borrows. While one runs, the world is lent to it through a thread-local, so no lock is
//! held and a host function may call back into other scripts.

mod api;
mod callbacks;
mod compile;
mod console;
mod dispatch;
mod errors;
mod habits;
mod infer;
mod lint;
mod outline;
mod reads;
mod replacements;
mod sandbox;
mod values;

pub(crate) use api::{ItemHandle, tone_named};
pub use api::{api_definitions, api_reference};
pub(crate) use callbacks::{Callback, Entry, Function, Hook, Rule};
pub(crate) use compile::{Script, ScriptCache, name_bit};
pub use console::Console;
pub(crate) use dispatch::{Dispatch, Failed};
pub(crate) use sandbox::{charge, with_deep_stack};
pub(crate) use values::{This, expect, facts, from_data, list, optional, to_text, type_name, weigh_data};
