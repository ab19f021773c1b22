// Module: sets an actor alight. Use it instead of adding the effect `alight` directly.

// Sets the victim alight, unless it stands in water or `rule_may_burn` objects. `source` is an actor or `()`, and gets
// the credit for the damage. Returns whether the victim caught fire.
fn ignite(source, victim) {
    if !victim.alive || is_in_water(victim) || !victim.rule("may_burn", true) {
        return false;
    }
    victim.add_effect("alight");
    victim.remember("lit_by", source);
    if source != () {
        source.emit("ignited", #{ target: victim });
    }
    true
}

fn is_in_water(actor) {
    actor.ground_has_tag("wet") && !actor.moves_by("fly")
}
