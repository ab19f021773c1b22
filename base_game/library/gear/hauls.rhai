// Gear trait, for use with `reach`: an attack pulls a distant target in, and stuns it with `effect` if it moved.

import "library/effects/stun" as stun;

fn on_attack(me, e) {
    if e.distance == 1 || !e.target.alive {
        return;
    }
    // `push` moves an actor away from a place, so a push from the target's far side moves it toward the attacker.
    let far_side = e.target.offset(e.target.pos.x - me.pos.x, e.target.pos.y - me.pos.y);
    if e.target.push(far_side, e.distance - 1) > 0 {
        stun::inflict(e.target, this.effect);
    }
}
