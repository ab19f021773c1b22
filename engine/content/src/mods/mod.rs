//! Finding mods, choosing and ordering the active ones, and reading their files.

mod archive;
mod discover;
mod entry;
mod files;
mod location;
mod manifest;
mod order;
mod search;
mod select;
mod usage;

pub use archive::{paths_in_zip, read_zip};
pub(crate) use discover::Candidate;
pub use entry::{ModEntry, ModState};
pub use files::{Files, Role, is_clutter, read_limited, unreadable};
pub use location::{Location, ModSource};
#[cfg(feature = "schemars")]
pub(crate) use manifest::Manifest;
pub use search::Search;
pub(crate) use select::select;
pub use usage::Usage;
