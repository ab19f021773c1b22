// Creature trait: takes an extra step toward the target, and still has its turn.
// The extra step never ends beside the target, so the creature cannot close in and make a melee attack in one turn.

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > 2 {
        me.step_toward(foe);
    }
    false
}
