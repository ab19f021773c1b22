fn on_attacked(me, e) {
    if e.distance == 1 {
        e.attacker.push(me, this.cells);
    }
}
