fn on_attack(me, e) {
    if e.distance > 1 {
        me.remember("must_reload", true);
    }
}

fn act(me) {
    let must_reload = me.recall("must_reload", false);
    me.remember("must_reload", ());
    must_reload
}
