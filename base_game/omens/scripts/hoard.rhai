// Script of the omen `hoard`: puts each `prop` on the hero's map, and sinks those that are left when the last foe dies.

import "omens/scripts/foes" as foes;

fn on_arrive(hero) {
    reveal(heaps(this.prop));
}

fn on_death(me) {
    if !foes::is_foe(me) || !foes::all().is_empty() {
        return;
    }
    let left = heaps(this.prop);
    for heap in left {
        show_burst("dust_puff", [heap.pos]);
        heap.remove();
    }
    if !left.is_empty() {
        say("What gold is left sinks into the floor.", "muted");
    }
}

fn heaps(id) {
    let found = [];
    for prop in props() {
        if prop.id == id {
            found.push(prop);
        }
    }
    found
}
