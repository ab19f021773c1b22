// Script of the prop `hellfire_cauldron`: tips away from whoever walks into it, and burns and stuns all in the spill.

import "library/effects/stun" as stun;

fn interact(me, actor) {
    let cells = me.ray(me.offset(me.pos.x - actor.pos.x, me.pos.y - actor.pos.y), this.length);
    place_prop("tipped_bowl", me);
    show_burst("flame", cells);
    sound("fire");
    for victim in actors_in(cells) {
        victim.damage(this.damage, actor, "flame");
        stun::inflict(victim, this.effect);
    }
    for cell in cells {
        add_field(cell, "fire", this.fire);
    }
}
