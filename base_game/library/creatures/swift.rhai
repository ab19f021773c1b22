// Creature trait: takes an extra step toward the hero, and still has its turn.
// The extra step never ends beside the hero, so the creature cannot close in and make a melee attack in one turn.

fn act(me) {
    if me.distance(hero()) > 2 {
        me.step_toward(hero());
    }
    false
}
