//! The product from outside: mostly the real binary in a temporary folder. One test binary, so that it links once.

mod bot;
mod damaged_input;
mod diagnostics;
mod files;
mod generation;
mod interface;
mod limits;
mod many_mods;
mod patches;
mod project;
mod reloading;
mod sandbox;
mod saves;
mod scripting;
mod support;
mod survival;
mod verbs;
mod window;
