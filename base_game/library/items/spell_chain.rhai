// Item trait: pays `cost` mana, and hits the target with magic.
// The spell then leaps up to `leaps` times, each time to the nearest new foe within `gap` steps.

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

// Aiming highlights only the foes that the hero can see, so that it does not reveal the others.
fn touches(me, target) {
    chain_targets(me, target, this.leaps, this.gap).filter(|foe| hero().sees(foe) && !foe.rule("hidden", false))
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    let from = me;
    for foe in chain_targets(me, target, this.leaps, this.gap) {
        show_flight(this.sprite, from, foe);
        me.hit(foe, "magic", this.power);
        from = foe;
    }
}

// Returns the foes that the spell hits, in order, starting with `first`.
fn chain_targets(me, first, leaps, gap) {
    let struck = [];
    let next = first;
    while next != () && struck.len() <= leaps {
        struck.push(next);
        next = nearest_foe(me, next, gap, struck);
    }
    struck
}

// Returns the foe that the spell leaps to from `from`, or `()`. The spell does not leap into unexplored rooms.
fn nearest_foe(me, from, gap, struck) {
    for other in actors_near(from, gap).nearest_first(from) {
        let is_new_foe = me.hates(other) && !struck.contains(other);
        if is_new_foe && other.is_explored() && line_of_sight(from, other) {
            return other;
        }
    }
}
