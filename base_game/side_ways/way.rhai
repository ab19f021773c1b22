// Script of the props `locked_way` and `open_way`, and of the prompt `side_way`.

fn stepped_on(me, actor) {
    if !actor.is_hero {
        return;
    }
    let side = me.recall("side", ());
    if side == () {
        say("It is locked.", "muted");
    } else {
        ask(side.prompt, side);
    }
}

// The hero leaves as through the portal, with the same picks and stops.
fn chosen(hero, choice) {
    if choice.option == "enter" {
        run().remember("rejoins_at", next_level());
        hero.emit("portal_entered", #{ to: choice.data.level });
    }
}
