// Gear trait, for use with `reach`: an attack pulls a distant target in, and stuns it with `effect` if it moved.

import "library/effects/stun" as stun;
import "library/gear/blows" as blows;

fn on_attack(me, e) {
    if e.distance == 1 || !e.target.alive {
        return;
    }
    // `push` moves an actor away from a place, so a push from the target's far side moves it toward the attacker.
    if e.target.push(blows::behind(me, e.target), e.distance - 1) > 0 {
        stun::inflict(e.target, this.effect);
    }
}
