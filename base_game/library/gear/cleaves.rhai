// Gear trait: an attack also hits every other foe beside the attacker.

fn on_attack(me, e) {
    for other in actors_in(me.neighbours()) {
        if other != e.target && me.hates(other) {
            show_burst("slash", [other]);
            me.hit(other, "attack", 0);
        }
    }
}
