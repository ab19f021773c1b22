//! The file system: mods in folders and zips, watching them for changes, and the player's files.

mod folder;
mod mod_path;
mod storage;
mod watch;

pub use folder::{files_under, read_file, yaml_files_under};
pub use mod_path::location;
pub use storage::Disk;
pub(crate) use watch::{Waker, Watcher};
