// Module: does one of the elemental things to an actor, so that one script serves gear of every element.

import "library/effects/stun" as stun;
import "library/elements/cold" as cold;
import "library/elements/fire" as fire;
import "library/elements/shove" as shove;

// `amount` is the doses of a chill, the damage of a shock, the cells of a shove, or the rounds of a hold or a stun.
fn apply(me, victim, element, amount) {
    if !victim.alive {
        return;
    }
    switch element {
        "fire" => { fire::ignite(me, victim); }
        "chill" => { cold::chill(me, victim, amount); }
        "shove" => { shove::back(me, victim, me, amount); }
        "hold" => { victim.add_effect("entangled", amount); }
        "shock" => {
            show_burst("lightning_arc", [victim]);
            victim.damage(amount, me, "shock");
        }
        "stun" => {
            if victim.rule("may_be_stunned", true) {
                stun::inflict(victim, "dazed");
                victim.add_effect("dazed", amount);
            }
        }
    }
}

// Returns the foes of `me` within `steps` of the place and in clear view of it. The furthest come first, so that none
// is in the way of another's shove.
fn foes_near(me, place, steps) {
    let foes = [];
    for other in actors_near(place, steps).nearest_first(place) {
        if me.hates(other) && other.is_explored() && line_of_sight(place, other) {
            foes.insert(0, other);
        }
    }
    foes
}
