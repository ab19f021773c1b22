// Gear trait: pushes an adjacent actor that attacks the bearer back by `cells`.

fn on_attacked(me, e) {
    if e.distance == 1 {
        e.attacker.push(me, this.cells);
    }
}
