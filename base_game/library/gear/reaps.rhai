// Gear trait: an attack that leaves its target with `health` or less also deals that remaining health as damage.

fn on_attack(me, e) {
    let health_left = e.target.pool("hp");
    if e.target.alive && health_left <= this.health {
        show_burst("slash", [e.target]);
        e.target.damage(health_left, me);
    }
}
