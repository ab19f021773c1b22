// Creature trait: runs to a timber whose beams are over its target, and bites through it. It then gets out from under.

import "base:library/marks" as marks;
import "sides/mine/scripts/dash" as dash;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.is_hazard() {
        let step = marks::safe_steps(me).get(0) ?? return false;
        return me.step_to(step);
    }
    for side in foe.neighbours() {
        let timber = foe.ray(side, this.span).find(|cell| cell.ground_has_tag("timber")) ?? continue;
        if !marks::leaves_a_way_out(me, foe, [side, track::beyond(side, foe)]) {
            continue;
        }
        for post in timber.neighbours().nearest_first(me) {
            if dash::to(me, post, this.pace) {
                me.show_pose("attack");
                strike_ground([timber], "chop");
                return true;
            }
        }
    }
    false
}
