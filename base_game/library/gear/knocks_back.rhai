// Gear trait: an attack pushes its target back by `cells`.

fn on_attack(me, e) {
    e.target.push(me, this.cells);
}
