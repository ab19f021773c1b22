import "legacy/fallen" as fallen;

fn stepped_on(me, actor) {
    let one = if actor.is_hero { me.recall("fallen", ()) };
    if one != () {
        me.remove();
        fallen::lay_to_rest(one);
        for id in fallen::gear_of(one) {
            actor.give(id, 1);
        }
    }
}
