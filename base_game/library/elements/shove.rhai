// Module: pushes an actor so that gear can take part. Use it instead of `push` when an actor does the pushing.

// Pushes the target straight back from the place `from`, by `cells` after `rule_shove_cells`. Raises `on_shoved` for the
// pusher, and returns how far the target moved.
fn back(pusher, target, from, cells) {
    if !target.alive || !target.rule("may_be_moved", true) {
        return 0;
    }
    let wanted = pusher.rule("shove_cells", cells, #{ target: target });
    let start = target.pos;
    let moved = target.push(from, wanted);
    pusher.emit("shoved", #{ target: target, from: start, moved: moved, was_stopped: moved < wanted });
    moved
}
