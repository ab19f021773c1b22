fn on_attack(me, e) {
    let left = e.target.pool("hp");
    if e.target.alive && left <= this.health {
        show_burst("slash", [e.target]);
        e.target.damage(left, me);
    }
}
