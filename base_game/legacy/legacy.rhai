import "legacy/fallen" as fallen;
import "library/hints" as hints;

const SLOTS = ["weapon", "armour", "amulet", "quick_1", "quick_2", "quick_3"];
const NUMERALS = [[1000, "M"], [900, "CM"], [500, "D"], [400, "CD"], [100, "C"], [90, "XC"], [50, "L"], [40, "XL"], [10, "X"], [9, "IX"], [5, "V"], [4, "IV"], [1, "I"]];

fn on_run_end(hero, e) {
    if e.won || hero.rule("in_haven", false) {
        return;
    }
    let number = profile().recall("heroes_fallen", 0) + 1;
    profile().remember("heroes_fallen", number);
    let gear = SLOTS.map(|slot| hero().equipped(slot)).filter(|worn| worn != ()).map(|worn| worn.id);
    let one = #{ number: number, name: `${player_name()} ${roman(number)}`, level: level_id(), gear: gear };
    profile().remember("fallen", fallen::all() + [one]);
    let here = fallen::in_this_labyrinth();
    if here.len() > this.kept_per_level {
        fallen::forget(here[0].number);
    }
}

// The heroes of a profile share its name, as monarchs do.
fn roman(number) {
    let numeral = "";
    for pair in NUMERALS {
        while number >= pair[0] {
            numeral += pair[1];
            number -= pair[0];
        }
    }
    numeral
}

// One at a time, the latest first, so that a run of bad luck does not make a labyrinth ever harder.
fn on_arrive(hero, e) {
    let one = fallen::in_this_labyrinth().pop();
    let cell = if e.first && one != () { resting_place() };
    if cell == () {
        return;
    }
    let haunts = hero.rule("haunts", #{ enemy: "base:feral_delver", scavenger: "base:goblin" });
    switch pick_form(this.forms) {
        "enemy" => raise_up(one, cell, haunts.enemy),
        "eaten" => {
            lay_out(one, cell, "gnawed_remains");
            spawn(haunts.scavenger, beside(cell))?.add_effect("feeding");
        }
        _ => lay_out(one, cell, "delver_remains"),
    }
    level().remember("fallen_here", one.name);
    say(text("{name} fell somewhere here.", #{ name: one.name }), "accent");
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

// In a room that has an enemy or a prop, since those can be reached. Failing that, in the hero's own.
fn resting_place() {
    let home = hero().room_cells();
    let places = [];
    for it in enemies() + props() {
        if it.pos !in home {
            places.push(it.pos);
        }
    }
    let anchor = if places.is_empty() { hero() } else { places[random("legacy", 0, places.len() - 1)] };
    for cell in anchor.room_cells() {
        if is_bare(cell) && path(hero(), cell) != () {
            return cell;
        }
    }
    hero().nearest_free()
}

fn is_bare(cell) {
    cell.is_free() && cell.prop_at() == () && cell.items_at().is_empty()
}

fn beside(cell) {
    cell.neighbours().filter(|next| is_bare(next)).get(0) ?? cell
}

fn lay_out(one, cell, prop) {
    let remains = place_prop(prop, cell);
    remains.give_name(one.name);
    remains.remember("fallen", one);
}

fn raise_up(one, cell, kind) {
    let enemy = spawn(kind, cell);
    enemy.give_name(one.name);
    enemy.remember("fallen", one);
    for id in fallen::gear_of(one) {
        enemy.give(id, 1);
    }
    // It wields the weapon, and only carries the rest.
    let weapon = fallen::gear_of(one).filter(|id| item(id).stat("atk") > 0).get(0);
    if weapon != () {
        enemy.equip(weapon);
    }
}

fn on_death(me) {
    let one = me.recall("fallen", ());
    if one != () && hero().alive {
        fallen::lay_to_rest(one);
        for id in fallen::gear_of(one) {
            place_item(id, me, 1);
        }
    }
}

fn rule_fallen_here(hero, words) {
    let name = level().recall("fallen_here", ());
    if name != () { text("Here fell {name}", #{ name: name }) }
}

fn rule_the_dead_return(hero, they_do) {
    true
}

fn rule_has_survival_topics(hero, has) {
    true
}
