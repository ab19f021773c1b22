// Trait of the system `lantern`: the signal `shutter` closes or opens the lantern, which takes a turn. While it is
// closed, no oil burns, dread rises as in the dark, and enemies that wake are taken unawares.

fn on_signal(hero, e) {
    if e.name != "shutter" {
        return;
    }
    if hero.remove_effect("shuttered") {
        say("You open the lantern.");
        for enemy in enemies() {
            enemy.remove_effect("unawares");
        }
    } else {
        hero.add_effect("shuttered");
        say("You shutter the lantern.");
    }
    sound("equip");
    pass_turn();
}

// A boss is never caught out, nor is an enemy that a wound has woken.
fn on_wake(me) {
    if hero().has_effect("shuttered") && me.hostile && !me.has_tag("boss") && me.pool("hp") == me.stat("hp") {
        me.add_effect("unawares");
    }
}

fn rule_oil_is_saved(hero, is_saved) {
    is_saved || hero.has_effect("shuttered")
}

fn rule_in_the_dark(hero, is_dark) {
    is_dark || hero.has_effect("shuttered")
}

fn rule_oil_label(hero, label) {
    if hero.has_effect("shuttered") { "Shut" } else { label }
}
