// Script of `fade_rune`: the bearer vanishes after a kill, if another foe is awake within `range` steps.

import "runes/shadow/hiding" as hiding;

fn on_kill(me) {
    for other in actors_near(me, this.range) {
        if other.awake && me.hates(other) {
            hiding::vanish(me);
            return;
        }
    }
}
