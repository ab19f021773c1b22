// Creature trait: fire on the floor, explosions, falls and lightning through water deal `percent` of their damage.

fn rule_damage_taken(me, amount, e) {
    let is_from_the_ground = switch e.kind {
        "burn" | "blast" | "fall" => true,
        "shock" => me.ground_has_tag("wet") && !me.moves_by("fly"),
        _ => false,
    };
    if is_from_the_ground { amount * this.percent / 100 } else { amount }
}
