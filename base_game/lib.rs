//! The mod `base`, embedded so that an installed game needs no files.
//!
//! ```
//! assert!(delvers_base_game::FILES.iter().any(|(path, _)| *path == "mod.yaml"));
//! ```

/// Each file's path, with `/` between its parts, and its bytes.
pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/base.rs"));
