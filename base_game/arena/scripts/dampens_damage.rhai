// Effect trait: the bearer takes `percent` less damage.
// The reduction rounds down, so that below 100 percent even the weakest hit still hurts.

fn rule_damage_taken(me, amount) {
    amount - amount * this.percent / 100
}
