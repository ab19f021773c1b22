import "library/effects/stun" as stun;

fn on_attack(me, e) {
    if e.distance == 1 || !e.target.alive {
        return;
    }
    // Pushing it away from its own far side slides it toward the attacker.
    let far_side = e.target.offset(e.target.pos.x - me.pos.x, e.target.pos.y - me.pos.y);
    if e.target.push(far_side, e.distance - 1) > 0 {
        stun::inflict(e.target, this.effect);
    }
}
