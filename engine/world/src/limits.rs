//! What scripts may spend. Budgets count operations, never time, so that running out is as repeatable as any result.

/// One call from the engine into a script, with all that it calls.
pub const CALL_OPERATIONS: i64 = 250_000;
/// One actor's action, with every hook that it sets off.
pub const ACTION_OPERATIONS: i64 = 2_000_000;
/// Hooks set off by hooks.
pub const HOOK_CHAIN: u32 = 32;
/// Hooks waiting to run.
pub const QUEUED_HOOKS: usize = 20_000;
/// Scripts that the engine calls on behalf of a running script: rules and traits.
pub const NESTED_CALLS: u32 = 8;
/// How often a script may run out of budget in one round before it is skipped for the rest of it.
pub const OVERRUNS: u32 = 3;
pub const CALL_DEPTH: usize = 32;
pub const EXPRESSION_DEPTH: usize = 64;
pub const IMPORT_DEPTH: usize = 16;
/// Bytes of text, or entries of an array or map, in one value.
pub const VALUE_SIZE: usize = 20_000;
/// Arrays and maps inside each other.
pub const VALUE_DEPTH: usize = 16;
/// Things remembered by one actor, prop, level, run or profile.
pub const MEMORY_KEYS: usize = 1_000;
/// The entries in all of those together.
pub const MEMORY_SIZE: usize = 100_000;
pub const SPAWNS_PER_ROUND: u32 = 500;
pub const ACTORS: usize = 20_000;
/// Effects on cells, in one level.
pub const AREAS: usize = 1_000;
/// The lines of a `list` widget. Any more are left out.
pub const SHOWN_LINES: usize = 500;
pub const OPEN_PROMPTS: usize = 16;
/// Journeys from level to level that one command may set off.
pub const TRAVELS: usize = 8;

/// Named dice in one run, and the bytes in the name of one.
pub const DICE: usize = 256;
pub const DICE_NAME: usize = 100;
