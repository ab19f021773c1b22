// Gear trait: an attack also hits the foe just behind its target.

import "library/gear/blows" as blows;

fn on_attack(me, e) {
    let other = actor_at(blows::behind(me, e.target));
    if other != () && me.hates(other) {
        show_burst("slash", [other]);
        me.hit(other, "attack", 0);
    }
}
