// A shot every turn, from behind its friends, would be more than a young hero can bear.
fn on_attack(me, e) {
    if e.distance > 1 {
        me.remember("must_reload", true);
    }
}

fn act(me) {
    if !me.recall("must_reload", false) || me.distance(hero()) == 1 {
        return false;
    }
    me.remember("must_reload", false);
    true
}
