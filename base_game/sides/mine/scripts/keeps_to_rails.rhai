// Creature trait: walks only onto rails, cannot be pushed off them, and is stunned by a cart.

import "base:library/effects/stun" as stun;
import "sides/mine/scripts/track" as track;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.attack(foe) {
        return true;
    }
    if !track::is_rail(me) {
        let rail = me.room_cells(200).filter(|cell| cell.ground_has_tag("rails")).nearest_first(me).get(0);
        return rail != () && me.step_toward(rail);
    }
    for cell in track::rails_beside(me) {
        if cell.distance(foe) < me.distance(foe) && me.step_to(cell) {
            break;
        }
    }
    true
}

fn rule_may_be_moved(me, may) {
    may && !track::is_rail(me)
}

fn on_damaged(me, e) {
    if e.kind == "cart" {
        stun::inflict(me, this.stun);
    }
}
