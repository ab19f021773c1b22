// Creature trait, for a flier: freezes the water and lava that it crosses, which leaves a bridge.

fn on_step(me) {
    if me.ground_has_tag("wet") || me.ground_has_tag("molten") {
        add_field(me, "frost", this.amount);
    }
}
