// Creature trait: rests every other turn. List it first, so that the rest uses the turn before another trait can.

fn act(me) {
    let is_resting = me.recall("rests_next", false);
    me.remember("rests_next", !is_resting);
    is_resting
}
