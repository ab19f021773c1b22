// The extra step is never one that would bring it alongside, so it cannot close in and strike in one turn.
fn act(me) {
    if me.distance(hero()) > 2 {
        me.step_toward(hero());
    }
    false
}
