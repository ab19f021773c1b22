//! Limits on what a mod may contain. Each is far above real use. Exceeding one stops the load with an error.

const MEGABYTE: u64 = 1024 * 1024;

pub const FILE_BYTES: u64 = 8 * MEGABYTE;
/// The total unpacked size of the files that are read from one mod.
pub const MOD_BYTES: u64 = 256 * MEGABYTE;
pub const MOD_FILES: usize = 20_000;
pub const FOLDER_DEPTH: usize = 32;
/// How deeply maps and lists may be nested.
pub const NESTING: usize = 48;
/// How many values YAML aliases may add to one file.
pub const ALIASED_VALUES: usize = 100_000;
/// The length of a chain of `extends`, or of loot tables.
pub const CHAIN: usize = 100;
pub const IMAGE_SIDE: u32 = 2048;
/// The total number of pixels in the sprites of all active mods.
pub const TOTAL_PIXELS: usize = 32 * 1024 * 1024;
/// The largest magnitude of any stat, count or parameter, so that sums of them cannot overflow.
pub const NUMBER: i32 = 1_000_000_000;
/// The size of a recording or a font, which may be larger than other files.
pub const RECORDING_BYTES: u64 = 64 * MEGABYTE;
pub const MUSIC_SECONDS: u32 = 600;
pub const SOUND_SECONDS: u32 = 20;
/// The number of notes in one track, and of steps in one part.
pub const SCORE_NOTES: usize = 50_000;
/// The number of frames in one sprite.
pub const FRAMES: usize = 256;
/// The number of characters that a player can type into a text field.
pub const TYPED: usize = 64;

/// The width and the height of a game's canvas, in pixels.
pub const CANVAS_SIDE: i32 = 1920;

/// The ways of moving that terrains name under `passable`, with `walk`.
pub const WAYS_OF_MOVING: usize = 15;
/// The terrains that are drawn beneath one terrain.
pub const TERRAIN_LAYERS: usize = 3;
