// Script of the prop `poacher_noose`, and a module: puts `effect` on the first of its owner's foes to step in it.

import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    let owner = me.recall("owner", hero());
    if !owner.alive || !owner.hates(actor) || !can_catch(actor) {
        return;
    }
    me.remove();
    actor.add_effect(this.effect);
    if !actor.has_tag("boss") {
        actor.add_effect("unawares", actor.rounds_left(this.effect));
    }
    if hero().sees(actor) {
        say(text("The snare hoists {name}!", #{ name: actor }), "good");
        sound("trap");
    }
}

fn can_catch(actor) {
    actor.cells.len() == 1 && !actor.moves_by("fly") && traps::springs_for(actor)
}
