// Creature trait: marks a run for every cart within `earshot`, each the way that passes nearest to its target.

import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if !me.is_ready("whistles", this.cooldown) {
        return false;
    }
    let has_marked = false;
    for prop in props() {
        if prop.has_tag("cart") && me.distance(prop) <= this.earshot && me.sees(prop) && !carts::is_announced(prop) {
            has_marked |= carts::announce(me, this.mark, prop, track::run_toward(prop, foe, this.length));
        }
    }
    me.start_cooldown("whistles");
    if has_marked {
        sound("mine_whistle");
        say("It whistles, and the carts obey!", "warning");
    }
    // The whistle takes no turn.
    false
}
