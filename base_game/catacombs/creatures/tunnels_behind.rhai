// Creature trait: marks its target's cell and the one behind with `effect`, and comes up behind on its next turn.

import "catacombs/creatures/late_marks" as late;
import "library/marks" as marks;

fn act(me) {
    let tunnel = me.recall("tunnel", ());
    me.remember("tunnel", ());
    if tunnel != () && tunnel.due == turn() {
        me.teleport(tunnel.exit);
        return true;
    }
    let foe = me.target() ?? return false;
    me.recall("tunnels_dug", 0) < this.times && late::can_begin(me, "dig", foe, this.range, this.cooldown)
        && exit_behind(me, foe, this.range, this.stopped_by) != () && late::begin(me, "dig")
}

fn on_round_end(me) {
    let foe = late::take_target(me, "dig") ?? return;
    let exit = exit_behind(me, foe, this.range, this.stopped_by) ?? return;
    // A foe with no other step to take is spared the blow, and only hemmed in.
    let is_hemmed_in = marks::steps_clear_of(foe, [exit]).is_empty();
    if is_hemmed_in && foe.is_hazard() {
        return;
    }
    me.cover(this.effect, if is_hemmed_in { [exit] } else { marks::sparing_a_cornered_hero([foe.pos, exit]) });
    me.remember("tunnel", #{ exit: exit, due: turn() + 1 });
    me.remember("tunnels_dug", me.recall("tunnels_dug", 0) + 1);
    show_burst("dust_puff", [me.pos]);
    say(text("{who} digs. Mind your back!", #{ who: me }), "warning");
}

// Returns the free cell beside the foe that is furthest from `me`, or `()` if there is no digging to it.
// The tunnel follows the floor, so it never passes a wall or a gate.
fn exit_behind(me, foe, range, stopped_by) {
    let route = path(me, foe) ?? return;
    if route.len() > range || !is_diggable(foe.pos, stopped_by) {
        return;
    }
    let exit = ();
    let furthest = squared_distance(me, foe);
    for cell in foe.neighbours() {
        let is_further = squared_distance(me, cell) > furthest;
        if is_further && cell.is_free() && !cell.is_hazard() && is_diggable(cell, stopped_by) {
            exit = cell;
            furthest = squared_distance(me, cell);
        }
    }
    exit
}

fn squared_distance(from, to) {
    let dx = from.pos.x - to.pos.x;
    let dy = from.pos.y - to.pos.y;
    dx * dx + dy * dy
}

fn is_diggable(cell, stopped_by) {
    for tag in stopped_by {
        if cell.ground_has_tag(tag) {
            return false;
        }
    }
    true
}
