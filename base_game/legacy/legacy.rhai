// Script of the system `legacy`: records each hero who dies, and puts that hero on the same level in later runs.
// The hero returns as remains, as remains that a scavenger is eating, or as an enemy.

import "legacy/fallen" as fallen;
import "legacy/resting_place" as resting_place;
import "library/hints" as hints;

fn on_run_end(hero, e) {
    if e.won || hero.rule("in_haven", false) {
        return;
    }
    fallen::add_the_hero();
    let fallen_here = fallen::in_this_labyrinth();
    if fallen_here.len() > this.kept_per_level {
        fallen::forget(fallen_here[0].number);
    }
}

// Places only the most recent fallen hero, so that a series of deaths does not make a level harder and harder.
fn on_arrive(hero, e) {
    let delver = fallen::in_this_labyrinth().pop();
    let cell = if e.first && delver != () && hero.rule("the_fallen_return", true) { resting_place::find() };
    if cell == () {
        return;
    }
    let haunts = hero.rule("haunts", #{ enemy: "base:feral_delver", scavenger: "base:goblin" });
    switch pick_form(this.forms) {
        "enemy" => spawn_as_enemy(delver, cell, haunts.enemy),
        "eaten" => {
            place_remains(delver, cell, "gnawed_remains");
            spawn(haunts.scavenger, resting_place::beside(cell))?.add_effect("feeding");
        }
        _ => place_remains(delver, cell, "delver_remains"),
    }
    level().remember("fallen_here", delver.name);
    say(text("{name} fell somewhere here.", #{ name: delver.name }), "accent");
    hints::once(
        "legacy",
        "An earlier hero fell in this labyrinth. Find what is left of them, and their gear is yours."
    );
}

// Returns a random key of `weights`. The named dice "legacy" leave the run's other rolls unchanged.
fn pick_form(weights) {
    let roll = random("legacy", 1, weights.values().reduce(|sum, weight| sum + weight, 0));
    for form in weights.keys() {
        roll -= weights[form];
        if roll <= 0 {
            return form;
        }
    }
}

fn place_remains(delver, cell, prop) {
    let remains = place_prop(prop, cell);
    remains.give_name(delver.name);
    remains.remember("fallen", delver);
}

fn spawn_as_enemy(delver, cell, actor_id) {
    let enemy = spawn(actor_id, cell);
    enemy.give_name(delver.name);
    enemy.remember("fallen", delver);
    for worn in fallen::gear_of(delver) {
        enemy.give(worn, 1);
    }
    // The enemy equips the first item that adds `atk`, and only carries the rest.
    let weapon = fallen::gear_of(delver).filter(|worn| worn.stat("atk") > 0).get(0);
    if weapon != () {
        enemy.equip(weapon);
    }
}

// An enemy that was a fallen hero drops that hero's gear.
fn on_death(me) {
    let delver = me.recall("fallen", ());
    if delver != () && hero().alive {
        fallen::lay_to_rest(delver);
        for worn in fallen::gear_of(delver) {
            place_item(worn, me, 1);
        }
    }
}

fn rule_fallen_here(hero, words) {
    let name = level().recall("fallen_here", ());
    if name != () { text("Here fell {name}", #{ name: name }) } else { words }
}

fn rule_the_dead_return(hero, is_on) {
    true
}

fn rule_has_survival_topics(hero, has_topics) {
    true
}
