// List it first: taking the turn to rest keeps the creature from doing anything else.
fn act(me) {
    let rests = me.recall("rests_next", false);
    me.remember("rests_next", !rests);
    rests
}
