// Behaviour of `elder_god`: uses the traits of its current phase, or else attacks or chases the target.
// Where it is too large to walk, or the target is more than `leash` steps away, it sinks and rises nearer.

import "arena/scripts/body" as body;
import "arena/scripts/floor" as floor;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return;
    // It keeps still while its marks are down, so that a dodge is not punished with a blow.
    if marks::are_pending(me) || return_to_centre(me, this.centre) {
        return;
    }
    if me.distance(foe) > this.leash && resurface(me, foe, this.surfaces_at) {
        return;
    }
    if !me.use_traits() && !me.attack(foe) && !me.step_toward(foe) {
        resurface(me, foe, this.surfaces_at);
    }
}

fn on_phase(me) {
    me.remember("is_due_at_centre", me.pool("hp") < me.stat("hp"));
}

// Once in each later phase, takes the god back to the middle of that phase's floor. Returns whether it moved.
fn return_to_centre(me, centre) {
    if !me.recall("is_due_at_centre", false) {
        return false;
    }
    me.remember("is_due_at_centre", false);
    let heart = floor::find(centre) ?? return false;
    let corner = body::corner_around(heart, body::side(me));
    heart !in me.cells && me.can_enter(corner) && sink(me, corner, text("It sinks, and rises at the eye!", #{}))
}

// Moves the god nearer to the target, to `steps` from it if there is room, and never out of the god's own room.
// Returns whether it moved.
fn resurface(me, foe, steps) {
    let side = body::side(me);
    let furthest = min(steps, me.distance(foe) - 1);
    let best = ();
    let best_gap = 0;
    for corner in me.room_cells(400).nearest_first(me) {
        let gap = body::gap(corner, side, foe.pos);
        if gap > best_gap && gap <= furthest && me.can_enter(corner) {
            best = corner;
            best_gap = gap;
        }
    }
    best != () && sink(me, best, text("It sinks, and rises nearer!", #{}))
}

fn sink(me, corner, message) {
    let left = me.cells;
    if !me.teleport(corner) {
        return false;
    }
    show_burst("elder_undertow", left);
    sound("stalker_rise");
    say(message, "warning");
    true
}

// Removes the other enemies and raises `on_world_saved`. The level's trait `finale` decides what happens next.
fn on_death(me) {
    if hero().alive {
        for enemy in enemies() {
            enemy.remove();
        }
        hero().emit("world_saved", #{});
    }
}
