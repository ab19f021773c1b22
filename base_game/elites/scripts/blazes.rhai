// Effect trait: the bearer's blows set their target alight, it leaves fire where it walks, and fire does not hurt it.

import "library/elements/fire" as fire;

// Not its shots, which would cost a new hero four health each.
fn on_attack(me, e) {
    if e.damage > 0 && e.distance == 1 {
        fire::ignite(me, e.target);
    }
}

// Only in the hero's sight, so that no room burns down before the hero gets there.
fn on_step(me, e) {
    if !fire::is_in_water(me) && !e.from.ground_has_tag("wet") && hero().sees(e.from) {
        add_field(e.from, "fire", this.fire);
    }
}

fn rule_may_burn(me, may) {
    false
}

fn rule_damage_taken(me, amount, e) {
    if e.kind == "burn" { 0 } else { amount }
}
