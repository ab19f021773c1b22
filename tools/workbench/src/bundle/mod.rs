//! Making a folder or a page that plays one mod on its own.

#[cfg(not(target_family = "wasm"))]
mod folder;
mod icon;
#[cfg(not(target_family = "wasm"))]
mod program;
mod web;

pub use web::WebTemplate;
#[cfg(not(target_family = "wasm"))]
pub use {
    folder::{Contents, stranger_in},
    program::Program,
};

/// The folder of the mods. Its name is no mod's id, so it is never the program's name too.
pub const MODS: &str = "Game Files";
