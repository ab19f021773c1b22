// Creature trait: marks the cell of a distant target that stands on a tag of `ground`. On the next turn
// that cell becomes deep water, and the creature comes up through it.

import "library/marks" as marks;
import "frozen/scripts/footing" as footing;
import "frozen/scripts/lane" as lane;

fn act(me) {
    let due = lane::due_cells(me);
    if !due.is_empty() {
        breach(me, due[0], this.power);
        return true;
    }
    let foe = me.target() ?? return false;
    let is_in_range = me.distance(foe) > 1 && me.distance(foe) <= this.range;
    if !is_in_range || !me.is_ready("lane", this.cooldown + 1) || !me.sees(foe) || !footing::is_on(foe, this.ground) {
        return false;
    }
    if foe.prop_at() != () || !marks::leaves_a_way_out(me, foe, [foe.pos]) {
        return false;
    }
    lane::announce(me, this.mark, [foe.pos]);
    say("Something knocks from below!", "warning");
    sound("ice_crack");
    true
}

fn breach(me, cell, power) {
    show_burst("ice_shatter", [cell]);
    sound("ice_break");
    let victim = actor_at(cell);
    if victim != () {
        me.hit(victim, "attack", power);
    }
    // A hole that would close the only way through can be waded.
    set_terrain_at(cell, if cell.would_cut_off() { "shallow_water" } else { "deep_water" });
    if actor_at(cell) == () {
        me.teleport(cell);
    }
}
