// Script of the system `kits`: trades the hero's kit for another, and tells the rack and the screens about kits.

const DEFAULT = "adventurer";

fn on_run_start(hero) {
    note_missing(hero, this.kits[global::DEFAULT]);
    if run().recall("kit", ()) == () {
        trade(hero, this.kits, this.first);
    }
}

fn on_kit_dealt(hero, e) {
    trade(hero, this.kits, e.kit);
}

fn rule_kits(hero, names) {
    names + this.kits.keys()
}

// Names the hero's kit, or with `e.kit` that one.
fn rule_kit_name(hero, name, e) {
    let kit = this.kits.get(e.get("kit") ?? carried_name()) ?? return name;
    text(kit.name, #{})
}

// The rack takes back only a whole kit, so nothing is gained by dropping or using a part of it first.
fn rule_has_whole_kit(hero, is_whole) {
    if carried_name() !in this.kits {
        return false;
    }
    let owed = contents(this.kits, carried_name());
    for id in owed.keys() {
        if plain_count(hero, id) < owed[id] {
            return false;
        }
    }
    true
}

fn carried_name() {
    run().recall("kit", global::DEFAULT)
}

fn trade(hero, kits, name) {
    if name !in kits {
        throw `There is no kit "${name}" in the parameter "kits" of the system base:kits.`;
    }
    if name == carried_name() {
        return;
    }
    let owed = if carried_name() in kits { contents(kits, carried_name()) } else { #{} };
    for id in owed.keys() {
        hero.take(item(id), owed[id]);
    }
    run().remember("kit", if name != global::DEFAULT { name });
    hand_over(hero, contents(kits, name), kits[name].equip);
}

// Gear that the hero has put on, such as a weapon from the Guild Chest, stays where it is.
fn hand_over(hero, due, equip) {
    for slot in equip.keys() {
        let id = equip[slot];
        if due[id] > 0 && hero.equipped(slot) == () {
            due[id] -= 1;
            hero.give(id);
            hero.equip(item(id), slot);
        }
    }
    for id in due.keys() {
        if due[id] > 0 {
            hero.give(id, due[id]);
        }
    }
}

// Returns the count of each item in the kit.
fn contents(kits, name) {
    let listed = listed_in(kits[name]);
    if name == global::DEFAULT {
        let missing = run().recall("kit_missing", #{});
        for id in listed.keys() {
            listed[id] = max(listed[id] - (missing.get(id) ?? 0), 0);
        }
    }
    listed
}

fn listed_in(kit) {
    let listed = kit.items;
    for id in kit.equip.values() {
        listed[id] = (listed.get(id) ?? 0) + 1;
    }
    listed
}

// A mod may start the hero without a part of the default kit. The rack neither asks for that part, nor hands it out.
fn note_missing(hero, kit) {
    let listed = listed_in(kit);
    let missing = #{};
    for id in listed.keys() {
        if plain_count(hero, id) < listed[id] {
            missing[id] = listed[id] - plain_count(hero, id);
        }
    }
    if !missing.is_empty() && props().some(|prop| prop.id == "base:kit_rack") {
        run().remember("kit_missing", missing);
    }
}

// An heirloom with runes or upgrades never stands in for a kit's plain item.
fn plain_count(hero, id) {
    if hero.carried(item(id)) == () { 0 } else { hero.count(id) }
}
