// Script of the system `fresh_finds`: notes what gear the hero has had, so that library/finds.rhai draws other gear.

import "library/finds" as finds;

fn on_pick_up(me, e) {
    note(me, e.copy);
}

// Gear that the hero started with was never picked up.
fn on_drop(me, e) {
    note(me, e.copy);
}

fn note(me, copy) {
    if me.is_hero && finds::kind_of(copy) != () {
        let had = run().recall("gear_had", []);
        if copy.id !in had {
            run().remember("gear_had", had + [copy.id]);
        }
    }
}

fn rule_is_second_copy(hero, is_second, e) {
    let copy = e.copy;
    is_second || copy.affixes.is_empty() && (hero.count(copy.id) > 0 || copy.id in run().recall("gear_had", []))
}

fn rule_second_copy_terms(hero, terms) {
    #{ redraws: this.redraws, gold: this.gold }
}
