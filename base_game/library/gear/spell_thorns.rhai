// Gear trait: deals `damage` to any other actor that hits the bearer with magic.

fn on_damaged(me, e) {
    if e.kind == "magic" && e.source != () && e.source != me {
        e.source.damage(this.damage, me);
    }
}
