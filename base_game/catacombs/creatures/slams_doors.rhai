// Creature trait: marks the terrain `door` with the warning `effect` while its target stands there.

import "catacombs/creatures/late_marks" as late;

fn act(me) {
    let foe = me.target() ?? return false;
    foe.terrain_at() == this.door && late::can_begin(me, "slam", foe, this.range, this.cooldown)
        && late::begin(me, "slam")
}

fn on_round_end(me) {
    let foe = late::take_target(me, "slam") ?? return;
    if foe.terrain_at() == this.door && late::put(me, this.effect, foe, [foe.pos]) {
        say("The hinges groan. Out of the doorway!", "warning");
    }
}
