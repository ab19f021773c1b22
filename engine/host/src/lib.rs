//! The I/O around a running game: loading its mods, and storing the player's saves, replays and settings.
//!
//! A [`ModLoader`] turns mods into rules, once or whenever their files change. A [`Home`] keeps the player's
//! files in a [`Storage`]. [`disk`] has the storage and the mod sources for a file system.
//!
//! ```
//! use delvers_host::{ProfileFiles, disk::Disk};
//! use delvers_view::ProfileStore;
//!
//! let folder = tempfile::tempdir().unwrap();
//! let mut profiles = ProfileFiles::new(Disk, folder.path().into());
//! let (profile, _) = profiles.open("Ada").unwrap();
//! profiles.save(&profile).unwrap();
//! assert_eq!(profiles.list()[0].0, "Ada");
//! ```

mod bundle;
#[cfg(not(target_family = "wasm"))]
pub mod crash;
#[cfg(not(target_family = "wasm"))]
pub mod disk;
mod home;
mod mod_loader;
mod profiles;
mod replays;
mod settings;
mod storage;
#[cfg(not(target_family = "wasm"))]
mod yaml_edits;
/// Nobody writes comments into the files that a browser keeps, so it is spared the download of an editor.
#[cfg(target_family = "wasm")]
mod yaml_edits {
    pub(crate) fn apply(_: &str, _: &serde_yaml::Value, _: &serde_yaml::Value) -> Option<String> {
        None
    }
}

pub use bundle::Bundle;
pub use home::Home;
#[cfg(not(target_family = "wasm"))]
pub use mod_loader::Watch;
pub use mod_loader::{Load, ModLoader};
pub use profiles::{Imported, ProfileFiles};
pub use replays::{ReplayFiles, read_replay};
pub use settings::{SettingsFile, SwitchesFile};
pub use storage::{Lock, Storage};
