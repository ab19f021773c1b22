// Gear trait: whoever the bearer has set alight takes `bonus` more damage a round.

fn rule_burn_damage(me, damage, e) {
    if e.target == me { damage } else { damage + this.bonus }
}
