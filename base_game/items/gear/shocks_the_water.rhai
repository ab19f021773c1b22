// Gear trait: an attack on a bearer who stands in water sends lightning through that water.

fn on_attacked(me) {
    if me.ground_has_tag("wet") {
        strike_ground([me], "shock");
    }
}
