// Script of the ability `quake_stamp`: hurts and shoves the foes in its shape.

import "runes/shove/force" as force;

fn refusal(me) {
    if foes(me).is_empty() { "No enemy is close enough." }
}

fn activate(me) {
    show_burst("dust_puff", aimed_cells());
    sound("wall_crumble");
    // The furthest go first, and make room for the rest.
    let caught = foes(me).nearest_first(me);
    caught.reverse();
    for foe in caught {
        force::bruise(me, foe, this.percent);
        force::heave(me, foe, this.cells);
    }
}

fn foes(me) {
    let found = [];
    for other in actors_in(aimed_cells()) {
        if me.hates(other) && other.is_explored() {
            found.push(other);
        }
    }
    found
}
