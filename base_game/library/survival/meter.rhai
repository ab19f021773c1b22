// Helpers for meters. A meter of a fixed size belongs under a system's `meters:`, and needs only `has_fallen_to`. The
// other functions keep a meter whose capacity a script works out during play, such as one that grows with a stat.
// The run remembers under `key` how many rounds are used up.

fn percent(key, capacity) {
    percent_left(run().recall(key, 0), capacity)
}

// Rounded up, so that the meter shows 0 only when it is empty.
fn percent_left(used, capacity) {
    if used >= capacity { 0 } else { ((capacity - used) * 100 + capacity - 1) / capacity }
}

// Uses up one round, unless in a haven. Returns the percentage before and after, for `has_fallen_to`.
fn drain(key, capacity) {
    let used = run().recall(key, 0);
    let before = percent_left(used, capacity);
    if before == 0 || hero().rule("in_haven", false) {
        return #{ before: before, now: before };
    }
    run().remember(key, used + 1);
    #{ before: before, now: percent_left(used + 1, capacity) }
}

fn refill(key, capacity, share) {
    run().remember(key, max(min(run().recall(key, 0), capacity) - capacity * share / 100, 0));
}

// Whether this change took the meter from above the percentage `mark` to it or below.
fn has_fallen_to(change, mark) {
    change.before > mark && change.now <= mark
}
