// Script of `friction_rune`: a foe that the bearer shoves is set alight.

import "library/elements/fire" as fire;

fn on_shoved(me, e) {
    if e.target.alive && me.hates(e.target) && !e.target.has_effect("alight") && fire::ignite(me, e.target) {
        show_burst("flame", [e.target]);
    }
}
