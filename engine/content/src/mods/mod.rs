//! Finding mods, choosing and ordering the active ones, and reading their files.

mod archive;
mod discover;
mod files;
mod folder;
mod manifest;
mod order;
mod select;
mod usage;

pub(crate) use discover::Candidate;
pub use files::Location;
pub(crate) use files::{FileIndex, Files, Role};
pub use folder::{files_under, yaml_files_under};
pub(crate) use folder::{read_file, stamp_of};
pub(crate) use manifest::Manifest;
pub(crate) use select::select;
pub use select::{ModEntry, ModState, Search};
pub use usage::Usage;
