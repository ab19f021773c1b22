// Creature trait: runs behind a cart whose track leads to its target, and marks the run. Until then it waits by a cart.

import "base:library/marks" as marks;
import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/dash" as dash;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if marks::are_pending(me) {
        me.show_pose("attack");
        return true;
    }
    if track::is_rail(foe) && me.is_ready("shunts", this.cooldown + 1) {
        for line in track::runs(foe, this.length) {
            let cart = line.find(|cell| cell.ground_has_tag("cart")) ?? continue;
            if shunt(me, foe, cart, this) {
                return true;
            }
        }
    }
    lies_in_wait(me, foe, this)
}

fn shunt(me, foe, cart, how) {
    if carts::is_announced(cart) {
        return false;
    }
    for post in cart.neighbours() {
        let cells = track::run_from(post, cart, how.length);
        if foe.pos in cells && marks::leaves_a_way_out(me, foe, cells + [post]) && dash::to(me, post, how.pace) {
            carts::announce(me, how.mark, cart, cells);
            me.start_cooldown("shunts");
            say(text("{name} leans on a cart!", #{ name: me }), "warning");
            return true;
        }
    }
    false
}

// It waits only `patience` turns in all, so that it comes to be fought in the end.
fn lies_in_wait(me, foe, how) {
    let waited = me.recall("waited", 0);
    if waited >= how.patience || me.distance(foe) <= 2 {
        return false;
    }
    let cart = me.square(how.pace).filter(|cell| cell.ground_has_tag("cart")).nearest_first(me).get(0) ?? return false;
    let post = track::rails_beside(cart).nearest_first(foe).pop() ?? return false;
    me.remember("waited", waited + 1);
    if me.pos != post {
        me.step_toward(post);
    }
    true
}
