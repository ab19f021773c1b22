// Script of the effect `omen_flinty`: attacks deal the bearer `percent` less, and its death gives the hero `mana`.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "attack" { amount - amount * this.percent / 100 } else { amount }
}

fn on_death(me) {
    hero().restore("mana", this.mana);
}
