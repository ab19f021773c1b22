//! Bounds on what a mod may supply. Each is far above real use; past one, loading stops with a message.

const MEGABYTE: u64 = 1024 * 1024;

pub const FILE_BYTES: u64 = 8 * MEGABYTE;
/// All the files that are read from one mod, unpacked.
pub const MOD_BYTES: u64 = 256 * MEGABYTE;
pub const MOD_FILES: usize = 20_000;
pub const FOLDER_DEPTH: usize = 32;
/// Maps and lists inside each other.
pub const NESTING: usize = 48;
/// The values that aliases may add to one file.
pub const ALIASED_VALUES: usize = 100_000;
/// The length of a chain of `extends`, or of loot tables.
pub const CHAIN: usize = 100;
pub const IMAGE_SIDE: u32 = 2048;
/// All the pixels of all the active mods' sprites.
pub const TOTAL_PIXELS: usize = 32 * 1024 * 1024;
/// The largest size of any stat, count or parameter, so that sums of them cannot overflow.
pub const NUMBER: i32 = 1_000_000_000;
/// An OGG or WAV file, which may be larger than others.
pub const RECORDING_BYTES: u64 = 64 * MEGABYTE;
pub const MUSIC_SECONDS: u32 = 600;
pub const SOUND_SECONDS: u32 = 20;
/// The notes of one track, and the steps of one part.
pub const SCORE_NOTES: usize = 50_000;
/// The frames of one sprite.
pub const FRAMES: usize = 256;
/// The characters of what a player types.
pub const TYPED: usize = 64;

/// The pixels that screens are laid out on.
pub const CANVAS: delvers_grid::Size = delvers_grid::Size { w: 480, h: 270 };
