fn on_attack(me, e) {
    e.target.push(me, this.cells);
}
