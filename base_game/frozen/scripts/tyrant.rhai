// Behaviour of `rime_tyrant`: uses the traits of his current phase, or else attacks or chases the target.
// He teleports away when a new phase begins, so that the whole fight does not happen on one spot.

import "library/hints" as hints;
import "library/rooms" as rooms;

fn on_wake(me) {
    hints::once("tyrant", "Look about you. His own lair can hurt him.");
}

fn on_phase(me) {
    me.remember("retreats", me.pool("hp") < me.stat("hp")); // not for the phase that he spawns in
}

fn act(me) {
    let foe = me.target() ?? return;
    if me.recall("retreats", false) {
        me.remember("retreats", false);
        teleport_away(me, foe, this.retreat);
    }
    if !me.use_traits() && !me.attack(foe) && !is_dodging(foe, me) {
        me.step_toward(foe);
    }
}

// Goes to the furthest place in the room, up to `steps` from the foe, where his whole body has safe footing.
fn teleport_away(me, foe, steps) {
    let best = ();
    let best_distance = me.distance(foe);
    let span = me.cells[-1].x - me.pos.x;
    for corner in rooms::middle(me) {
        let distance = gap(corner.x, span, foe.pos.x) + gap(corner.y, span, foe.pos.y);
        if distance > best_distance && distance <= steps {
            let body = body_at(me, corner);
            if body.all(|cell| cell.is_free() && !cell.is_hazard()) && path(me, corner) != () {
                best = body;
                best_distance = distance;
            }
            if best_distance == steps {
                break;
            }
        }
    }
    if best != () {
        show_burst("frozen_dark_burst", me.cells + best);
        me.teleport(best[0]);
    }
}

// Returns how far `point` lies outside the range from `first` to `first + span`.
fn gap(first, span, point) {
    if point < first { first - point } else { max(point - first - span, 0) }
}

// Returns the cells that he would fill with his top left one on `corner`.
fn body_at(me, corner) {
    let body = [];
    for cell in me.cells {
        body.push(corner.offset(cell.x - me.pos.x, cell.y - me.pos.y));
    }
    body
}

// Returns whether the target stands on cells that the Tyrant marked. He does not walk then, because he might take the
// target's only safe cell.
fn is_dodging(foe, me) {
    for area in areas() {
        if area.source == me && foe.pos in area.cells {
            return true;
        }
    }
    false
}
