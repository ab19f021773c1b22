// Keeps each hero who falls, and brings them back in that labyrinth: as a body, as a meal or as an enemy.

import "legacy/fallen" as fallen;
import "legacy/resting_place" as resting_place;
import "library/hints" as hints;

fn on_run_end(hero, e) {
    if e.won || hero.rule("in_haven", false) {
        return;
    }
    fallen::add_the_hero();
    let here = fallen::in_this_labyrinth();
    if here.len() > this.kept_per_level {
        fallen::forget(here[0].number);
    }
}

// One at a time, the latest first, so that a run of bad luck does not make a labyrinth ever harder.
fn on_arrive(hero, e) {
    let delver = fallen::in_this_labyrinth().pop();
    let cell = if e.first && delver != () { resting_place::find() };
    if cell == () {
        return;
    }
    let haunts = hero.rule("haunts", #{ enemy: "base:feral_delver", scavenger: "base:goblin" });
    switch pick_form(this.forms) {
        "enemy" => raise_up(delver, cell, haunts.enemy),
        "eaten" => {
            lay_out(delver, cell, "gnawed_remains");
            spawn(haunts.scavenger, resting_place::beside(cell))?.add_effect("feeding");
        }
        _ => lay_out(delver, cell, "delver_remains"),
    }
    level().remember("fallen_here", delver.name);
    say(text("{name} fell somewhere here.", #{ name: delver.name }), "accent");
    hints::once("legacy", "An earlier hero fell in this labyrinth. Find what is left of them, and their gear is yours.");
}

fn pick_form(weights) {
    let roll = random("legacy", 1, weights.values().reduce(|sum, weight| sum + weight, 0));
    for form in weights.keys() {
        roll -= weights[form];
        if roll <= 0 {
            return form;
        }
    }
}

fn lay_out(delver, cell, prop) {
    let remains = place_prop(prop, cell);
    remains.give_name(delver.name);
    remains.remember("fallen", delver);
}

fn raise_up(delver, cell, kind) {
    let enemy = spawn(kind, cell);
    enemy.give_name(delver.name);
    enemy.remember("fallen", delver);
    for id in fallen::gear_of(delver) {
        enemy.give(id, 1);
    }
    // It wields the weapon, and only carries the rest.
    let weapon = fallen::gear_of(delver).filter(|id| item(id).stat("atk") > 0).get(0);
    if weapon != () {
        enemy.equip(weapon);
    }
}

fn on_death(me) {
    let delver = me.recall("fallen", ());
    if delver != () && hero().alive {
        fallen::lay_to_rest(delver);
        for id in fallen::gear_of(delver) {
            place_item(id, me, 1);
        }
    }
}

fn rule_fallen_here(hero, words) {
    let name = level().recall("fallen_here", ());
    if name != () { text("Here fell {name}", #{ name: name }) } else { words }
}

fn rule_the_dead_return(hero, they_do) {
    true
}

fn rule_has_survival_topics(hero, has) {
    true
}
