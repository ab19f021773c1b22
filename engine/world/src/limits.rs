//! Limits on scripts. Budgets count operations, never time, so that exceeding one is deterministic.

/// Operations in one call from the engine into a script, including everything that it calls.
pub const CALL_OPERATIONS: i64 = 250_000;
/// Operations in one actor's action, including every hook that it triggers.
pub const ACTION_OPERATIONS: i64 = 2_000_000;
/// The length of a chain of hooks that trigger each other.
pub const HOOK_CHAIN: u32 = 32;
/// Hooks waiting to run.
pub const QUEUED_HOOKS: usize = 20_000;
/// The nesting depth of the scripts (rules and traits) that the engine calls on behalf of a running script.
pub const NESTED_CALLS: u32 = 8;
/// How often a script may run out of budget in one round before it is skipped for the rest of it.
pub const OVERRUNS: u32 = 3;
pub const CALL_DEPTH: usize = 32;
pub const EXPRESSION_DEPTH: usize = 64;
pub const IMPORT_DEPTH: usize = 16;
/// Bytes of text, or entries of an array or map, in one value.
pub const VALUE_SIZE: usize = 20_000;
/// The nesting depth of arrays and maps.
pub const VALUE_DEPTH: usize = 16;
/// Keys in the memory of one actor, prop, level, run or profile.
pub const MEMORY_KEYS: usize = 1_000;
/// The total size of one memory, in entries, counting those in nested values.
pub const MEMORY_SIZE: usize = 100_000;
pub const SPAWNS_PER_ROUND: u32 = 500;
pub const ACTORS: usize = 20_000;
/// Effects on cells, in one level.
pub const AREAS: usize = 1_000;
/// The lines of a `list` widget. Any more are left out.
pub const SHOWN_LINES: usize = 500;
pub const OPEN_PROMPTS: usize = 16;
/// Level changes that one command may trigger.
pub const TRAVELS: usize = 8;

/// Named random streams in one run.
pub const DICE: usize = 256;
/// Named cooldowns on one actor.
pub const COOLDOWNS: usize = 256;
/// Bytes in the name of a random stream or a cooldown.
pub const NAME_BYTES: usize = 100;
/// How often one reaction may happen on one cell in one action, when reactions set each other off.
pub const REACTIONS_ON_A_CELL: u8 = 32;
/// Operations in one call of a level step's `generate`, and in all such calls for one level.
pub const STEP_OPERATIONS: i64 = 12_000_000;
pub const LEVEL_OPERATIONS: i64 = 30_000_000;
/// The most drafts that are generated for one level.
pub const DRAFTS: usize = 20;
/// The variants that one level can have at once.
pub(crate) const VARIANTS: usize = 16;
