//! The steps that dress a shape: water and other terrain, doors, vaults and locks.

mod doors;
mod locks;
mod vaults;
mod water;

pub use doors::{add_doors, add_secret_doors};
pub use locks::{Seal, lock_a_room};
pub use vaults::{add_lair, add_set_piece, add_vault};
pub use water::{Lake, Patches, River};
