//! The count of operations that the running script may still spend.

use std::cell::Cell;

thread_local! {
    /// Rhai's own limit misses work done in callbacks such as `map`, so the count is kept here.
    static FUEL: Cell<i64> = const { Cell::new(0) };
}

/// Counts work that the engine does for a script against that script's budget.
pub(crate) fn charge(operations: usize) {
    FUEL.set(FUEL.get().saturating_sub(operations as i64));
}

/// Counts one operation of the interpreter. Returns false if the budget was used up already.
#[inline]
pub(super) fn spend_one() -> bool {
    FUEL.replace(FUEL.get() - 1) > 0
}

pub(super) fn remaining() -> i64 {
    FUEL.get()
}

pub(super) fn reset_to(operations: i64) {
    FUEL.set(operations);
}
