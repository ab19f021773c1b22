// Script of the prop `bone_pile`: the pile vanishes when the hero steps on it.

fn stepped_on(me, actor) {
    if actor.is_hero {
        me.remove();
    }
}
