// Script of the area `omen_soul`: becomes an ally if the hero ends a round on it, and an enemy if it runs out.

fn on_round_end(area) {
    if hero().pos in area.cells {
        let ghost = rise(area, this.actor) ?? return;
        ghost.set_faction(hero().faction);
        ghost.set_follows(true);
        ghost.add_effect("called", this.serves_for);
        say("The soul takes your side.", "good");
        area.remove();
    }
}

// Behind a fallen gate it would keep the portal shut for ever.
fn expire(area) {
    if path(area.cells[0], hero()) != () && rise(area, this.actor) != () {
        say("A soul rises against you!", "warning");
    }
}

fn rise(area, actor) {
    let ghost = spawn(actor, area.cells[0]) ?? return;
    ghost.remember("soul_of", area.recall("soul_of", #{}));
    show_burst("calling_ring", [ghost.pos]);
    sound("summon");
    ghost
}
