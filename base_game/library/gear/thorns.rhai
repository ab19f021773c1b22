// Gear trait: deals `damage` to an adjacent actor that attacks the bearer.
// That damage is direct, not an attack, so two bearers do not hurt each other back and forth for ever.

fn on_attacked(me, e) {
    if e.distance == 1 {
        e.attacker.damage(this.damage, me);
    }
}
