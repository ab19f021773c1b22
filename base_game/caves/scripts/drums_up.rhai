// Creature trait: stands and drums while the target is within earshot, and gains a `minion` every `beats` turns.
// A target beside it stops the drumming, and the count starts again. After `times` minions it fights like any other.

import "library/hints" as hints;
import "library/minions" as minions;

fn act(me) {
    let foe = me.target() ?? return false;
    let called = me.recall("minions_drummed_up", 0);
    if called >= this.times || me.distance(foe) == 1 || !is_within(me, foe, this.earshot) {
        me.remember("drum_beats", ());
        return false;
    }
    let beats = me.recall("drum_beats", 0) + 1;
    me.remember("drum_beats", beats % this.beats);
    me.show_pose("attack");
    sound(this.sound);
    if beats == this.beats {
        me.remember("minions_drummed_up", called + 1);
        minions::summon(me, this.minion, me);
        say("Someone answers the drum!", "warning");
    } else if beats == 1 && called == 0 {
        say(text("{name} starts to drum!", #{ name: me }), "warning");
        if me.hostile {
            hints::once("drums", "More will come while the drum beats. Get to the drummer.");
        }
    }
    true
}

fn is_within(me, foe, steps) {
    me.distance(foe) <= steps && (path(me, foe)?.len() ?? steps + 1) <= steps
}
