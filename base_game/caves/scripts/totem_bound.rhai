// Creature trait: while a `totem` stands in the room, the creature takes at most `most` damage at once.
// When a blow drives it into a later phase, it leaps to the totem furthest from its target, and drains it of `mana`.

import "caves/scripts/furniture" as furniture;
import "library/hints" as hints;

fn rule_damage_taken(me, amount) {
    if amount > this.most && !furniture::around(me, this.totem).is_empty() { this.most } else { amount }
}

fn on_wake(me) {
    if !furniture::around(me, this.totem).is_empty() {
        hints::once("totems", "His totems shield him. Walk into one to push it over.");
    }
}

fn on_phase(me) {
    let totems = furniture::around(me, this.totem);
    // The first phase begins at full health.
    if totems.is_empty() || me.pool("hp") == me.stat("hp") {
        return;
    }
    let foe = me.target() ?? me;
    let furthest = totems[0];
    for totem in totems {
        if totem.distance(foe) > furthest.distance(foe) {
            furthest = totem;
        }
    }
    let from = me.pos;
    let to = furthest.pos;
    place_prop(this.leaves, to);
    me.restore("mana", this.mana);
    show_flight(this.sprite, from, to);
    if me.teleport(to) {
        say(text("{name} leaps to a totem!", #{ name: me }), "warning");
        sound("blink");
    }
}
