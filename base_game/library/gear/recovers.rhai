// Gear trait: after an attack from afar, only adjacent foes are in reach for `rounds` rounds.
// List it after the trait that gives the range.

fn rule_reaches(me, reaches, e) {
    reaches && (e.distance == 1 || !me.has_effect("recovering"))
}

fn on_attack(me, e) {
    if e.distance > 1 {
        me.add_effect("recovering", this.rounds + 1); // an effect's rounds include the present one
    }
}
