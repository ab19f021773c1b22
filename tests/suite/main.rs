//! The product from outside: mostly the real binary in a temporary folder. One test binary, so that it links once.

mod bot;
mod damaged_input;
mod diagnostics;
mod files;
mod generation;
mod help_in_play;
mod interface;
mod languages;
mod limits;
mod many_mods;
mod patches;
mod player;
mod project;
mod reloading;
mod sandbox;
mod saves;
mod scripting;
mod settings;
mod sound;
mod sprites;
mod support;
mod survival;
mod text_fits;
mod verbs;
mod window;
