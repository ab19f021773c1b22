//! The I/O around a running game: loading its mods, and storing the player's saves, replays and settings.
//!
//! A [`ModLoader`] turns mods into rules, once or whenever their files change. [`ProfileFiles`], [`ReplayFiles`],
//! [`SettingsFile`] and [`SwitchesFile`] keep the player's data in a [`Storage`]. [`disk`] has the storage and the mod
//! sources for a file system.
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
pub mod crash;
pub mod disk;
mod mod_loader;
mod profiles;
mod replays;
mod settings;
mod storage;
mod yaml_edits;

pub use bundle::Bundle;
pub use mod_loader::{Load, ModLoader, Watch};
pub use profiles::ProfileFiles;
pub use replays::{ReplayFiles, read_replay};
pub use settings::{SettingsFile, SwitchesFile};
pub use storage::{Lock, Storage};
