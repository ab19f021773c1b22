// Creature trait: fire deals `extra` more damage to the creature.

fn rule_damage_taken(me, amount, e) {
    if amount > 0 && (e.kind == "burn" || e.kind == "flame") { amount + this.extra } else { amount }
}
