// Script of the props `delver_remains` and `gnawed_remains`: the hero who steps on one gets the fallen hero's gear.

import "legacy/fallen" as fallen;

fn stepped_on(me, actor) {
    let delver = if actor.is_hero { me.recall("fallen", ()) };
    if delver != () {
        me.remove();
        fallen::lay_to_rest(delver);
        for worn in fallen::gear_of(delver) {
            actor.give(worn, 1);
        }
    }
}
