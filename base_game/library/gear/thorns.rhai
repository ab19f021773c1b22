// Plain damage is not an attack, so two wearers do not prick each other for ever.
fn on_attacked(me, e) {
    if e.distance == 1 {
        e.attacker.damage(this.damage, me);
    }
}
